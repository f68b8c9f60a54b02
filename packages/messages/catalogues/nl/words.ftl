no-bank = Er zijn geen ingebouwde woorden voor ‘{ $tag }’. Gebruik je eigen lijst, of een van deze: { $known }.
no-daily = Er is geen dagpuzzel voor ‘{ $tag }’. Gebruik een van deze: { $known }.
not-a-length = ‘{ $text }’ is geen lengte. Geef een getal van 1 tot en met { $max }, of een bereik zoals 4-8.
not-a-date = ‘{ $text }’ is geen datum. Geef een bestaande datum als YYYY-MM-DD.
no-word-to-deal = Er is geen woord om te spelen.
no-word-in-list = De lijst is leeg.
no-categories = Er is geen categorie ‘{ $category }’. Deze lijst heeft geen categorieën.
no-pictured-word = Geen woord met een plaatje past bij deze keuze. Er zijn plaatjes voor makkelijke woorden in: { $named }.
no-such-category =
    { $more ->
        [0] Er is geen categorie ‘{ $category }’. Categorieën: { $named }.
       *[other] Er is geen categorie ‘{ $category }’. Categorieën: { $named } en nog { NUMBER($more, useGrouping: 0) }.
    }
no-word-of-length =
    { $level ->
        [easy]
            { $max ->
                [one] Er is geen makkelijk woord van { $span } letter. Lengtes: { $lengths }.
               *[other] Er is geen makkelijk woord van { $span } letters. Lengtes: { $lengths }.
            }
        [normal]
            { $max ->
                [one] Er is geen normaal woord van { $span } letter. Lengtes: { $lengths }.
               *[other] Er is geen normaal woord van { $span } letters. Lengtes: { $lengths }.
            }
        [hard]
            { $max ->
                [one] Er is geen moeilijk woord van { $span } letter. Lengtes: { $lengths }.
               *[other] Er is geen moeilijk woord van { $span } letters. Lengtes: { $lengths }.
            }
       *[any]
            { $max ->
                [one] Er is geen woord van { $span } letter. Lengtes: { $lengths }.
               *[other] Er is geen woord van { $span } letters. Lengtes: { $lengths }.
            }
    }
no-word-of-length-in-category =
    { $level ->
        [easy]
            { $max ->
                [one] Er is geen makkelijk woord van { $span } letter in ‘{ $category }’. Lengtes: { $lengths }.
               *[other] Er is geen makkelijk woord van { $span } letters in ‘{ $category }’. Lengtes: { $lengths }.
            }
        [normal]
            { $max ->
                [one] Er is geen normaal woord van { $span } letter in ‘{ $category }’. Lengtes: { $lengths }.
               *[other] Er is geen normaal woord van { $span } letters in ‘{ $category }’. Lengtes: { $lengths }.
            }
        [hard]
            { $max ->
                [one] Er is geen moeilijk woord van { $span } letter in ‘{ $category }’. Lengtes: { $lengths }.
               *[other] Er is geen moeilijk woord van { $span } letters in ‘{ $category }’. Lengtes: { $lengths }.
            }
       *[any]
            { $max ->
                [one] Er is geen woord van { $span } letter in ‘{ $category }’. Lengtes: { $lengths }.
               *[other] Er is geen woord van { $span } letters in ‘{ $category }’. Lengtes: { $lengths }.
            }
    }
no-word-of-level =
    { $level ->
        [easy] Er is geen makkelijk woord. Niveaus: { $levels }.
        [normal] Er is geen normaal woord. Niveaus: { $levels }.
       *[hard] Er is geen moeilijk woord. Niveaus: { $levels }.
    }
no-word-of-level-in-category =
    { $level ->
        [easy] Er is geen makkelijk woord in ‘{ $category }’. Niveaus: { $levels }.
        [normal] Er is geen normaal woord in ‘{ $category }’. Niveaus: { $levels }.
       *[hard] Er is geen moeilijk woord in ‘{ $category }’. Niveaus: { $levels }.
    }
level-on-offer =
    { $level ->
        [easy] makkelijk
        [normal] normaal
       *[hard] moeilijk
    }

every-letter-tried = Alle letters zijn al geprobeerd.
