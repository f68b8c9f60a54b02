coach-fitted =
    { $count ->
        [one] Pasuje jeszcze { $count } słowo.
        [few] Pasują jeszcze { $count } słowa.
        [many] Pasuje jeszcze { $count } słów.
       *[other] Pasuje jeszcze { $count } słów.
    }
coach-named =
    { $count ->
        [one] Pasuje jeszcze { $count } słowo: { $words }.
        [few] Pasują jeszcze { $count } słowa: { $words }.
        [many] Pasuje jeszcze { $count } słów: { $words }.
       *[other] Pasuje jeszcze { $count } słów: { $words }.
    }
coach-theme-fitted =
    { $count ->
        [one] W temacie „{ $category }” pasuje jeszcze { $count } słowo.
        [few] W temacie „{ $category }” pasują jeszcze { $count } słowa.
        [many] W temacie „{ $category }” pasuje jeszcze { $count } słów.
       *[other] W temacie „{ $category }” pasuje jeszcze { $count } słów.
    }
coach-theme-named =
    { $count ->
        [one] W temacie „{ $category }” pasuje jeszcze { $count } słowo: { $words }.
        [few] W temacie „{ $category }” pasują jeszcze { $count } słowa: { $words }.
        [many] W temacie „{ $category }” pasuje jeszcze { $count } słów: { $words }.
       *[other] W temacie „{ $category }” pasuje jeszcze { $count } słów: { $words }.
    }
coach-unknown-word = Trener nie znał tego słowa i kierował się podobnymi.

coach-chance = Szansa na literę „{ $letter }” wynosiła { $chance }.
coach-best = Dobry wybór: żadna litera nie była bardziej prawdopodobna.
coach-nearly-best = Dobry wybór: ta litera była prawie tak dobra jak najlepsza.
coach-planned = Dobry wybór: ta litera najlepiej pomaga rozróżnić słowa.
coach-better = Litera „{ $letter }” ({ $chance }) była pewniejsza.
coach-better-sure = Litera „{ $letter }” na pewno by trafiła.
coach-advised = Litera „{ $letter }” to ruch zgodny z radą trenera.
coach-surprise-hit = Świetny traf! Trener nie wpadłby na „{ $letter }”.
coach-surprise-miss = Pech! Trener też wybrałby „{ $letter }”.
coach-answered-early = Gdy zostało tyle słów, litera mówi więcej niż cała odpowiedź.
coach-wanted = Tu powinno być „{ $letter }”.
coach-misspelt = Tu był błąd: { $mistakes }
coach-spelt-right = Słowo napisane bez błędu.
coach-solved = I słowo gotowe. Brawo!

coach-verdict = { $solver } { $player }

coach-solver-wins =
    { $host ->
        [evil]
            { $misses ->
                [0] Gdyby gospodarz trzymał się tego słowa, trener wygrałby bez błędu.
                [one] Gdyby gospodarz trzymał się tego słowa, trener wygrałby z { $misses } błędem.
                [few] Gdyby gospodarz trzymał się tego słowa, trener wygrałby z { $misses } błędami.
                [many] Gdyby gospodarz trzymał się tego słowa, trener wygrałby z { $misses } błędami.
               *[other] Gdyby gospodarz trzymał się tego słowa, trener wygrałby z { $misses } błędami.
            }
       *[fair]
            { $misses ->
                [0] Trener nie zrobiłby w tym słowie żadnego błędu.
                [one] Trener zrobiłby w tym słowie { $misses } błąd i wygrał.
                [few] Trener zrobiłby w tym słowie { $misses } błędy i wygrał.
                [many] Trener zrobiłby w tym słowie { $misses } błędów i wygrał.
               *[other] Trener zrobiłby w tym słowie { $misses } błędów i wygrał.
            }
    }
coach-solver-loses =
    { $host ->
        [evil] Nawet gdyby gospodarz trzymał się tego słowa, trener by przegrał.
       *[fair]
            { $misses ->
                [one] Trener zrobiłby w tym słowie { $misses } błąd i przegrał.
                [few] Trener zrobiłby w tym słowie { $misses } błędy i przegrał.
                [many] Trener zrobiłby w tym słowie { $misses } błędów i przegrał.
               *[other] Trener zrobiłby w tym słowie { $misses } błędów i przegrał.
            }
    }

coach-you-won =
    { $misses ->
        [0] Wygrywasz bez błędu.
        [one] Wygrywasz z { $misses } błędem.
        [few] Wygrywasz z { $misses } błędami.
        [many] Wygrywasz z { $misses } błędami.
       *[other] Wygrywasz z { $misses } błędami.
    }
coach-you-did-better =
    { $misses ->
        [0] Tobie poszło lepiej: wygrywasz bez błędu!
        [one] Tobie poszło lepiej: wygrywasz z { $misses } błędem!
        [few] Tobie poszło lepiej: wygrywasz z { $misses } błędami!
        [many] Tobie poszło lepiej: wygrywasz z { $misses } błędami!
       *[other] Tobie poszło lepiej: wygrywasz z { $misses } błędami!
    }
coach-you-lost = Skończyły ci się szanse.
coach-both-lost = To słowo było trudne i dla ciebie, i dla niego.
coach-you-gave-up =
    { $misses ->
        [0] Poddajesz się przed pierwszym błędem.
        [one] Poddajesz się po { $misses } błędzie.
        [few] Poddajesz się po { $misses } błędach.
        [many] Poddajesz się po { $misses } błędach.
       *[other] Poddajesz się po { $misses } błędach.
    }
coach-your-time-ran-out =
    { $misses ->
        [0] Twój czas minął przed pierwszym błędem.
        [one] Twój czas minął po { $misses } błędzie.
        [few] Twój czas minął po { $misses } błędach.
        [many] Twój czas minął po { $misses } błędach.
       *[other] Twój czas minął po { $misses } błędach.
    }

solve-odds = Szansa, że litera jest w słowie: { $odds }
solve-words = Pasujące słowa: { $words }
solve-some-words = Pasujące słowa: { $words } i jeszcze { $more }
solve-auto-misses = Dla solve opcja --misses musi być liczbą.
solve-missed-with-stream = Nie można użyć --missed razem z -. Wpisz litery po każdym wzorcu.

solver-page-pattern = Wzorzec
solver-page-pattern-hint = Wpisz _, ? lub - zamiast ukrytej litery: _a___a_
solver-page-missed = Błędne litery
solver-page-find = Znajdź najlepszą literę
solver-page-odds = Szansa, że litera jest w słowie
solver-page-best = Najlepsza litera to „{ $letter }”

pattern-unreadable =
    { $what ->
        [missed] Lista błędnych liter „{ $text }” zawiera znak, którego nie można wyświetlić.
        [line] Wiersz „{ $text }” zawiera znak, którego nie można wyświetlić.
        [shape] Układ „{ $text }” zawiera znak, którego nie można wyświetlić.
       *[pattern] Wzorzec „{ $text }” zawiera znak, którego nie można wyświetlić.
    }
pattern-foreign-letter = „{ $letter }” nie należy do używanego alfabetu ({ $lang }).
pattern-empty = Wzorzec jest pusty. Wpisz np. _a___a_.
pattern-too-long =
    { $max ->
        [one] Wzorzec ma ponad { $max } znak.
        [few] Wzorzec ma ponad { $max } znaki.
        [many] Wzorzec ma ponad { $max } znaków.
       *[other] Wzorzec ma ponad { $max } znaków.
    }
pattern-complete = Wzorzec „{ $pattern }” jest już pełny: wpisz _ zamiast ukrytej litery.
pattern-without-blanks = We wzorcu „{ $pattern }” nie ma czego zgadywać: wpisz _ zamiast ukrytej litery.
pattern-missed-sign = Wśród błędnych liter jest „{ $sign }”, a to nie litera.
pattern-shown-and-missed = Litera „{ $letter }” jest jednocześnie odkryta i błędna.
pattern-no-letter-left = Każda litera jest odkryta lub błędna, więc nie ma czym wypełnić luk.
