review-thinking = Тренер думает…
review-begin = Сделай шаг вперёд, чтобы послушать тренера.
review-previous = Шаг назад
review-next = Шаг вперёд
review-step = Шаг { $index } из { $last }

guess-think = Загадай слово и никому не говори
guess-shape = Сколько букв?
guess-shape-hint = Например, 7 или 3 5 для фразы
guess-start = Отгадывай
guess-your-word = Твоё слово
guess-position = Позиция { $position }
guess-filled = { $letter }, позиция { $position }
guess-pondering = Дай подумать.
guess-mark = Отметь все места, где она стоит.
guess-none = Нет такой
guess-all = Да, это всё
guess-undo = Отменить
guess-misses =
    { $count ->
        [one] У меня { $count } ошибка.
        [few] У меня { $count } ошибки.
        [many] У меня { $count } ошибок.
       *[other] У меня { $count } ошибки.
    }

page-new-match = Новый матч
page-new-match-about = Несколько слов на счёт, в одиночку или командами
setup-all-words = Все
setup-until-ended = До остановки
setup-players = Игроки или команды
setup-name = Имя { $number }
setup-start = Начать матч
setup-duel-about = По очереди загадывайте друг другу слова.
setup-duel-start = Начать дуэль

intro-title = Общий список
intro-start = Начать
between-finish = К результатам
between-end = Закончить матч
between-end-question = Закончить матч сейчас?
between-end-warning = Продолжить его будет нельзя. Чтобы доиграть позже, просто выйди в меню.
between-end-confirm = Закончить
set-word-heading = { $name }, загадай слово
set-word-look-away = { $name }, отвернись!
set-word-secret = Тайное слово или фраза
set-word-show = Показывать слово при вводе
set-word-pass = Дальше: { $name }
finish-standings = Таблица
finish-words = Слова
finish-guesser = отгадывает: { $name }
finish-csv = Скачать CSV

hand-in-offer = Отправить
hand-in-heading = Отправь свой результат
hand-in-name = Твоё имя
hand-in-nameless = Сначала введи имя, чтобы было ясно, чей это результат.
hand-in-link = Ссылка на результат
hand-in-code = Код результата
hand-in-copied = Скопировано. Вставь в сообщение.

page-class-report = Отчёт по классу
page-class-report-about = Собери результаты по своему общему списку
class-empty = Результатов пока нет.
class-add-heading = Добавить результаты
class-add-about = Открой каждую ссылку на результат, вставь текст с кодами или перетащи сюда письма или таблицу из формы. Всё останется на этом устройстве.
class-text = Текст с кодами результатов
class-add = Добавить в отчёт
class-pick = Выбрать файлы
class-too-large = Текст больше { NUMBER($megabytes, useGrouping: 0) } МБ.
class-unsaved = Эти результаты пропадут, когда ты закроешь страницу. { $cause }
class-remarks = Замечания
class-players = Игроки
class-words = Слова, начиная с трудных
class-cheating = Каждый результат проверяется по ходам, но при желании ученик может схитрить: слова есть в ссылке, а список можно сыграть заново. Используй это для тренировки, а не для оценок.

more-together = Играть вместе
more-for-teachers = Для учителей
more-to-play = Другие игры
more-your-rounds = Твои раунды
page-challenge-about = Отправь слово ссылкой или сыграй по коду
page-duel = Дуэль
page-duel-about = Двое по очереди на одном устройстве
page-lists = Твои списки слов
page-lists-about = Вставь или перетащи свои слова
page-practice-about = Слова, которые не дались, возвращаются
page-past-puzzles = Прошлые загадки
page-past-puzzles-about = Слово дня за любую дату
page-guess = Отгадывает компьютер
page-guess-about = Слово загадываешь ты
page-solve = Решить шаблон
page-solve-about = Лучшая буква в любой ситуации
page-statistics = Статистика
page-statistics-about = Победы, серии и ошибки
page-history = История
page-history-about = Продолжи или разбери раунд или матч
page-data = Сохранённые данные
page-data-about = Экспорт, импорт и удаление
more-credits = Авторы и лицензии

settings-any = Неважно
settings-words = Слова
settings-source = Язык или список
settings-category = Категория
settings-level = Уровень
settings-shortest = Длина от
settings-longest = Длина до
settings-add-list = Добавить свой список
settings-rules = Правила
settings-capitals = Заглавные буквы
settings-usual-keys = Обычная раскладка
settings-usual-keys-hint = Как на клавиатуре для языка слов, например ЙЦУКЕН.
settings-own-list = Твой список: { $title }
settings-level-name =
    { $level ->
        [easy] Лёгкий
        [normal] Средний
       *[hard] Трудный
    }
settings-word-count =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } слово для игры
        [few] { NUMBER($count, useGrouping: 0) } слова для игры
        [many] { NUMBER($count, useGrouping: 0) } слов для игры
       *[other] { NUMBER($count, useGrouping: 0) } слова для игры
    }

send-heading = Загадай слово другу
send-word = Слово или фраза
send-clue = Подсказка (необязательно)
field-language = Язык
send-make = Создать ссылку
send-received = Тебе прислали вызов?
send-received-code = Код или ссылка для игры
send-received-play = Сыграть
send-own-language = На выбор игрока
send-ready = Можно отправлять
send-link = Ссылка
send-code = Код
send-copy = Копировать ссылку
send-qr = QR-код ссылки
send-qr-too-long = Эта ссылка слишком длинная для QR-кода. Отправь саму ссылку.
send-try = Попробовать
homework-set = Задать на дом
homework-about = Отправь список ссылкой и получи результаты
homework-choose = Выбери список и отправь классу ссылку на него.
send-list-about = Кто откроет ссылку, сыграет этот список по этим правилам.
send-list-results = Результаты собирает отчёт по классу.

lists-play = Играть
lists-share = Поделиться
lists-delete = Удалить
lists-delete-confirm = Удалить список
lists-play-named = Играть: { $title }
lists-share-named = Поделиться: { $title }
lists-delete-named = Удалить: { $title }
lists-delete-question = Удалить «{ $title }»?
lists-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } слово · { $language }
        [few] { NUMBER($count, useGrouping: 0) } слова · { $language }
        [many] { NUMBER($count, useGrouping: 0) } слов · { $language }
       *[other] { NUMBER($count, useGrouping: 0) } слова · { $language }
    }
lists-saved = Список «{ $title }» сохранён.
lists-unsaved = Список «{ $title }» пропадёт, когда ты закроешь страницу. { $cause }
lists-may-vanish = Браузер может удалить эти списки. Safari так и делает, если пользоваться им семь дней, не заходя сюда.
lists-export-copy = Экспортируй копию, чтобы сохранить её.
lists-deleted = Список «{ $title }» удалён.

new-list-unreadable = Не удаётся прочитать файл. Может быть, это папка?
new-list-heading = Добавить список
new-list-about = Вставь слова, выбери файл или перетащи его сюда: текст, таблицу, документ Word, карточки из Anki или Quizlet, JSON или KVTML. Всё останется на этом устройстве.
new-list-words = Слова, по одному в строке
new-list-preview = Просмотр
new-list-pick = Выбрать файл
new-list-reading = Чтение…
new-list-taken = Принято
new-list-skipped = Пропущено
new-list-name = Название списка
new-list-default-name = Мой список
new-list-save = Сохранить список
new-list-reason = Причина
new-list-example =
    выдра - Плавает на спине
    барсук - Роет норы
new-list-more = и ещё { NUMBER($count, useGrouping: 0) }
new-list-counts =
    { $count ->
        [one] Принято { NUMBER($count, useGrouping: 0) } слово, пропущено { NUMBER($skipped, useGrouping: 0) }
        [few] Принято { NUMBER($count, useGrouping: 0) } слова, пропущено { NUMBER($skipped, useGrouping: 0) }
        [many] Принято { NUMBER($count, useGrouping: 0) } слов, пропущено { NUMBER($skipped, useGrouping: 0) }
       *[other] Принято { NUMBER($count, useGrouping: 0) } слова, пропущено { NUMBER($skipped, useGrouping: 0) }
    }
new-list-file-fault = { $name }: { $cause }
new-list-empty = Сначала введи или вставь несколько слов.

past-heading = Последние четыре недели
past-other-date = Другая дата
past-play = Сыграть за этот день
past-day =
    { $outcome ->
        [won] { DATETIME($day, month: "long", day: "numeric") }, победа
        [lost] { DATETIME($day, month: "long", day: "numeric") }, поражение
        [unfinished] { DATETIME($day, month: "long", day: "numeric") }, не закончено
       *[none] { DATETIME($day, month: "long", day: "numeric") }, не сыграно
    }
past-month = { DATETIME($day, month: "short") }
past-streak =
    { $count ->
        [one] Серия: { NUMBER($count, useGrouping: 0) } день.
        [few] Серия: { NUMBER($count, useGrouping: 0) } дня.
        [many] Серия: { NUMBER($count, useGrouping: 0) } дней.
       *[other] Серия: { NUMBER($count, useGrouping: 0) } дня.
    }
past-best-streak =
    { $count ->
        [one] Рекорд: { NUMBER($count, useGrouping: 0) } день.
        [few] Рекорд: { NUMBER($count, useGrouping: 0) } дня.
        [many] Рекорд: { NUMBER($count, useGrouping: 0) } дней.
       *[other] Рекорд: { NUMBER($count, useGrouping: 0) } дня.
    }

figure-win-rate = Доля побед
figure-best-streak = Лучшая серия
chart-empty = Доиграй раунд, и здесь появится его результат.
chart-misses =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
        [many] { $count } ошибок
       *[other] { $count } ошибки
    }
chart-wins =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } победа
        [few] { NUMBER($count, useGrouping: 0) } победы
        [many] { NUMBER($count, useGrouping: 0) } побед
       *[other] { NUMBER($count, useGrouping: 0) } победы
    }
chart-won-of = { NUMBER($won, useGrouping: 0) } из { NUMBER($played, useGrouping: 0) }

rounds-outcome =
    { $outcome ->
        [won] Победа
        [lost] Поражение
       *[unfinished] Не закончен
    }
rounds-outcome-helped =
    { $outcome ->
        [won] Победа с помощью
        [lost] Поражение с помощью
       *[unfinished] Не закончен, с помощью
    }
rounds-misses = ошибок: { $misses }/{ $maxMisses }
rounds-mode =
    { $mode ->
        [practice] тренировка
        [daily] загадка дня
        [challenge] вызов
        [duel] дуэль
       *[word] слово
    }
rounds-resume-named = Продолжить: { $pattern }
rounds-review-named = Разбор: { $word }
rounds-list = Раунды
matches-list = Матчи
matches-older = Более ранние матчи
matches-finished = Закончен
matches-report = Отчёт
matches-report-named = Отчёт: { $title }
matches-resume-named = Продолжить: { $title }
rounds-older = Более ранние раунды
rounds-all-shown = Это всё

data-checking = Проверка раундов
data-saving = Сохранение раундов
data-adding-up = Подсчёт статистики
data-exporting = Экспорт раундов
data-reading = Чтение файла
data-move = Перенос раундов
data-move-about = В файле твои раунды, списки слов, классы и настройки. Он подойдёт для другого браузера и для приложения в терминале.
data-export = Экспорт
data-import = Импорт
data-device = На этом устройстве
data-device-about = Раунды, матчи, списки слов, настройки и отчёт по классу остаются в этом браузере. Ничего никуда не отправляется.
data-save = Сохранять мои раунды
data-save-hint = Если выключить, новые раунды пропадут после закрытия страницы.
data-saving-off = Сохранение выключено, поэтому в истории и экспорте только раунды этого сеанса. Сохранённые раньше вернутся, когда ты его включишь.
data-imported-unsaved = Они пропадут после закрытия этой страницы.
data-erase = Удалить всё
data-erase-question = Удалить всё?
data-erase-warning = Исчезнут все сохранённые раунды, матчи, списки слов и настройки, а также отчёт по классу. Это нельзя отменить.
data-erase-keep = Оставить мои списки слов, классы и настройки
data-erase-confirm = Удалить
data-rounds-erased = Все раунды удалены.
data-all-erased = Всё удалено.
data-file-too-large = Файл { $name } больше { NUMBER($megabytes, useGrouping: 0) } МБ.
