rule-picture-clues-hint = Das Bild zum Wort ist von Anfang an zu sehen. Eingebaute Wörter ohne Bild entfallen.
rule-evil-hint = Sie wechselt ständig ihr Wort, widerspricht aber nie dem, was sie gezeigt hat.
rule-accents-hint = Jeder Umlaut und Akzentbuchstabe hat eine eigene Taste.
rule-articles-hint = Ein Artikel wie „der“ oder „la“ ist von Anfang an zu sehen.
rule-spell-hint = Die Buchstaben kommen der Reihe nach, und ein falscher kostet einen Versuch.
rule-say-hint = Eine Stimme auf dem Gerät spricht das Wort.
rule-look-hint = Das Wort ist zu sehen, bis man es abdeckt.
rule-no-reading-hint = Im Browser: große Tasten mit Kleinbuchstaben und Symbole zum Antippen.
rule-value =
    { $value ->
        [auto] nach Länge
        [easy] leicht
        [normal] normal
        [hard] schwer
        [first] der erste
        [ends] erster und letzter
        [vowels] die Vokale
        [gallows] Galgen
        [stick] Strichfigur
        [stand] Gestell
        [snowman] Schneemann
        [flower] Blume
        [none] keins
       *[other] { $value }
    }
rule-time-unset = kein Limit
rule-picture-unset = Selbst gewähltes
rule-show-unset = keine
