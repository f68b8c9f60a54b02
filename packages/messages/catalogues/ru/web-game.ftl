nav-menu = Меню
nav-back = Назад
nav-to-menu = Перейти в меню
page-loading = Загрузка…
dialog-cancel = Отмена
page-title = { $title } · Виселица
page-description = Отгадай слово, буква за буквой. Бесплатно, приватно и без интернета.
copy-field = Текст для копирования
copy-done = Скопировано. Отправь это другу.
copy-by-hand = Буфер обмена недоступен. Скопируй этот текст:
words-in-use = Слова: { $name }.
words-in-use-change = Сменить слова
words-built-in = Взять встроенные слова
thinking = Думаю…
page-unloaded = Не загрузилось
page-unreachable = Не удалось загрузить страницу. Проверь соединение и обнови её.
page-crashed = Что-то пошло не так
remedy-retry = Повторить
remedy-new-round = Начать новый раунд
remedy-settings = Изменить настройки

home-greeting = Добро пожаловать в игру
home-wordmark = Виселица
home-thanks = Спасибо за игру. Теперь страницу можно закрыть.
home-return = Назад в меню
page-daily = Загадка дня
languages-open = Языки: { $name }
languages-done = Готово
howto-letter = Назвать букву. Неверная стоит одну попытку.
howto-key-answer = Назвать ответ целиком. Неверный стоит одну попытку.
howto-help = Показать подсказку, а затем получить совет. Попытка не тратится, но раунд считается сыгранным с помощью.
howto-give-up = Сдаться и увидеть слово. Раунд считается проигранным.

storage-fault =
    { $fault ->
        [QuotaExceededError] Хранилище этого браузера заполнено.
        [VersionError] Хранилище этого браузера относится к более новой версии «Виселицы».
        [NotFoundError] Хранилище этого браузера повреждено.
        [TimeoutError] Хранилище этого браузера не отвечает.
       *[other] Хранилище этого браузера заблокировано.
    }
storage-refused =
    { $fault ->
        [QuotaExceededError] Это не получится: хранилище этого браузера заполнено.
        [VersionError] Это не получится: хранилище этого браузера относится к более новой версии «Виселицы».
        [NotFoundError] Это не получится: хранилище этого браузера повреждено.
        [TimeoutError] Это не получится: хранилище этого браузера не отвечает.
       *[other] Это не получится: хранилище этого браузера заблокировано.
    }
lists-gone = Этого списка слов больше нет в этом браузере.
bank-unreachable = Не удалось загрузить слова. Проверь соединение.
worker-unreachable = Не удалось загрузить эту часть игры. Проверь соединение.

board-picture =
    { $picture ->
        [snowman] Снеговик, ошибок: { $misses } из { $maxMisses }
        [flower] Цветок, ошибок: { $misses } из { $maxMisses }
       *[gallows] Виселица, ошибок: { $misses } из { $maxMisses }
    }
board-misses = Ошибки: { $letters }
controls-clue = Подсказка
controls-advice = Совет
controls-next-letter = Следующая буква
controls-hear = Послушать слово
controls-cover = Закрыть слово
controls-full-screen = Во весь экран
controls-answer = Весь ответ
controls-answer-title = Назови ответ целиком
controls-answer-field = Твой ответ
controls-answer-cost = Неверный ответ стоит одну попытку.
controls-answer-empty = Ответ был пустым, поэтому попытка не потрачена.
controls-answer-confirm = Ответить
controls-give-up = Сдаться
give-up-warning = Ты увидишь слово, а раунд будет считаться проигранным.
give-up-confirm = Да, сдаться
play-caption = Отгадай слово
result-word = Было загадано: { $word }
result-again = Ещё раз
between-next = Следующее слово
result-share = Поделиться
result-challenge-back = Ответный вызов

spoken-keyboard = Буквы
spoken-key =
    { $state ->
        [hit] { $letter }, есть в слове
        [missed] { $letter }, нет в слове
       *[untried] { $letter }
    }
spoken-space = пробел
spoken-hyphen = дефис
spoken-apostrophe = апостроф
spoken-comma = запятая
spoken-full-stop = точка
spoken-exclamation-mark = восклицательный знак
spoken-question-mark = вопросительный знак
spoken-blank = пусто
spoken-word =
    { $count ->
        [one] { $count } буква: { $cells }
        [few] { $count } буквы: { $cells }
        [many] { $count } букв: { $cells }
       *[other] { $count } буквы: { $cells }
    }

page-review = Разбор
page-more = Ещё
page-challenge = Вызов
page-practice = Тренировка
page-settings = Настройки
settings-missing-list = Твой список
rounds-resume = Продолжить
rounds-review = Разбор
live-join = Войти в комнату
