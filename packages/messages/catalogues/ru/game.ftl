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
rule-time-unset = без лимита
rule-picture = Рисунок
rule-picture-unset = На выбор игрока
rule-show-clues = Сразу показывать подсказки
rule-picture-clues = Подсказки-картинки
rule-picture-clues-hint = Картинка к слову видна с самого начала. Встроенные слова без картинки пропускаются.
rule-evil-hint = Он всё время меняет слово, но не противоречит тому, что уже показал.
rule-without-advice = Без советов
rule-accents-hint = У каждой буквы с диакритикой своя клавиша.
rule-articles-hint = Артикль, например «der» или «la», виден сразу.
rule-spell = Писать по буквам
rule-spell-hint = Буквы вводятся по порядку, каждая неверная считается ошибкой.
rule-say = Произносить слово
rule-say-hint = Слово произносит голос на устройстве.
rule-look = Сначала посмотреть
rule-look-hint = Слово видно, пока игрок его не закроет.
rule-show = Открытые буквы
rule-show-unset = нет
rule-in-order = В порядке списка
rule-no-reading = Без чтения
rule-no-reading-hint = В браузере: крупные клавиши со строчными буквами и кнопки со значками.
rule-value =
    { $value ->
        [auto] по длине
        [easy] лёгкий
        [normal] средний
        [hard] трудный
        [first] первая
        [ends] первая и последняя
        [vowels] гласные
        [gallows] виселица
        [stick] человечек
        [stand] стойка
        [snowman] снеговик
        [flower] цветок
        [none] нет
       *[other] { $value }
    }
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
survival = Выживание
player-number = Игрок { $number }
no-name = (без имени)
untitled = Без названия
word-position = Слово { $position }
word-position-of = Слово { $position } из { $total }
match-size =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слова
    }
rule-score = Отгаданное слово приносит по очку за каждую оставшуюся попытку.
rule-duel-score = Слово стоит одно очко. Его получает тот, кто отгадал, а иначе — тот, кто загадал.
rule-survival = Слова всё труднее, и первое неотгаданное заканчивает игру.
rule-seconds =
    { $seconds ->
        [one] На каждое слово у тебя { $seconds } секунда.
        [few] На каждое слово у тебя { $seconds } секунды.
        [many] На каждое слово у тебя { $seconds } секунд.
       *[other] На каждое слово у тебя { $seconds } секунды.
    }
rule-clues = Подсказки видны сразу.
rule-no-advice = Советов нет.
seconds-left = Ещё { $seconds } с
turn-of = Отгадывает { $name }
next-turn-of = Дальше: { $name }
score-alone = Счёт: { $score }
score-of-all = Счёт: { $scores }
score-of = { $name } — { $score }
points-scored =
    { $points ->
        [0] Без очков.
        [one] { $points } очко.
        [few] { $points } очка.
        [many] { $points } очков.
       *[other] { $points } очка.
    }
points-scored-by =
    { $points ->
        [0] { $name }: без очков.
        [one] { $name }: { $points } очко.
        [few] { $name }: { $points } очка.
        [many] { $name }: { $points } очков.
       *[other] { $name }: { $points } очка.
    }
match-winner = Побеждает { $name }!
match-drawn = Ничья: { $names }.
match-result =
    { $played ->
        [one] Отгадано { $won } из { $played } слова.
        [few] Отгадано { $won } из { $played } слов.
        [many] Отгадано { $won } из { $played } слов.
       *[other] Отгадано { $won } из { $played } слов.
    }
match-stopped = Остановка после { $played } из { $total }.
survival-result =
    { $won ->
        [one] Пройдено { $won } слово.
        [few] Пройдено { $won } слова.
        [many] Пройдено { $won } слов.
       *[other] Пройдено { $won } слова.
    }
survival-best = Твой рекорд: { $best }
survival-new-best = Новый личный рекорд!
word-outcome =
    { $outcome ->
        [won] победа
        [helped] победа с помощью
        [timed-out] время вышло
       *[lost] поражение
    }
play-missed = Повторить неотгаданные слова
fewer-words =
    { $count ->
        [one] В этом матче { $count } слово, а не { $wanted }.
        [few] В этом матче { $count } слова, а не { $wanted }.
        [many] В этом матче { $count } слов, а не { $wanted }.
       *[other] В этом матче { $count } слова, а не { $wanted }.
    }
bad-player-count =
    { $max ->
        [one] В матче может быть от { $min } до { $max } игрока, а не { $count }.
        [few] В матче может быть от { $min } до { $max } игроков, а не { $count }.
        [many] В матче может быть от { $min } до { $max } игроков, а не { $count }.
       *[other] В матче может быть от { $min } до { $max } игроков, а не { $count }.
    }
bad-deck-size =
    { $max ->
        [one] В матче может быть от { $min } до { $max } слова.
        [few] В матче может быть от { $min } до { $max } слов.
        [many] В матче может быть от { $min } до { $max } слов.
       *[other] В матче может быть от { $min } до { $max } слов.
    }
long-name =
    { $max ->
        [one] Имя «{ $name }» длиннее { $max } символа.
        [few] Имя «{ $name }» длиннее { $max } символов.
        [many] Имя «{ $name }» длиннее { $max } символов.
       *[other] Имя «{ $name }» длиннее { $max } символов.
    }
same-name = У двух игроков имя «{ $name }». Дай каждому своё.
duel-needs-two = В дуэли два игрока.
no-such-player = В матче нет такого игрока.
no-next-word = Следующего слова нет.
no-time-limit = В этом матче нет лимита времени.
no-missed-words = В этом матче нет неотгаданных слов для повтора.
no-matches = Сохранённых матчей пока нет.
not-a-match = «{ $id }» — не матч.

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
bad-site = «{ $site }» — не веб-адрес вроде https://example.org/hangman/.
link-without-code = В ссылке нет вызова: в конце должны стоять #play= и код.
code-too-long = Код вызова слишком длинный.
code-empty = Код вызова пуст.
code-mistyped = Код вызова обрезан или введён с ошибкой. Скопируй его ещё раз целиком.
code-newer = Код вызова создан в более новой версии «Виселицы». Обнови игру.
code-unversioned = Код вызова повреждён: в нём нет версии.
code-unpackable = Код вызова повреждён: его не удаётся распаковать.
code-is-result = Это код результата, а не вызов. Он открывается в отчёте.

guessing = Отгадывает компьютер
guessing-question = Есть буква «{ $letter }»?
guessing-known =
    { $count ->
        [0] Ни одно знакомое мне слово не подходит, но я не сдаюсь.
        [one] Подходит { $count } слово.
        [few] Подходят { $count } слова.
        [many] Подходит { $count } слов.
       *[other] Подходят { $count } слова.
    }
guessing-solved = Я выиграл! Твоё слово: { $word }
guessing-stumped = Победа за тобой! Я в тупике.
using-list = Слова из твоего списка: { $title }
bad-shape = Укажи число букв, например 7, или 3 5 для фразы.
long-shape =
    { $max ->
        [one] В слове или фразе может быть не больше { $max } символа.
        [few] В слове или фразе может быть не больше { $max } символов.
        [many] В слове или фразе может быть не больше { $max } символов.
       *[other] В слове или фразе может быть не больше { $max } символов.
    }
empty-shape = В слове должна быть хотя бы одна буква.
bad-places = Введи позиции буквы «{ $letter }», например 1 3, или «нет», если её нет.
no-such-place = Позиции { $position } нет: твои буквы идут от 1 до { $count }.
place-taken = На позиции { $position } уже стоит «{ $held }», поэтому там не может быть «{ $letter }».
not-a-blank = «{ $letter }» можно поставить только на место скрытой буквы.
already-answered = Ответ про букву «{ $letter }» уже есть.
nothing-to-undo = Отменять пока нечего.

round-begins = Раунд начинается.
nothing-to-review = Пока нет законченного раунда для разбора.
review-unfinished = Раунд { $id } не закончен: его можно продолжить, но не разобрать.
not-a-round = «{ $id }» — не раунд. Все раунды матча перечислены в истории.

no-group = прочее
date-and-time = { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
no-rounds = Сохранённых раундов пока нет.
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
log-unreadable = { $log } не удаётся прочитать ({ $cause }).
record-malformed = { $log } повреждён: запись { $position } имеет неверный формат.
record-missing = { $log } повреждён: нет записи { $position }.
record-impossible = { $log } повреждён: запись { $position } описывает невозможное ({ $reason }).

grounds-spelling = Ни одно слово из списка не подходит, поэтому совет основан на том, как обычно пишутся слова.
grounds-planned = Буква «{ $letter }» ({ $chance }) не самая вероятная, но чаще других ведёт к победе.
