label-word = Слово:
label-misses = Ошибки:
label-guess = Ход:
label-clue = Подск.:
label-topic = Тема:
choice-prompt = Твой выбор:{" "}
wrong-choice = Такого пункта нет. Выбери 1, 2 или 3.
choose-a-number = Выбери 1, 2 или 3.
length-question = Сколько букв должно быть в слове?
length-prompt = Длина слова ({ $lengths }):{" "}

typed-yes = да
typed-no = нет
typed-undo = отмена
typed-end = конец

mystery-welcome =
    { $count ->
        [one] Добро пожаловать в «Виселицу». У тебя { $count } попытка, чтобы отгадать тайное слово.
        [few] Добро пожаловать в «Виселицу». У тебя { $count } попытки, чтобы отгадать тайное слово.
        [many] Добро пожаловать в «Виселицу». У тебя { $count } попыток, чтобы отгадать тайное слово.
       *[other] Добро пожаловать в «Виселицу». У тебя { $count } попытки, чтобы отгадать тайное слово.
    }
mystery-prompt = Выбери букву -->{" "}
mystery-guessed = Названные буквы: { $letters }
mystery-repeated = Увы, буква «{ $input }» уже была
mystery-not-a-letter = «{ $input }» — недопустимая буква
mystery-several-letters = В «{ $input }» больше одной буквы.
mystery-won = Поздравляем. Получилось!
mystery-lost = Очень жаль. Попытки закончились.
mystery-word = Тайное слово — «{ $word }».

detailed-prompt = Назови букву:{" "}
detailed-hit = Верно!
detailed-miss = Мимо!
detailed-correct = Верные буквы: [{ $letters }]
detailed-incorrect = Неверные буквы: [{ $letters }]
detailed-chances = Попытки: { $misses }/{ $maxMisses } (осталось { $chancesLeft })
detailed-won = Получилось!  Молодец!
detailed-lost = Поражение!  Было загадано слово: { $word }

next-prompt = Нажми Enter для следующего слова:{" "}
press-enter = Это слово сыграно. Пустая строка ведёт к следующему, а «конец» заканчивает матч.
retry-how = Повторить неотгаданные слова: hangman match --retry
duel-look-away = { $name }, отвернись. Просто Enter закончит дуэль.
duel-clue-how = Чтобы добавить подсказку, нажми после слова Tab и введи её.
duel-prompt = { $name }, загадай слово (скрыто):{" "}
duel-over = Дуэль окончена.
clue-question = Добавь подсказку или просто нажми Enter.
clue-prompt = Подсказка:{" "}
column-for = Кому
result-code-how = Отправь этот код результата тому, кто загадал слова:
hand-in-open =
    { $way ->
        [box] Чтобы сдать на { $name }, открой эту ссылку и нажми «Отправить»:
        [form] Чтобы сдать, открой эту форму на { $name } и отправь её:
       *[mail] Чтобы сдать, открой это письмо для { $name } и отправь его:
    }
hand-in-or-code = Или отправь этот код результата тому, кто загадал слова:
name-how = Чтобы добавить в него своё имя, открой вызов снова с --name NAME.
name-question = Чей это результат?
name-kept = Этот результат подписан: { $name }. Просто Enter оставит это имя.
name-prompt = Твоё имя:{" "}
report-unfinished = не закончен
report-hardest = Сначала самые трудные слова

shape-question = Загадай слово и скажи мне его длину.
shape-phrase = Для фразы — длину каждого слова: 3 5.
shape-prompt = Букв:{" "}
places-how = Введи позиции буквы «{ $letter }» (например, 1 3), «нет» или «отмена».
finish-prompt = Нажми Enter, чтобы закончить, или введи «отмена»:{" "}
guessing-misses =
    { $misses ->
        [0] нет ({ $misses }/{ $maxMisses })
       *[other] { $missed } ({ $misses }/{ $maxMisses })
    }

review-line = Шаг { $index } из { $last }: { $event }
review-word = Было загадано: { $word }
review-prompt = [Enter] далее, [b] назад, [q] выход:{" "}
review-caption = Разбор · шаг { $index } из { $last }
review-ending = Было загадано: { $word }. { $verdict }

screen-title = Виселица
screen-more = ещё
screen-right-to-left = Полноэкранный режим не может показать слово, которое пишется справа налево. Сыграть можно в веб-приложении или построчно: { $command }
title-options = Настройки
title-statistics = Статистика
title-history = История
title-teachers = Учителю
options-not-saved = Этот выбор действует только до выхода. { $problem }
options-set-aside = Сохранённый выбор слов пока не используется. { $problem }
paste-not-played = Вставленный текст не считается ходом. Чтобы назвать его как ответ, нажми = и вставь снова.
copied-maybe = Скопировано, если терминал это позволяет. Текст появится и при выходе.

key-options = настройки
key-resume = продолжить
round-waiting = Есть недоигранный раунд
give-up-prompt = Чтобы сдаться, введи «да»:{" "}
key-match = матч
key-teams = две команды
key-daily = загадка
key-practice = тренировка
key-stats = статистика
key-history = история
key-challenge = вызов
key-duel = дуэль
key-guessing = ход компьютера
key-teachers = учителю
key-languages = en/de/es/…
key-start = начать игру
key-menu = меню
key-guess = буква
key-answer = весь ответ
key-clue = подсказка
key-advice = совет
key-next-letter = следующая буква
key-hear = послушать
key-cover = закрыть
key-give-up = сдаться
key-try-answer = проверить ответ
key-letters = к буквам
key-review = разбор
key-copy-result = копировать
key-result-code = код результата
key-begin = начать
key-go-on = дальше
key-end-match = закончить
key-hand-in = отправить
key-missed = повторить неотгаданные
key-again = ещё раз
key-add-clue = подсказка
key-back = назад
key-next = далее
key-leave = выйти
key-done = готово
key-move = перейти
key-choose = выбрать
key-change = изменить
key-open = разбор/продолжить

form-start = Начать
form-words = Слова
form-language = Язык
form-category = Категория
form-level = Уровень
form-length = Длина
form-players = Игроки
form-on = вкл.
form-off = выкл.
form-any = неважно
form-ask = спросить
form-built-in = встроенные
form-one-word = слово
form-usual-words = 10 или весь список
form-until-ended = до остановки
form-alone = только я
form-no-names = двое, без имён
list-question = Введи путь к своему списку.
list-kinds = Подойдёт простой текст, таблица, документ Word или карточки.
list-built-in-how = Просто Enter выберет встроенные слова.
file-prompt = Файл:{" "}
players-question = Перечисли через запятую от { $min } до { $max } игроков или команд.
duel-players-question = Введи имена двух игроков через запятую.
players-prompt = Имена:{" "}

challenge-play = Сыграть по коду или ссылке
challenge-set = Загадать слово другу
challenge-results = Прочитать коды результатов
code-question = Вставь код или всю ссылку.
code-prompt = Код:{" "}
challenge-question = Загадай другу слово или фразу. Игра пойдёт с твоими текущими настройками.
challenge-send = Отправь этот код другу:
challenge-either-app = Он работает в обоих приложениях.
challenge-on-exit = Твой вызов: hangman --code { $code }
results-question = Введи путь к файлу с кодами результатов или вставь их одной строкой.
results-prompt = Результаты:{" "}

teach-list = Взять свой список слов
teach-homework = Задать домашнее задание
teach-room = Играть с классом вживую
homework-make = Создать код
homework-how = Отправь этот код ученикам. Он работает в обоих приложениях, а в конце даёт каждому код результата, который нужно сдать.
teach-room-serve = Запусти сервер в другом терминале. Он покажет адрес и QR-код для телефонов.
teach-room-host = Открой этот адрес в браузере, чтобы создать комнату, или создай её из терминала:
