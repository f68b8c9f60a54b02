no-bank = Non ci sono parole incluse per «{ $tag }». Usa una tua lista, o una lingua tra: { $known }.
no-daily = Non c’è una parola del giorno per «{ $tag }». Scegli tra: { $known }.
not-a-length = «{ $text }» non è una lunghezza. Indica un numero da 1 a { $max }, o un intervallo come 4-8.
not-a-date = «{ $text }» non è una data. Indicane una reale, come YYYY-MM-DD.
no-word-to-deal = Non ci sono parole da estrarre.
no-word-in-list = La lista è vuota.
no-categories = La categoria «{ $category }» non esiste. Questa lista non ha categorie.
no-pictured-word = Nessuna parola illustrata corrisponde a questa scelta. Ci sono immagini per le parole facili di: { $named }.
no-such-category =
    { $more ->
        [0] La categoria «{ $category }» non esiste. Categorie: { $named }.
        [one] La categoria «{ $category }» non esiste. Categorie: { $named } e { NUMBER($more, useGrouping: 0) } altra.
       *[other] La categoria «{ $category }» non esiste. Categorie: { $named } e altre { NUMBER($more, useGrouping: 0) }.
    }
no-word-of-length =
    { $level ->
        [easy]
            { $max ->
                [one] Non c’è nessuna parola facile di { $span } lettera. Lunghezze: { $lengths }.
               *[other] Non c’è nessuna parola facile di { $span } lettere. Lunghezze: { $lengths }.
            }
        [normal]
            { $max ->
                [one] Non c’è nessuna parola normale di { $span } lettera. Lunghezze: { $lengths }.
               *[other] Non c’è nessuna parola normale di { $span } lettere. Lunghezze: { $lengths }.
            }
        [hard]
            { $max ->
                [one] Non c’è nessuna parola difficile di { $span } lettera. Lunghezze: { $lengths }.
               *[other] Non c’è nessuna parola difficile di { $span } lettere. Lunghezze: { $lengths }.
            }
       *[any]
            { $max ->
                [one] Non c’è nessuna parola di { $span } lettera. Lunghezze: { $lengths }.
               *[other] Non c’è nessuna parola di { $span } lettere. Lunghezze: { $lengths }.
            }
    }
no-word-of-length-in-category =
    { $level ->
        [easy]
            { $max ->
                [one] Non c’è nessuna parola facile di { $span } lettera in «{ $category }». Lunghezze: { $lengths }.
               *[other] Non c’è nessuna parola facile di { $span } lettere in «{ $category }». Lunghezze: { $lengths }.
            }
        [normal]
            { $max ->
                [one] Non c’è nessuna parola normale di { $span } lettera in «{ $category }». Lunghezze: { $lengths }.
               *[other] Non c’è nessuna parola normale di { $span } lettere in «{ $category }». Lunghezze: { $lengths }.
            }
        [hard]
            { $max ->
                [one] Non c’è nessuna parola difficile di { $span } lettera in «{ $category }». Lunghezze: { $lengths }.
               *[other] Non c’è nessuna parola difficile di { $span } lettere in «{ $category }». Lunghezze: { $lengths }.
            }
       *[any]
            { $max ->
                [one] Non c’è nessuna parola di { $span } lettera in «{ $category }». Lunghezze: { $lengths }.
               *[other] Non c’è nessuna parola di { $span } lettere in «{ $category }». Lunghezze: { $lengths }.
            }
    }
no-word-of-level =
    { $level ->
        [easy] Non c’è nessuna parola facile. Livelli: { $levels }.
        [normal] Non c’è nessuna parola normale. Livelli: { $levels }.
       *[hard] Non c’è nessuna parola difficile. Livelli: { $levels }.
    }
no-word-of-level-in-category =
    { $level ->
        [easy] Non c’è nessuna parola facile in «{ $category }». Livelli: { $levels }.
        [normal] Non c’è nessuna parola normale in «{ $category }». Livelli: { $levels }.
       *[hard] Non c’è nessuna parola difficile in «{ $category }». Livelli: { $levels }.
    }
level-on-offer =
    { $level ->
        [easy] facile
        [normal] normale
       *[hard] difficile
    }

every-letter-tried = Tutte le lettere sono state provate.
