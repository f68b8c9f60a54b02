rule-picture-clues-hint = Картинка к слову видна с самого начала. Встроенные слова без картинки пропускаются.
rule-evil-hint = Он всё время меняет слово, но не противоречит тому, что уже показал.
rule-accents-hint = У каждой буквы с диакритикой своя клавиша.
rule-articles-hint = Артикль, например «der» или «la», виден сразу.
rule-spell-hint = Буквы вводятся по порядку, каждая неверная считается ошибкой.
rule-say-hint = Слово произносит голос на устройстве.
rule-look-hint = Слово видно, пока игрок его не закроет.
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
rule-time-unset = без лимита
rule-picture-unset = На выбор игрока
rule-show-unset = нет
