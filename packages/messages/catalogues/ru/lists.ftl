-save-list-as = Сохрани список как текст, CSV или xlsx.
list-is-pdf = Это файл PDF. { -save-list-as }
list-is-rtf = Это форматированный текст (RTF). { -save-list-as }
list-is-old-office = Это двоичный файл Office, который не удаётся прочитать: старый документ Word или документ с паролем. { -save-list-as }
list-is-web-page = Этот файл — веб-страница. { -save-list-as }
list-is-binary = Файл двоичный, или его кодировка не распознана. { -save-list-as }
list-holds-nul = Файл двоичный или повреждён: в нём есть байт NUL. { -save-list-as }
list-file-empty = Файл пуст.
list-json-damaged = Файл JSON повреждён или обрезан.
list-too-large = Файл больше { $megabytes } МБ.
list-too-large-unpacked = После распаковки файл больше { $megabytes } МБ.
list-zip-damaged = Файл (zip, таблица или документ) повреждён или обрезан.
list-is-other-xml = Это файл XML, но не KVTML. { -save-list-as }
list-xml-too-deep = XML повреждён или обрезан в строке { $line }: слишком глубокая вложенность.
list-xml-damaged = XML повреждён или обрезан в строке { $line }: { $cause }.
list-too-many-cells =
    { $max ->
        [one] В списке больше { NUMBER($max, useGrouping: 0) } строки или ячейки.
        [few] В списке больше { NUMBER($max, useGrouping: 0) } строк или ячеек.
        [many] В списке больше { NUMBER($max, useGrouping: 0) } строк или ячеек.
       *[other] В списке больше { NUMBER($max, useGrouping: 0) } строк или ячеек.
    }
list-no-such-sheet = Нет непустого листа «{ $name }». Листы: { $sheets }.
list-unknown-encoding = Кодировка «{ $name }» не поддерживается. Попробуй utf-8, utf-16le или windows-1252.
list-is-other-archive = Это двоичный документ или архив, но не xlsx, ods или docx. { -save-list-as }
list-workbook-empty = Книга пуста.
list-without-sheets = Этот файл — не таблица, поэтому в нём нет листов на выбор.

skipped-because =
    { $why ->
        [too-many] слишком много, чтобы перечислить
        [heading] это заголовок
        [comment] это комментарий
        [word-count] это число слов
        [forbidden] запрещено файлом аффиксов словаря
        [left-out] исключено
        [duplicate] это повтор
        [possessive] это притяжательная форма другой записи
        [lost-character] при сохранении потерян символ
        [clue-without-word] это подсказка без слова
        [row-without-word] стоит в строке без слова
        [extra-column] стоит в лишнем столбце
        [hidden] стоит в скрытой строке
        [unused-column] стоит в столбце, который не используется
        [shortened] сокращено
        [left-over] относится к пропущенной записи
        [other-sheet] это другой лист, а читается только один
        [too-long]
            { $max ->
                [one] длиннее { $max } символа
                [few] длиннее { $max } символов
                [many] длиннее { $max } символов
               *[other] длиннее { $max } символов
            }
        [wide] записано широкими знаками, у которых нет небольшого алфавита для отгадывания
       *[no-letter] нет ни одной буквы
    }
skipped-more = ещё { NUMBER($count, useGrouping: 0) }
list-unusable = В списке нет подходящих записей.
list-unusable-because =
    { $why ->
        [heading] В списке нет подходящих записей: «{ $text }» — это заголовок.
        [comment] В списке нет подходящих записей: «{ $text }» — это комментарий.
        [word-count] В списке нет подходящих записей: «{ $text }» — это число слов.
        [forbidden] В списке нет подходящих записей: запись «{ $text }» запрещена файлом аффиксов словаря.
        [left-out] В списке нет подходящих записей: запись «{ $text }» исключена.
        [possessive] В списке нет подходящих записей: «{ $text }» — это притяжательная форма другой записи.
        [lost-character] В списке нет подходящих записей: в «{ $text }» при сохранении потерян символ.
        [clue-without-word] В списке нет подходящих записей: «{ $text }» — это подсказка без слова.
        [row-without-word] В списке нет подходящих записей: «{ $text }» стоит в строке без слова.
        [extra-column] В списке нет подходящих записей: «{ $text }» стоит в лишнем столбце.
        [hidden] В списке нет подходящих записей: «{ $text }» стоит в скрытой строке.
        [unused-column] В списке нет подходящих записей: «{ $text }» стоит в столбце, который не используется.
        [other-sheet] В списке нет подходящих записей: «{ $text }» — это другой лист, а читается только один.
        [too-long]
            { $max ->
                [one] В списке нет подходящих записей: «{ $text }» длиннее { $max } символа.
                [few] В списке нет подходящих записей: «{ $text }» длиннее { $max } символов.
                [many] В списке нет подходящих записей: «{ $text }» длиннее { $max } символов.
               *[other] В списке нет подходящих записей: «{ $text }» длиннее { $max } символов.
            }
        [wide] В списке нет подходящих записей: «{ $text }» состоит из широких знаков, у которых нет небольшого алфавита для отгадывания.
       *[no-letter] В списке нет подходящих записей: в «{ $text }» нет ни одной буквы.
    }

doubt-split = Строки вроде «{ $text }» можно разделить по-разному.
doubt-header = Первая строка, «{ $text }», может быть названием, заголовком или обычной записью.
doubt-columns = Неясно, где в «{ $text }» слова, а где подсказки.
doubt-pair = «{ $text }» — это либо два слова, либо слово с подсказкой.
doubt-sheet = Прочитан лист «{ $text }», но список может быть на другом.
doubt-signs = В записи «{ $text }» есть скобки, знаки или числа, которые могут не относиться к слову.
doubt-sentence = «{ $text }» больше похоже на предложение, чем на слово для отгадывания.
doubt-scripts = В записи «{ $text }» есть буквы, которые не сочетаются.
doubt-unlike = «{ $text }» отличается от остального и, возможно, не является записью.
doubt-skipped = «{ $text }» пропущено, но, возможно, относится к списку.
doubt-encoding = В «{ $text }» могут быть не те буквы, если файл в старой кодировке другого языка.
doubt-with-options = { $cause } Прочитано как с { $taken }. Другой вариант: { $other }.
doubt-with-third = { $cause } Третий вариант: { $other }.
way-name =
    { $way ->
        [keep] Как написано
        [trim] Только само слово
        [split] Каждая часть — слово
        [skip] Без того, что выглядит странно
        [words] Слова в каждом столбце
        [columns] Слова в одном столбце
        [header] Первая строка — заголовок
        [entry] Первая строка — запись
        [divided] Разделитель: { $name }
        [sheet] Лист: { $name }
       *[encoding] Кодировка: { $name }
    }

command-lists = Показать сохранённые списки или удалить один из них.
option-columns = Что в каждом столбце списка: word, clue, category или skip. Если столбцов word несколько, их заголовки — категории.
option-header = Содержит ли первая строка списка названия столбцов.
option-split = Что разделяет строку списка. С lines подсказка стоит в строке после слова.
option-sheet = Какой лист книги читать.
option-encoding = Кодировка списка, например windows-1250.
option-odd = Что делать со странными записями: оставить (keep), сократить до слова (trim), разделить на слова (split) или пропустить (skip).
option-keep = Сохранить список под этим названием, с его языком и правилами написания.
option-remove = Удалить сохранённый список с этим названием.
wrong-option-columns = Для --{ $name } нужно указать через запятую word, clue, category или skip на каждый столбец, хотя бы с одним word, а не «{ $given }».
needs-list = --{ $name } задаёт, как читать список, поэтому нужен --words FILE.

key-accept-reading = Принять
key-other-reading = Другой вариант
preview-word = Слово
preview-clue = Подсказка
preview-category = Категория

list-nameless = Дай списку название.
list-name-taken = У тебя уже есть список «{ $title }».
list-kept = Сохранено как «{ $title }», язык: { $lang }. Укажи это название в --words или выбери его в настройках.
no-kept-list = У тебя нет списка «{ $title }». Твои списки покажет «hangman lists».
no-kept-lists = У тебя нет сохранённых списков. Сохрани список командой «hangman words FILE --keep NAME».
kept-list-removed = Список «{ $title }» удалён.
kept-list-damaged = Список в { $path } повреждён.
kept-list-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } слово
        [few] { NUMBER($count, useGrouping: 0) } слова
        [many] { NUMBER($count, useGrouping: 0) } слов
       *[other] { NUMBER($count, useGrouping: 0) } слова
    }
form-list-file = Файл…
form-keep-list = Сохранить список
keep-question = Введи название списка. Просто Enter назовёт его «{ $title }».
keep-prompt = Название:{" "}
erase-keeps-lists =
    { $count ->
        [one] Останется { $count } сохранённый список. Удалить список: «hangman lists --remove NAME».
        [few] Останутся { $count } сохранённых списка. Удалить список: «hangman lists --remove NAME».
        [many] Останутся { $count } сохранённых списков. Удалить список: «hangman lists --remove NAME».
       *[other] Останутся { $count } сохранённых списка. Удалить список: «hangman lists --remove NAME».
    }

exported-lists =
    { $lists ->
        [one] Экспортирован { $lists } список слов.
        [few] Экспортировано { $lists } списка слов.
        [many] Экспортировано { $lists } списков слов.
       *[other] Экспортировано { $lists } списка слов.
    }
exported-settings = Твои настройки тоже в файле.
imported-lists =
    { $lists ->
        [one] Добавлен { $lists } список слов.
        [few] Добавлено { $lists } списка слов.
        [many] Добавлено { $lists } списков слов.
       *[other] Добавлено { $lists } списка слов.
    }
imported-settings =
    { $settings ->
        [one] Перенесена { $settings } настройка.
        [few] Перенесены { $settings } настройки.
        [many] Перенесено { $settings } настроек.
       *[other] Перенесены { $settings } настройки.
    }
import-kept-settings = Настроек не перенесено, потому что у тебя выбраны свои: { $keptSettings }.
export-list-damaged = Файл обрезан или повреждён на списке слов № { $number }.

doubt-answer-first = Перед сохранением выбери, как читать список.
preview-change = Как читается список
preview-sheet = Лист
preview-odd = Странные записи
preview-encoding = Кодировка
preview-split = Разделитель в строке
preview-split-name =
    { $split ->
        [tab] Табуляция
        [comma] Запятые
        [semicolon] Точки с запятой
        [pipe] Вертикальные черты
        [dash] Тире, двоеточие или знак равенства
        [spaces] Пробелы
        [first] Пробел после первого слова
        [brackets] Скобки
        [lines] Нет: подсказка в следующей строке
       *[none] Нет
    }
preview-header = В первой строке названия столбцов
preview-rows = Строки списка
preview-use = Взять
preview-use-row = Взять: { $text }
preview-column = Столбец { $number }
preview-role =
    { $role ->
        [word] Слово
        [clue] Подсказка
        [category] Категория
       *[skip] Пропустить
    }

page-edit-list = Правка списка
lists-edit = Изменить
lists-edit-named = Изменить: { $title }
list-download = Скачать список
link-list-kept = Он есть в твоих списках слов под названием «{ $title }».
edit-entries = Записи
edit-word = Слово { $number }
edit-clue = Подсказка { $number }
edit-category = Категория { $number }
edit-remove = Удалить: { $word }
edit-find = Найти слово
edit-show-more = Показать ещё
edit-more = Ещё слова, по одному в строке
edit-add = Добавить
edit-undo = Отменить изменения
edit-copy = Сохранить копию
edit-save = Сохранить изменения
edit-unsaved = Изменения ещё не сохранены.
edit-copied = Копия сохранена как «{ $title }». Этот список не изменился.
edit-word-missing = В строке { $number } есть подсказка, но нет слова. Введите слово или удалите строку.
edit-row-fault = Строка { $number }: { $cause }
edit-merged = Список изменили и в другой вкладке. Ваши изменения добавлены к тем.
edit-repeated = Слово «{ $word }» встречается в списке дважды.
edit-look-first = Посмотри новые слова перед сохранением. Пропущенные остались в поле.

send-local = Эта ссылка работает только на этом компьютере
send-local-about = Игра запущена на собственном адресе этого компьютера, и больше никто его не откроет. Лучше отправь код: он работает в любой копии «Виселицы», в разделе «Вызов».
send-long =
    { $count ->
        [one] В этой ссылке { NUMBER($count, useGrouping: 0) } символ — для некоторых мессенджеров это слишком много. Отправь её по почте или файлом.
        [few] В этой ссылке { NUMBER($count, useGrouping: 0) } символа — для некоторых мессенджеров это слишком много. Отправь её по почте или файлом.
        [many] В этой ссылке { NUMBER($count, useGrouping: 0) } символов — для некоторых мессенджеров это слишком много. Отправь её по почте или файлом.
       *[other] В этой ссылке { NUMBER($count, useGrouping: 0) } символа — для некоторых мессенджеров это слишком много. Отправь её по почте или файлом.
    }
send-list-file = Или отправь список файлом, без правил. Он откроется в «Виселице» и в любом редакторе таблиц.
send-copy-code = Копировать код
