rule-picture-clues-hint = Obrazek do słowa widać od początku. Wbudowane słowa bez obrazka są pomijane.
rule-evil-hint = Ciągle zmienia słowo, ale nigdy nie przeczy temu, co pokazał.
rule-accents-hint = Każda litera ze znakiem diakrytycznym ma własny klawisz.
rule-articles-hint = Rodzajnik, np. „der” lub „la”, jest widoczny od początku.
rule-spell-hint = Litery podaje się po kolei, a każda zła to błąd.
rule-say-hint = Głos w urządzeniu wypowiada słowo.
rule-look-hint = Słowo widać, dopóki gracz go nie zakryje.
rule-no-reading-hint = W przeglądarce: duże klawisze z małymi literami i przyciski z symbolami.
rule-value =
    { $value ->
        [auto] według długości
        [easy] łatwy
        [normal] średni
        [hard] trudny
        [first] pierwsza
        [ends] pierwsza i ostatnia
        [vowels] samogłoski
        [gallows] szubienica
        [stick] ludzik
        [stand] stojak
        [snowman] bałwan
        [flower] kwiatek
        [none] brak
       *[other] { $value }
    }
rule-time-unset = bez limitu
rule-picture-unset = Wybór gracza
rule-show-unset = żadne
