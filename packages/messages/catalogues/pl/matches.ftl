survival = Przetrwanie
word-position = Słowo { $position }
word-position-of = Słowo { $position } z { $total }
match-size =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
        [many] { $count } słów
       *[other] { $count } słów
    }
rule-score = Odgadnięte słowo daje punkt za każdą szansę, która ci została.
rule-duel-score = Słowo jest warte jeden punkt. Dostaje go osoba, która je odgadnie, a w przeciwnym razie ta, która je zadała.
rule-survival = Słowa są coraz trudniejsze, a pierwsze przegrane kończy grę.
rule-seconds =
    { $seconds ->
        [one] Na każde słowo masz { $seconds } sekundę.
        [few] Na każde słowo masz { $seconds } sekundy.
        [many] Na każde słowo masz { $seconds } sekund.
       *[other] Na każde słowo masz { $seconds } sekund.
    }
rule-clues = Podpowiedzi widać od początku.
rule-no-advice = Nie ma rad.
seconds-left = Jeszcze { $seconds } s
turn-of = Zgaduje { $name }
next-turn-of = Dalej: { $name }
score-alone = Wynik: { $score }
score-of-all = Wynik: { $scores }
score-of = { $name } – { $score }
points-scored =
    { $points ->
        [0] Bez punktów.
        [one] { $points } punkt.
        [few] { $points } punkty.
        [many] { $points } punktów.
       *[other] { $points } punktów.
    }
points-scored-by =
    { $points ->
        [0] { $name }: bez punktów.
        [one] { $name }: { $points } punkt.
        [few] { $name }: { $points } punkty.
        [many] { $name }: { $points } punktów.
       *[other] { $name }: { $points } punktów.
    }
match-winner = Wygrywa { $name }!
match-drawn = Remis: { $names }.
match-result =
    { $played ->
        [one] Odgadnięto { $won } z { $played } słowa.
        [few] Odgadnięto { $won } z { $played } słów.
        [many] Odgadnięto { $won } z { $played } słów.
       *[other] Odgadnięto { $won } z { $played } słów.
    }
match-stopped = Przerwano po { $played } z { $total }.
survival-result =
    { $won ->
        [one] Udało ci się przetrwać { $won } słowo.
        [few] Udało ci się przetrwać { $won } słowa.
        [many] Udało ci się przetrwać { $won } słów.
       *[other] Udało ci się przetrwać { $won } słów.
    }
survival-best = Twój rekord: { $best }
survival-new-best = Nowy rekord!
word-outcome =
    { $outcome ->
        [won] wygrana
        [helped] wygrana z pomocą
        [timed-out] czas minął
       *[lost] przegrana
    }
play-missed = Powtórz nieodgadnięte słowa
fewer-words =
    { $count ->
        [one] Ten mecz ma { $count } słowo, a nie { $wanted }.
        [few] Ten mecz ma { $count } słowa, a nie { $wanted }.
        [many] Ten mecz ma { $count } słów, a nie { $wanted }.
       *[other] Ten mecz ma { $count } słów, a nie { $wanted }.
    }
bad-player-count = W meczu gra od { $min } do { $max } graczy, a nie { $count }.
long-name =
    { $max ->
        [one] Imię „{ $name }” ma ponad { $max } znak.
        [few] Imię „{ $name }” ma ponad { $max } znaki.
        [many] Imię „{ $name }” ma ponad { $max } znaków.
       *[other] Imię „{ $name }” ma ponad { $max } znaków.
    }
same-name = Dwie osoby mają imię „{ $name }”. Nadaj każdej inne.
duel-needs-two = W pojedynku grają dwie osoby.
equal-turns = Aby każdy miał tyle samo kolejek, liczba słów to { $count }, a nie { $wanted }.
too-few-words = Za mało słów, by każdy miał swoją kolejkę. Liczba graczy: { $players }.
rule-knockout = Słowa są coraz trudniejsze. Każde wygrane to punkt, a kto przegra słowo, odpada.
knocked-out = { $name } odpada.
match-no-winner = Nikt nie wygrywa.
match-not-all-played = Nie każdy miał swoją kolejkę.
match-counted = Liczą się tylko pełne kolejki: { $scores }
clock-runs-on = Czas biegnie dalej, gdy wyjdziesz.
survival-bests = Rekordy przetrwania
survival-length = Długość

player-number = Gracz { $number }
no-name = (bez imienia)
spoken-hurry = Zostało najwyżej dziesięć sekund.
