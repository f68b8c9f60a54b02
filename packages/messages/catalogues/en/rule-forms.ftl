rule-picture-clues-hint = A word's picture shows from the start. Built-in words without one are left out.
rule-evil-hint = It keeps changing its word, but never contradicts what it has shown.
rule-accents-hint = Each accented letter has its own key.
rule-articles-hint = An article such as "der" or "la" shows from the start.
rule-spell-hint = Letters go in order, and a wrong one costs a chance.
rule-say-hint = A voice on the device speaks the word.
rule-look-hint = The word shows until the player covers it.
rule-no-reading-hint = In a browser: large lower-case keys, and signs to press.
# A choice of any rule, or a level.
rule-value =
    { $value ->
        [auto] by length
        [easy] easy
        [normal] normal
        [hard] hard
        [first] the first
        [ends] both ends
        [vowels] the vowels
        [gallows] gallows
        [stick] stick
        [stand] stand
        [snowman] snowman
        [flower] flower
        [none] none
       *[other] { $value }
    }
rule-time-unset = no limit
rule-picture-unset = Their own
rule-show-unset = none
