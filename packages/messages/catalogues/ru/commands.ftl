help-usage = Использование: hangman [команда] [параметры]
help-command-usage = Использование: { $command } [параметры]
help-about = Отгадай слово по буквам. Без команды открывается меню.
help-more = hangman COMMAND --help показывает параметры команды.
help-commands = Команды:
help-playing = Игра:
help-teaching = Урок, свои списки и домашние задания:
help-rooms = Игра в комнате по сети:
help-records = Сыгранные раунды:
help-other = Другие команды:
help-options = Параметры:
help-common = Основные параметры:
help-choosing = Выбор слов:
help-rules = Правила:
help-reading = Чтение списка:
help-other-options = Другие параметры:
help-during-round = Во время раунда:
help-letter-term = буква
help-letter = Назвать эту букву.
help-answer-term = =ANSWER
help-answer = Назвать ответ целиком. Неверный считается одной ошибкой.
help-hint = Показать подсказку, а если её нет — совет робота.
help-give-up = Сдаться.

command-play = Открыть меню.
command-match = Сыграть набор слов, каждое по разу, и показать отчёт. В построчном режиме пустая строка ведёт к следующему слову.
command-report = Показать отчёт о сохранённом матче (по умолчанию последнем) или отчёт по классу из кодов результатов: введённых или из текстов, таблиц и писем.
command-resume = Продолжить незаконченный раунд, матч или дуэль по их правилам. По умолчанию — последнюю игру.
command-daily = Сыграть в загадку дня: слово и правила у всех одинаковые.
command-challenge = Вывести код со словом для друга или со списком на дом. Без WORD спрашивает слово, скрывая ввод.
command-duel = Двое за одной клавиатурой по очереди загадывают слово.
command-guess = Компьютер отгадывает слово, которое ты загадаешь.
command-solve = Назвать лучшую следующую букву для шаблона вроде _a___a_. С - читает из каждой строки PATTERN MISSED; если ошибок нет, пропусти MISSED или напиши -.
command-words = Показать, как читается список. Без FILE — показать встроенный словарь.
command-stats = Показать твои итоги и серии.
command-history = Показать твои раунды и матчи, начиная с новых.
command-review = Разобрать с тренером законченный раунд, по умолчанию последний.
command-export = Записать все раунды, матчи, списки и настройки в файл или в стандартный вывод.
command-import = Добавить раунды, матчи, списки и настройки из экспорта любого из двух приложений.
command-erase = Удалить все сохранённые раунды, матчи и импортированные классы после подтверждения. Сохранённые списки останутся.
command-web = Запустить веб-приложение на 127.0.0.1 и вывести его URL.
command-serve = Запустить веб-приложение с онлайн-комнатами и вывести адрес.
command-host = Открыть онлайн-комнату на сервере. Построчный режим понимает start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock, again, words, host и end.
command-join = Занять место в онлайн-комнате по коду или ссылке. Та же команда вернёт на это место.

option-plain = Играть построчно, даже в терминале.
option-style = Стиль текстов построчного режима, со своим числом ошибок и рисунком по умолчанию. Включает --plain.
option-word = Загаданное слово или фраза.
option-clue = Подсказка к слову, которое ты загадываешь.
option-words = Твой список слов: файл или название сохранённого списка.
option-code = Сыграть вызов по коду или полной ссылке.
option-lang = Словарь, а также алфавит слова или списка. По умолчанию: en, а в полноэкранном режиме — сохранённый язык или язык системы.
option-ui = Язык интерфейса. Без этого параметра полноэкранный режим берёт сохранённый язык, затем язык системы, а построчный — английский.
option-accents = Со strict у каждой буквы с диакритикой своя клавиша, а ответ целиком нужно писать точно.
option-give-articles = Артикль в начале, например der, el, l' или to, виден сразу.
option-spell = Писать слово по буквам: буква заполняет только следующий пропуск.
option-say = Произносить слово. + повторяет его.
option-look = Сначала показывать слово, пока Enter его не закроет.
option-show = Сразу открывать первую букву, крайние буквы или гласные.
option-in-order = Выдавать слова списка по порядку.
option-no-reading = Для детей, которые ещё не читают. В браузере будут крупные клавиши со строчными буквами и кнопки со значками.
option-preset = Набор правил. Другие параметры его изменяют.
option-edition = Загадка дня на этом языке. По умолчанию: en.
option-category = Только слова этой категории.
option-level = Только слова этого уровня.
option-length = Число букв в слове. С ask ты выбираешь перед каждым раундом.
option-misses = На какой ошибке раунд проигран, от 1 до 26. С auto для слов трудной длины попыток больше.
option-art = Рисунок.
option-clues = Сразу показывать подсказку к каждому слову.
option-picture-clues = Показывать картинку к каждому слову с самого начала. Из встроенных слов выпадают только лёгкие с картинкой, если не задан --level.
option-evil = Ведущий всё время меняет слово, но не противоречит тому, что уже показал.
option-practice = Давать слова, которые не удалось отгадать или отгаданы с помощью.
option-seed = Одинаковые начальное число, список и параметры дают те же слова в том же порядке.
option-no-save = Не читать и не записывать сохранённые раунды.
option-rounds = Сколько слов. По умолчанию весь твой список или 10 из словаря. Дуэль идёт, пока её не закончат.
option-players = От одного до восьми игроков или команд, по слову каждому по очереди.
option-name = Твоё имя в комнате или в коде результата вызова. Ведущий, указавший имя, тоже играет.
option-seconds = Слово, на которое ушло больше времени, проиграно.
option-advance = Через столько секунд комната сама переходит к следующему слову.
option-survive = Слова всё труднее, а первое поражение заканчивает матч.
option-no-advice = Робот не даёт советов.
option-advice = Разрешить советы в вызове со списком: иначе их в нём нет.
option-retry = Повторить неотгаданные слова последнего матча.
option-date = Загадка другого дня.
option-hand-in = «Отправить» открывает этот адрес https: или mailto:, с кодом результата вместо слова RESULT.
option-site = Вывести ещё и ссылку на веб-приложение по этому адресу.
option-missed = Названные буквы, которых нет в слове.
option-json = Выводить JSON. Игровая команда пишет по объекту в строке.
option-csv = Выводить CSV, по строке на игрока или запись.
option-port = Порт сервера. По умолчанию: 4264, для serve — 4265. С 0 — любой свободный.
option-host = Адрес сервера. По умолчанию: 127.0.0.1. С 0.0.0.0 он доступен телефонам в сети.
option-redis = Хранить комнаты в этом Redis, общем для любого числа серверов.
option-server = Адрес, который вывела команда hangman serve.
option-mode = Каждый на своём поле, все по очереди на одном или по очереди загадывают слово. По умолчанию: race.
option-yes = Не спрашивать подтверждения.
option-help = Показать справку.
option-version = Показать версию.

wrong-option-choice = Для --{ $name } нужно одно из значений { $names }, а не «{ $given }».
wrong-option-language = Для --{ $name } нужен код языка, например en, fr или pt-BR, а не «{ $given }».
wrong-option-length = Для --{ $name } нужно число букв, например 6, диапазон, например 4-8, или ask, а не «{ $given }».
wrong-option-date = Для --{ $name } нужна существующая дата в виде YYYY-MM-DD, а не «{ $given }».
wrong-option-port = Для --{ $name } нужно число от 0 до 65535, а не «{ $given }».
wrong-option-misses = Для --{ $name } нужно число от { $min } до { $max } или auto, а не «{ $given }».
wrong-option-number = Для --{ $name } нужно число от { $min } до { NUMBER($max, useGrouping: 0) }, а не «{ $given }».
wrong-option-names = В --{ $name } есть пустое имя: «{ $given }».
wrong-option-value = Для --{ $name } не подходит значение «{ $given }».
unknown-option = Неизвестный параметр «{ $given }». См. hangman --help.
misplaced-option = У команды { $command } нет параметра --{ $name }. См. hangman { $command } --help.
needless-value = --{ $name } не принимает значения.
missing-value = Для --{ $name } нужно значение: { $value }.
conflicting-options = --{ $name } нельзя использовать вместе с --{ $other }.
unknown-command = Неизвестная команда «{ $given }». См. hangman --help.
needless-operand = Лишний аргумент «{ $given }».
second-operand = Лишний аргумент «{ $given }». Текст с пробелами бери в кавычки.
missing-operand = Команде { $command } нужен аргумент { $operand }. См. hangman { $command } --help.
clue-without-word = Для --clue нужен --word. Может быть, нужен --clues?
needs-code = Для --{ $name } нужен --code.
match-length-ask = Для матча значение --length должно быть числом или диапазоном.
not-results = «{ $given }» — не файл, не сохранённый матч и не полный код результата.
cannot-write = Не удалось записать: { $cause }
needs-saved-rounds = --no-save нельзя использовать с командой { $command }.

command-completions = Вывести скрипт автодополнения команд и параметров для этой оболочки.
unknown-shell = Нужна одна из оболочек { $names }, а не «{ $given }».
man-summary = отгадай слово в терминале или браузере
man-synopsis = Синтаксис
man-usage = hangman [команда] [параметры]
man-description = Описание
man-takes = Параметры: { $options }
man-common = Любая команда принимает также { $options }.
man-environment = Окружение
man-home = Папка для сохранённых раундов и настроек вместо обычной папки данных системы.
man-no-color = Если переменная задана, полноэкранный режим не использует цвет.
man-locale = Язык полноэкранного режима и его слов, если другой не выбран.
man-term = Со значением dumb игра идёт построчно.
man-exit-status = Код завершения
man-exit-done = Работа завершена или ввод закончился.
man-exit-refused = Ошибка в параметре, файле, коде или шаблоне. Причина указана одной строкой в стандартном потоке ошибок.
man-exit-interrupted = Нажато Ctrl+C.

challenge-word-prompt = Слово (скрыто):{" "}
challenge-word-and-list = Укажи либо WORD, либо --words.

serve-port-refused =
    { $cause ->
        [EADDRINUSE] Порт { $port } уже занят. Выбери другой через --port.
       *[other] Порт { $port } не удаётся открыть ({ $cause }). Выбери другой через --port.
    }
serve-how-to-stop = Для остановки нажми Ctrl+C.

words-bank-title = Виселица ({ $language })
words-untitled = Твой список
words-heading =
    { $count ->
        [one] { $title }: { NUMBER($count, useGrouping: 0) } запись
        [few] { $title }: { NUMBER($count, useGrouping: 0) } записи
        [many] { $title }: { NUMBER($count, useGrouping: 0) } записей
       *[other] { $title }: { NUMBER($count, useGrouping: 0) } записи
    }
words-skipped = Пропущено: { NUMBER($count, useGrouping: 0) }
words-length-ask = Для words значение --length должно быть числом или диапазоном.

file-fault = { $path }: { $cause }
file-system-fault =
    { $cause ->
        [ENOENT] Нет такого файла или папки.
        [EISDIR] Это папка, а не файл.
        [ENOTDIR] Часть пути — файл, а не папка.
        [EACCES] Нет доступа.
        [EPERM] Нет доступа.
        [EROFS] Диск доступен только для чтения.
        [ENOSPC] Диск заполнен.
        [EDQUOT] Дисковая квота исчерпана.
        [EFBIG] Достигнут предельный размер файла.
        [ENAMETOOLONG] Имя слишком длинное.
       *[other] { $detail }
    }
file-too-big = Файл слишком большой: предел — { NUMBER($megabytes, useGrouping: 0) } МБ.
file-entries-skipped =
    { $count ->
        [one] В списке пропущена { NUMBER($count, useGrouping: 0) } запись. Причину покажет «hangman words FILE».
        [few] В списке пропущены { NUMBER($count, useGrouping: 0) } записи. Причину покажет «hangman words FILE».
        [many] В списке пропущено { NUMBER($count, useGrouping: 0) } записей. Причину покажет «hangman words FILE».
       *[other] В списке пропущены { NUMBER($count, useGrouping: 0) } записи. Причину покажет «hangman words FILE».
    }

stats-streak-and-best = { NUMBER($streak, useGrouping: 0) } (рекорд { NUMBER($best, useGrouping: 0) })
stats-more-groups = и ещё { NUMBER($count, useGrouping: 0) }
stats-outcome =
    { $outcome ->
        [won] победа
        [lost] поражение
       *[unfinished] не закончен
    }
match-finished = закончен
column-id = ID
column-started = Начало
column-outcome = Итог

not-exported = { $problem } В экспорт это не попало.
import-progress =
    { $stage ->
        [checking]
            { $total ->
                [one] Проверено { NUMBER($done, useGrouping: 0) } из { NUMBER($total, useGrouping: 0) } раунда
                [few] Проверено { NUMBER($done, useGrouping: 0) } из { NUMBER($total, useGrouping: 0) } раундов
                [many] Проверено { NUMBER($done, useGrouping: 0) } из { NUMBER($total, useGrouping: 0) } раундов
               *[other] Проверено { NUMBER($done, useGrouping: 0) } из { NUMBER($total, useGrouping: 0) } раундов
            }
       *[saving]
            { $total ->
                [one] Сохранено { NUMBER($done, useGrouping: 0) } из { NUMBER($total, useGrouping: 0) } раунда
                [few] Сохранено { NUMBER($done, useGrouping: 0) } из { NUMBER($total, useGrouping: 0) } раундов
                [many] Сохранено { NUMBER($done, useGrouping: 0) } из { NUMBER($total, useGrouping: 0) } раундов
               *[other] Сохранено { NUMBER($done, useGrouping: 0) } из { NUMBER($total, useGrouping: 0) } раундов
            }
    }
erase-prompt =
    { $rounds ->
        [one] Удалить { NUMBER($rounds, useGrouping: 0) } сохранённый раунд? Это нельзя отменить. Для удаления введи «да»:{" "}
        [few] Удалить { NUMBER($rounds, useGrouping: 0) } сохранённых раунда? Это нельзя отменить. Для удаления введи «да»:{" "}
        [many] Удалить { NUMBER($rounds, useGrouping: 0) } сохранённых раундов? Это нельзя отменить. Для удаления введи «да»:{" "}
       *[other] Удалить { NUMBER($rounds, useGrouping: 0) } сохранённых раунда? Это нельзя отменить. Для удаления введи «да»:{" "}
    }
erase-matches-prompt = Удалить сохранённые раунды ({ $rounds }) и матчи ({ $matches })? Это нельзя отменить. Для удаления введи «да»:{" "}
erase-declined = Ничего не удалено.
erased =
    { $rounds ->
        [one] Удалён { NUMBER($rounds, useGrouping: 0) } сохранённый раунд.
        [few] Удалено { NUMBER($rounds, useGrouping: 0) } сохранённых раунда.
        [many] Удалено { NUMBER($rounds, useGrouping: 0) } сохранённых раундов.
       *[other] Удалено { NUMBER($rounds, useGrouping: 0) } сохранённых раунда.
    }
erased-matches = Сохранённые раунды ({ $rounds }) и матчи ({ $matches }) удалены.
