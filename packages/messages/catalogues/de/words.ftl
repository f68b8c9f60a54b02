no-bank = Für „{ $tag }“ gibt es keine eingebauten Wörter. Nimm eine eigene Liste oder eine dieser Sprachen: { $known }.
no-daily = Für „{ $tag }“ gibt es kein Tagesrätsel. Nimm eine dieser Sprachen: { $known }.
not-a-length = „{ $text }“ ist keine Länge. Gib eine Zahl von 1 bis { $max } oder einen Bereich wie 4-8 an.
not-a-date = „{ $text }“ ist kein Datum. Gib ein gültiges als YYYY-MM-DD an.
no-word-to-deal = Es steht kein Wort zur Auswahl.
no-word-in-list = Die Liste ist leer.
no-categories = Es gibt keine Kategorie „{ $category }“. Diese Liste hat keine Kategorien.
no-pictured-word = Kein Wort mit Bild passt zu dieser Auswahl. Bilder gibt es für leichte Wörter in: { $named }.
no-such-category =
    { $more ->
        [0] Es gibt keine Kategorie „{ $category }“. Kategorien: { $named }.
       *[other] Es gibt keine Kategorie „{ $category }“. Kategorien: { $named } und { NUMBER($more, useGrouping: 0) } weitere.
    }
no-word-of-length =
    { $level ->
        [easy]
            { $max ->
                [one] Es gibt kein leichtes Wort mit { $span } Buchstabe. Längen: { $lengths }.
               *[other] Es gibt kein leichtes Wort mit { $span } Buchstaben. Längen: { $lengths }.
            }
        [normal]
            { $max ->
                [one] Es gibt kein normales Wort mit { $span } Buchstabe. Längen: { $lengths }.
               *[other] Es gibt kein normales Wort mit { $span } Buchstaben. Längen: { $lengths }.
            }
        [hard]
            { $max ->
                [one] Es gibt kein schweres Wort mit { $span } Buchstabe. Längen: { $lengths }.
               *[other] Es gibt kein schweres Wort mit { $span } Buchstaben. Längen: { $lengths }.
            }
       *[any]
            { $max ->
                [one] Es gibt kein Wort mit { $span } Buchstabe. Längen: { $lengths }.
               *[other] Es gibt kein Wort mit { $span } Buchstaben. Längen: { $lengths }.
            }
    }
no-word-of-length-in-category =
    { $level ->
        [easy]
            { $max ->
                [one] In „{ $category }“ gibt es kein leichtes Wort mit { $span } Buchstabe. Längen: { $lengths }.
               *[other] In „{ $category }“ gibt es kein leichtes Wort mit { $span } Buchstaben. Längen: { $lengths }.
            }
        [normal]
            { $max ->
                [one] In „{ $category }“ gibt es kein normales Wort mit { $span } Buchstabe. Längen: { $lengths }.
               *[other] In „{ $category }“ gibt es kein normales Wort mit { $span } Buchstaben. Längen: { $lengths }.
            }
        [hard]
            { $max ->
                [one] In „{ $category }“ gibt es kein schweres Wort mit { $span } Buchstabe. Längen: { $lengths }.
               *[other] In „{ $category }“ gibt es kein schweres Wort mit { $span } Buchstaben. Längen: { $lengths }.
            }
       *[any]
            { $max ->
                [one] In „{ $category }“ gibt es kein Wort mit { $span } Buchstabe. Längen: { $lengths }.
               *[other] In „{ $category }“ gibt es kein Wort mit { $span } Buchstaben. Längen: { $lengths }.
            }
    }
no-word-of-level =
    { $level ->
        [easy] Es gibt kein leichtes Wort. Stufen: { $levels }.
        [normal] Es gibt kein normales Wort. Stufen: { $levels }.
       *[hard] Es gibt kein schweres Wort. Stufen: { $levels }.
    }
no-word-of-level-in-category =
    { $level ->
        [easy] In „{ $category }“ gibt es kein leichtes Wort. Stufen: { $levels }.
        [normal] In „{ $category }“ gibt es kein normales Wort. Stufen: { $levels }.
       *[hard] In „{ $category }“ gibt es kein schweres Wort. Stufen: { $levels }.
    }
level-on-offer =
    { $level ->
        [easy] leicht
        [normal] normal
       *[hard] schwer
    }

every-letter-tried = Alle Buchstaben wurden schon versucht.
