rule-picture-clues-hint = Het plaatje bij het woord is meteen te zien. Ingebouwde woorden zonder plaatje vallen af.
rule-evil-hint = Die wisselt steeds van woord, maar spreekt nooit tegen wat al te zien was.
rule-accents-hint = Elke letter met een accent heeft een eigen toets.
rule-articles-hint = Een lidwoord zoals ‘der’ of ‘la’ is meteen te zien.
rule-spell-hint = De letters gaan op volgorde, en een verkeerde kost een kans.
rule-say-hint = Een stem op het apparaat zegt het woord.
rule-look-hint = Het woord is te zien tot de speler het afdekt.
rule-no-reading-hint = In een browser: grote toetsen met kleine letters en knoppen met symbolen.
rule-value =
    { $value ->
        [auto] naar lengte
        [easy] makkelijk
        [normal] normaal
        [hard] moeilijk
        [first] de eerste
        [ends] eerste en laatste
        [vowels] de klinkers
        [gallows] galg
        [stick] poppetje
        [stand] stellage
        [snowman] sneeuwpop
        [flower] bloem
        [none] geen
       *[other] { $value }
    }
rule-time-unset = geen limiet
rule-picture-unset = Eigen keuze
rule-show-unset = geen
