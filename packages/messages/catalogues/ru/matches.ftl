survival = Выживание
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
long-name =
    { $max ->
        [one] Имя «{ $name }» длиннее { $max } символа.
        [few] Имя «{ $name }» длиннее { $max } символов.
        [many] Имя «{ $name }» длиннее { $max } символов.
       *[other] Имя «{ $name }» длиннее { $max } символов.
    }
same-name = У двух игроков имя «{ $name }». Дай каждому своё.
duel-needs-two = В дуэли два игрока.
equal-turns = Чтобы ходов было поровну, число слов — { $count }, а не { $wanted }.
too-few-words = Слов не хватит, чтобы ход достался каждому. Игроков: { $players }.
rule-knockout = Слова всё труднее. Каждое отгаданное даёт очко, а кто не отгадал, выбывает.
knocked-out = { $name } выбывает.
match-no-winner = Победителя нет.
match-not-all-played = Ход достался не всем.
match-counted = Считаем поровну ходов: { $scores }
clock-runs-on = Если выйдешь, время не остановится.
survival-bests = Рекорды выживания
survival-length = Длина

player-number = Игрок { $number }
no-name = (без имени)
spoken-hurry = Осталось не больше десяти секунд.
