welcome = Добро пожаловать в «Виселицу»!
choose = Выбери пункт:
how-to-play = Как играть
start-game = Начать игру
exit = Выход
you-win = Победа!
you-lose = Поражение!
not-this-time = Не в этот раз.
correct-word = Было загадано слово: { $word }
bye = Пока!
rules-goal =
    Цель игры — отгадать слово, называя буквы. Загаданное слово показано как ряд
    чёрточек: по одной на каждую букву.
rules-play =
    Называй буквы, которые есть в слове. Верная буква появится на всех своих
    местах. Если такой буквы в слове нет, к человечку на виселице дорисовывается
    одна часть. Отгадай все буквы слова, пока рисунок не закончен!
rules-play-gently = Назови букву. Если она есть в слове, она появится на всех своих местах. Если нет, тратится одна попытка. Отгадай всё слово, пока попытки не кончились!

chances-left =
    { $count ->
        [one] Осталась { $count } попытка
        [few] Осталось { $count } попытки
        [many] Осталось { $count } попыток
       *[other] Осталось { $count } попытки
    }
letter-found =
    { $count ->
        [1] Да, «{ $letter }» встречается один раз.
        [one] Да, «{ $letter }» встречается { $count } раз.
        [few] Да, «{ $letter }» встречается { $count } раза.
        [many] Да, «{ $letter }» встречается { $count } раз.
       *[other] Да, «{ $letter }» встречается { $count } раза.
    }
letter-missed = Нет, буквы «{ $letter }» здесь нет.
letter-is-next = Да, «{ $letter }».
letter-not-next = Нет, следующая буква не «{ $letter }».
next-letter-given = Следующая буква — «{ $letter }».
word-covered = Слово закрыто.
spell-in-order = Напиши слово, буква за буквой.
cover-first = Посмотри на слово, а потом закрой его.
no-voice = На этом устройстве нет голоса, чтобы произнести слово.
answer-right = Точно!
answer-wrong = Нет, это не «{ $answer }».
quoted-answer = «{ $answer }»
clue-given = Подсказка: { $clue }
advice-given = Попробуй «{ $letter }»: она есть в слове с вероятностью { $chance }.
advice-against-evil = Попробуй «{ $letter }». Это лучший ход, но ведущий может увернуться.
percent = { $percent }%
gave-up = Ты сдаёшься.
give-up-warning-daily = Ты увидишь слово, а загадка будет считаться проигранной. Сыграть её снова нельзя.
give-up-question = Сдаться на этом слове?
time-up = Время вышло.
caption-daily = Загадка дня { DATETIME($date, dateStyle: "medium") }
caption-challenge = Вызов
caption-practice = Тренировка
caption-evil = Хитрый ведущий
duel = Дуэль

language-of-screens = Язык интерфейса
language-of-words = Язык слов
strict-accents = Точное написание
give-articles = Открывать артикли
rule-word-count = Сколько слов
rule-misses = Предел ошибок
rule-time = Секунд на слово
rule-picture = Рисунок
rule-show-clues = Сразу показывать подсказки
rule-picture-clues = Подсказки-картинки
rule-without-advice = Без советов
rule-spell = Писать по буквам
rule-say = Произносить слово
rule-look = Сначала посмотреть
rule-show = Открытые буквы
rule-in-order = В порядке списка
rule-no-reading = Без чтения
unknown-rule = Для правила «{ $name }» нужна более новая версия «Виселицы».
rule-out-of-range = { $rule }: нужно число от { $min } до { $max }, а не { $value }.

no-round = Этот раунд уже закончен.
no-letter-typed = Введи букву.
space-typed = Пробел — не буква. Пробелы видны сразу.
not-a-letter = «{ $input }» — не буква.
several-letters = «{ $input }» — больше одной буквы. Чтобы назвать ответ целиком, начни с =.
foreign-letter = Буквы «{ $input }» нет в алфавите этого раунда.
repeated-letter = Буква «{ $input }» уже была.
letter-given = Буква «{ $input }» дана с самого начала.
empty-answer = Введи ответ целиком после =.
long-answer = Этот ответ слишком длинный.
repeated-answer = Ответ «{ $input }» уже был.
no-clue = Подсказок больше нет.
no-advice = Это слово отгадывают без советов.
contradiction = Ведущий не может противоречить тому, что уже показал.
host-silent = Ведущий не ответил, поэтому попытка не потрачена. Проверь соединение и попробуй снова.
moved-on-elsewhere = Эта игра продолжилась в другом окне, поэтому попытка не потрачена.
not-now = Сейчас это сделать нельзя.

bad-limit = Предел ошибок должен быть от { $min } до { $max }, а не { $limit }.
unwinnable = С этим алфавитом такое слово не отгадать.
word-refused =
    { $why ->
        [too-long]
            { $max ->
                [one] Слово «{ $word }» длиннее { $max } символа.
                [few] Слово «{ $word }» длиннее { $max } символов.
                [many] Слово «{ $word }» длиннее { $max } символов.
               *[other] Слово «{ $word }» длиннее { $max } символов.
            }
        [wide] В слове «{ $word }» есть китайские иероглифы или корейские слоги, а у них нет небольшого алфавита для отгадывания. По-японски играют каной.
       *[no-letter] В слове «{ $word }» нет ни одной буквы.
    }
not-a-number = «{ $input }» — не число.
no-such-length = Нет слова длиной { $length }.
nothing-to-resume = Нет незаконченного раунда.
nothing-to-practise = Повторять нечего. Сюда попадут неотгаданные слова и те, где понадобилась помощь.
nothing-due = Пока повторять нечего. Следующее слово вернётся { DATETIME($date, dateStyle: "long") }
just-seen = Слово для повторения только что было на экране. Сначала сыграй другое.
puzzle-done = Загадка дня сыграна
puzzle-waiting = Загадка дня ждёт
words-due =
    { $count ->
        [one] { $count } слово на повтор
        [few] { $count } слова на повтор
        [many] { $count } слов на повтор
       *[other] { $count } слова на повтор
    }
unforeseen = { $detail }

share-title = Виселица { $date }
share-title-edition = Виселица { $edition } { $date }
share-won = Победа, ошибок: { $misses }/{ $maxMisses }
share-won-helped = Победа с помощью, ошибок: { $misses }/{ $maxMisses }
share-lost = Поражение, ошибок: { $misses }/{ $maxMisses }
share-lost-helped = Поражение с помощью, ошибок: { $misses }/{ $maxMisses }
share-streak =
    { $days ->
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
        [many] Серия: { $days } дней
       *[other] Серия: { $days } дня
    }

match = Матч
untitled = Без названия
bad-deck-size =
    { $max ->
        [one] В матче может быть от { $min } до { $max } слова.
        [few] В матче может быть от { $min } до { $max } слов.
        [many] В матче может быть от { $min } до { $max } слов.
       *[other] В матче может быть от { $min } до { $max } слов.
    }
no-such-player = В матче нет такого игрока.
no-next-word = Следующего слова нет.
no-time-limit = В этом матче нет лимита времени.
no-missed-words = В этом матче нет неотгаданных слов для повтора.

challenge-empty = Для вызова нужно слово.
challenge-too-big =
    { $max ->
        [one] Вызов вмещает не больше { $max } записи, а в этом списке их { $count }.
        [few] Вызов вмещает не больше { $max } записей, а в этом списке их { $count }.
        [many] Вызов вмещает не больше { $max } записей, а в этом списке их { $count }.
       *[other] Вызов вмещает не больше { $max } записей, а в этом списке их { $count }.
    }
challenge-not-one-word = Если вызов — не список, в нём одно слово.
challenge-bad-language = «{ $tag }» — не код языка.
challenge-too-long = Вызов слишком длинный для кода. Сократи подсказки.
link-without-code = В ссылке нет вызова: в конце должны стоять #play= и код.
code-too-long = Код вызова слишком длинный.
code-empty = Код вызова пуст.
code-mistyped = Код вызова обрезан или введён с ошибкой. Скопируй его ещё раз целиком.
code-newer = Код вызова создан в более новой версии «Виселицы». Обнови игру.
code-unversioned = Код вызова повреждён: в нём нет версии.
code-unpackable = Код вызова повреждён: его не удаётся распаковать.
code-is-result = Это код результата, а не вызов. Он открывается в отчёте.

guessing = Отгадывает компьютер
guessing-known =
    { $count ->
        [0] Ни одно знакомое мне слово не подходит, но я не сдаюсь.
        [one] Подходит { $count } слово.
        [few] Подходят { $count } слова.
        [many] Подходит { $count } слов.
       *[other] Подходят { $count } слова.
    }
using-list = Слова из твоего списка: { $title }

round-begins = Раунд начинается.
nothing-to-review = Пока нет законченного раунда для разбора.
review-unfinished = Раунд { $id } не закончен: его можно продолжить, но не разобрать.
not-a-round = «{ $id }» — не раунд. Все раунды матча перечислены в истории.

not-saving = Сохранение не работает: { $cause } Играть всё равно можно.
log-erased = Эта игра была удалена.
write-lost = Записанные данные пропали.
no-such-log =
    { $kind ->
        [match] Нет сохранённого матча «{ $id }».
       *[round] Нет сохранённого раунда «{ $id }».
    }
log-name =
    { $kind ->
        [match] Матч { $id }
       *[round] Раунд { $id }
    }
log-newer = { $log } сохранён в более новой версии «Виселицы».
log-empty = { $log } повреждён: в нём нет ни одной целой записи.
record-malformed = { $log } повреждён: запись { $position } имеет неверный формат.
record-missing = { $log } повреждён: нет записи { $position }.
record-impossible = { $log } повреждён: запись { $position } описывает невозможное ({ $reason }).

grounds-spelling = Ни одно слово из списка не подходит, поэтому совет основан на том, как обычно пишутся слова.
grounds-planned = Буква «{ $letter }» ({ $chance }) не самая вероятная, но чаще других ведёт к победе.
