no-bank = Nie ma wbudowanych słów dla „{ $tag }”. Użyj własnej listy lub jednego z języków: { $known }.
no-daily = Nie ma zagadki dnia dla „{ $tag }”. Użyj jednego z języków: { $known }.
not-a-length = „{ $text }” nie jest długością. Podaj liczbę od 1 do { $max } lub zakres, np. 4-8.
not-a-date = „{ $text }” nie jest datą. Podaj prawdziwą datę jako YYYY-MM-DD.
no-word-to-deal = Nie ma słowa do wylosowania.
no-word-in-list = Lista jest pusta.
no-categories = Nie ma kategorii „{ $category }”. Ta lista nie ma kategorii.
no-pictured-word = Żadne słowo z obrazkiem nie pasuje do tego wyboru. Obrazki mają łatwe słowa z kategorii: { $named }.
no-such-category =
    { $more ->
        [0] Nie ma kategorii „{ $category }”. Kategorie: { $named }.
       *[other] Nie ma kategorii „{ $category }”. Kategorie: { $named } i jeszcze { NUMBER($more, useGrouping: 0) }.
    }
no-word-of-length =
    { $level ->
        [easy]
            { $max ->
                [one] Nie ma łatwego słowa o długości { $span } litery. Długości: { $lengths }.
                [few] Nie ma łatwego słowa o długości { $span } liter. Długości: { $lengths }.
                [many] Nie ma łatwego słowa o długości { $span } liter. Długości: { $lengths }.
               *[other] Nie ma łatwego słowa o długości { $span } liter. Długości: { $lengths }.
            }
        [normal]
            { $max ->
                [one] Nie ma średniego słowa o długości { $span } litery. Długości: { $lengths }.
                [few] Nie ma średniego słowa o długości { $span } liter. Długości: { $lengths }.
                [many] Nie ma średniego słowa o długości { $span } liter. Długości: { $lengths }.
               *[other] Nie ma średniego słowa o długości { $span } liter. Długości: { $lengths }.
            }
        [hard]
            { $max ->
                [one] Nie ma trudnego słowa o długości { $span } litery. Długości: { $lengths }.
                [few] Nie ma trudnego słowa o długości { $span } liter. Długości: { $lengths }.
                [many] Nie ma trudnego słowa o długości { $span } liter. Długości: { $lengths }.
               *[other] Nie ma trudnego słowa o długości { $span } liter. Długości: { $lengths }.
            }
       *[any]
            { $max ->
                [one] Nie ma słowa o długości { $span } litery. Długości: { $lengths }.
                [few] Nie ma słowa o długości { $span } liter. Długości: { $lengths }.
                [many] Nie ma słowa o długości { $span } liter. Długości: { $lengths }.
               *[other] Nie ma słowa o długości { $span } liter. Długości: { $lengths }.
            }
    }
no-word-of-length-in-category =
    { $level ->
        [easy]
            { $max ->
                [one] W kategorii „{ $category }” nie ma łatwego słowa o długości { $span } litery. Długości: { $lengths }.
                [few] W kategorii „{ $category }” nie ma łatwego słowa o długości { $span } liter. Długości: { $lengths }.
                [many] W kategorii „{ $category }” nie ma łatwego słowa o długości { $span } liter. Długości: { $lengths }.
               *[other] W kategorii „{ $category }” nie ma łatwego słowa o długości { $span } liter. Długości: { $lengths }.
            }
        [normal]
            { $max ->
                [one] W kategorii „{ $category }” nie ma średniego słowa o długości { $span } litery. Długości: { $lengths }.
                [few] W kategorii „{ $category }” nie ma średniego słowa o długości { $span } liter. Długości: { $lengths }.
                [many] W kategorii „{ $category }” nie ma średniego słowa o długości { $span } liter. Długości: { $lengths }.
               *[other] W kategorii „{ $category }” nie ma średniego słowa o długości { $span } liter. Długości: { $lengths }.
            }
        [hard]
            { $max ->
                [one] W kategorii „{ $category }” nie ma trudnego słowa o długości { $span } litery. Długości: { $lengths }.
                [few] W kategorii „{ $category }” nie ma trudnego słowa o długości { $span } liter. Długości: { $lengths }.
                [many] W kategorii „{ $category }” nie ma trudnego słowa o długości { $span } liter. Długości: { $lengths }.
               *[other] W kategorii „{ $category }” nie ma trudnego słowa o długości { $span } liter. Długości: { $lengths }.
            }
       *[any]
            { $max ->
                [one] W kategorii „{ $category }” nie ma słowa o długości { $span } litery. Długości: { $lengths }.
                [few] W kategorii „{ $category }” nie ma słowa o długości { $span } liter. Długości: { $lengths }.
                [many] W kategorii „{ $category }” nie ma słowa o długości { $span } liter. Długości: { $lengths }.
               *[other] W kategorii „{ $category }” nie ma słowa o długości { $span } liter. Długości: { $lengths }.
            }
    }
no-word-of-level =
    { $level ->
        [easy] Nie ma łatwego słowa. Poziomy: { $levels }.
        [normal] Nie ma średniego słowa. Poziomy: { $levels }.
       *[hard] Nie ma trudnego słowa. Poziomy: { $levels }.
    }
no-word-of-level-in-category =
    { $level ->
        [easy] W kategorii „{ $category }” nie ma łatwego słowa. Poziomy: { $levels }.
        [normal] W kategorii „{ $category }” nie ma średniego słowa. Poziomy: { $levels }.
       *[hard] W kategorii „{ $category }” nie ma trudnego słowa. Poziomy: { $levels }.
    }
level-on-offer =
    { $level ->
        [easy] łatwy
        [normal] średni
       *[hard] trudny
    }

every-letter-tried = Wszystkie litery już były.
