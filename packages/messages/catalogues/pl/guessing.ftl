guessing-question = Czy jest litera „{ $letter }”?
guessing-solved = Wygrywam! Twoje słowo to: { $word }
guessing-stumped = Wygrywasz! Nie mam pojęcia.
bad-shape = Podaj liczbę liter, np. 7, albo 3 5 dla wyrażenia.
long-shape =
    { $max ->
        [one] Słowo lub wyrażenie może mieć najwyżej { $max } znak.
        [few] Słowo lub wyrażenie może mieć najwyżej { $max } znaki.
        [many] Słowo lub wyrażenie może mieć najwyżej { $max } znaków.
       *[other] Słowo lub wyrażenie może mieć najwyżej { $max } znaków.
    }
empty-shape = Słowo musi mieć co najmniej jedną literę.
bad-places = Wpisz pozycje litery „{ $letter }”, np. 1 3, albo nie, jeśli jej nie ma.
no-such-place = Nie ma pozycji { $position }: twoje litery mają numery od 1 do { $count }.
place-taken = Na pozycji { $position } jest już „{ $held }”, więc nie może tam być „{ $letter }”.
not-a-blank = „{ $letter }” może stać tylko tam, gdzie litera jest ukryta.
already-answered = Odpowiedź dla litery „{ $letter }” już padła.
nothing-to-undo = Nie ma jeszcze czego cofać.
