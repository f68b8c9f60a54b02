welcome = Witaj w grze Wisielec!
choose = Wybierz opcję:
how-to-play = Jak grać
start-game = Zacznij grę
exit = Wyjdź
you-win = Wygrywasz!
you-lose = Przegrywasz!
not-this-time = Nie tym razem.
correct-word = Szukane słowo to: { $word }
bye = Pa!
rules-goal =
    Celem gry jest odgadnięcie słowa przez podawanie liter. Szukane słowo widać
    jako rząd kresek, po jednej na każdą literę.
rules-play =
    Podawaj litery, które są w słowie. Trafiona litera pojawia się we wszystkich
    swoich miejscach. Jeśli litery nie ma w słowie, na rysunku przybywa jedna
    część wisielca. Odgadnij wszystkie litery słowa, zanim rysunek będzie
    gotowy!
rules-play-gently = Podaj literę. Jeśli jest w słowie, pojawi się na wszystkich swoich miejscach. Jeśli nie, tracisz jedną szansę. Odgadnij całe słowo, zanim skończą się szanse!

chances-left =
    { $count ->
        [one] Została { $count } szansa
        [few] Zostały { $count } szanse
        [many] Zostało { $count } szans
       *[other] Zostało { $count } szans
    }
letter-found =
    { $count ->
        [1] Tak, „{ $letter }” występuje raz.
       *[other] Tak, „{ $letter }” występuje { $count } razy.
    }
letter-missed = Nie, nie ma litery „{ $letter }”.
letter-is-next = Tak, „{ $letter }”.
letter-not-next = Nie, następna litera to nie „{ $letter }”.
next-letter-given = Następna litera to „{ $letter }”.
word-covered = Słowo jest zakryte.
spell-in-order = Napisz słowo, litera po literze.
cover-first = Popatrz na słowo, a potem je zakryj.
no-voice = To urządzenie nie ma głosu, który wypowie słowo.
answer-right = Właśnie tak!
answer-wrong = Nie, to nie „{ $answer }”.
quoted-answer = „{ $answer }”
clue-given = Podpowiedź: { $clue }
advice-given = Spróbuj „{ $letter }”: jest w słowie na { $chance }.
advice-against-evil = Spróbuj „{ $letter }”. To najlepszy ruch, ale gospodarz może zrobić unik.
percent = { $percent }%
gave-up = Poddajesz się.
give-up-warning-daily = Zobaczysz słowo, a zagadka będzie się liczyć jako przegrana. Drugiego podejścia nie ma.
give-up-question = Poddać się przy tym słowie?
time-up = Czas minął.
caption-daily = Zagadka dnia { DATETIME($date, dateStyle: "medium") }
caption-challenge = Wyzwanie
caption-practice = Trening
caption-evil = Chytry gospodarz
duel = Pojedynek

language-of-screens = Język interfejsu
language-of-words = Język słów
strict-accents = Ścisła pisownia
give-articles = Pokaż rodzajniki
rule-word-count = Liczba słów
rule-misses = Limit błędów
rule-time = Sekundy na słowo
rule-time-unset = bez limitu
rule-picture = Obrazek
rule-picture-unset = Wybór gracza
rule-show-clues = Podpowiedzi od początku
rule-picture-clues = Podpowiedzi obrazkowe
rule-picture-clues-hint = Obrazek do słowa widać od początku. Wbudowane słowa bez obrazka są pomijane.
rule-evil-hint = Ciągle zmienia słowo, ale nigdy nie przeczy temu, co pokazał.
rule-without-advice = Bez rad
rule-accents-hint = Każda litera ze znakiem diakrytycznym ma własny klawisz.
rule-articles-hint = Rodzajnik, np. „der” lub „la”, jest widoczny od początku.
rule-spell = Literowanie
rule-spell-hint = Litery podaje się po kolei, a każda zła to błąd.
rule-say = Czytanie na głos
rule-say-hint = Głos w urządzeniu wypowiada słowo.
rule-look = Najpierw popatrz
rule-look-hint = Słowo widać, dopóki gracz go nie zakryje.
rule-show = Odkryte litery
rule-show-unset = żadne
rule-in-order = W kolejności z listy
rule-no-reading = Bez czytania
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
unknown-rule = Zasada „{ $name }” wymaga nowszej wersji Wisielca.
rule-out-of-range = { $rule }: dozwolone są wartości od { $min } do { $max }, a nie { $value }.

no-round = Ta runda już się skończyła.
no-letter-typed = Wpisz literę.
space-typed = Spacja nie jest literą. Spacje widać od początku.
not-a-letter = „{ $input }” nie jest literą.
several-letters = „{ $input }” to więcej niż jedna litera. Aby podać całą odpowiedź, zacznij od =.
foreign-letter = „{ $input }” nie należy do alfabetu tej rundy.
repeated-letter = Litera „{ $input }” już była.
letter-given = Litera „{ $input }” była podana od początku.
empty-answer = Wpisz całą odpowiedź po znaku =.
long-answer = Ta odpowiedź jest za długa.
repeated-answer = Odpowiedź „{ $input }” już była.
no-clue = Nie ma więcej podpowiedzi.
no-advice = To słowo zgadujesz bez rad.
contradiction = Gospodarz nie może przeczyć temu, co pokazał.
host-silent = Gospodarz nie odpowiedział, więc ta próba nic nie kosztuje. Sprawdź połączenie i spróbuj ponownie.
moved-on-elsewhere = Ta gra potoczyła się dalej w innym oknie, więc ta próba nic nie kosztuje.
not-now = Teraz nie można tego zrobić.

bad-limit = Limit błędów musi wynosić od { $min } do { $max }, a nie { $limit }.
unwinnable = Tego słowa nie da się odgadnąć w tym alfabecie.
word-refused =
    { $why ->
        [too-long]
            { $max ->
                [one] Słowo „{ $word }” ma ponad { $max } znak.
                [few] Słowo „{ $word }” ma ponad { $max } znaki.
                [many] Słowo „{ $word }” ma ponad { $max } znaków.
               *[other] Słowo „{ $word }” ma ponad { $max } znaków.
            }
        [wide] Słowo „{ $word }” zawiera znaki chińskie lub sylaby koreańskie, które nie mają małego alfabetu do zgadywania. Po japońsku gra się w kanie.
       *[no-letter] Słowo „{ $word }” nie ma żadnej litery.
    }
not-a-number = „{ $input }” nie jest liczbą.
no-such-length = Nie ma słowa o długości { $length }.
nothing-to-resume = Nie ma niedokończonej rundy do wznowienia.
nothing-to-practise = Nie ma czego ćwiczyć. Trafią tu słowa przegrane lub odgadnięte z pomocą.
nothing-due = Na razie nie ma czego ćwiczyć. Następne słowo wróci { DATETIME($date, dateStyle: "long") }.
just-seen = Słowo do ćwiczenia było przed chwilą widać. Zagraj najpierw inne.
puzzle-done = Dzisiejsza zagadka rozegrana
puzzle-waiting = Dzisiejsza zagadka czeka
words-due =
    { $count ->
        [one] { $count } słowo do ćwiczenia
        [few] { $count } słowa do ćwiczenia
        [many] { $count } słów do ćwiczenia
       *[other] { $count } słów do ćwiczenia
    }
unforeseen = { $detail }

share-title = Wisielec { $date }
share-title-edition = Wisielec { $edition } { $date }
share-won = Wygrana, błędy: { $misses }/{ $maxMisses }
share-won-helped = Wygrana z pomocą, błędy: { $misses }/{ $maxMisses }
share-lost = Przegrana, błędy: { $misses }/{ $maxMisses }
share-lost-helped = Przegrana z pomocą, błędy: { $misses }/{ $maxMisses }
share-streak =
    { $days ->
        [one] Seria: { $days } dzień
        [few] Seria: { $days } dni
        [many] Seria: { $days } dni
       *[other] Seria: { $days } dni
    }

match = Mecz
survival = Przetrwanie
player-number = Gracz { $number }
no-name = (bez imienia)
untitled = Bez tytułu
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
bad-deck-size = Mecz ma od { $min } do { $max } słów.
long-name =
    { $max ->
        [one] Imię „{ $name }” ma ponad { $max } znak.
        [few] Imię „{ $name }” ma ponad { $max } znaki.
        [many] Imię „{ $name }” ma ponad { $max } znaków.
       *[other] Imię „{ $name }” ma ponad { $max } znaków.
    }
same-name = Dwie osoby mają imię „{ $name }”. Nadaj każdej inne.
duel-needs-two = W pojedynku grają dwie osoby.
no-such-player = W meczu nie ma takiego gracza.
no-next-word = Nie ma następnego słowa.
no-time-limit = Ten mecz nie ma limitu czasu.
no-missed-words = W tym meczu nie ma nieodgadniętych słów do powtórzenia.
no-matches = Nie zapisano jeszcze żadnego meczu.
not-a-match = „{ $id }” nie jest meczem.

challenge-empty = Wyzwanie wymaga słowa.
challenge-too-big =
    { $max ->
        [one] Wyzwanie mieści najwyżej { $max } wpis, a ta lista ma { $count }.
        [few] Wyzwanie mieści najwyżej { $max } wpisy, a ta lista ma { $count }.
        [many] Wyzwanie mieści najwyżej { $max } wpisów, a ta lista ma { $count }.
       *[other] Wyzwanie mieści najwyżej { $max } wpisów, a ta lista ma { $count }.
    }
challenge-not-one-word = Wyzwanie, które nie jest listą, zawiera jedno słowo.
challenge-bad-language = „{ $tag }” nie jest kodem języka.
challenge-too-long = Wyzwanie jest za długie na kod. Skróć podpowiedzi.
bad-site = „{ $site }” nie jest adresem internetowym takim jak https://example.org/hangman/.
link-without-code = Link nie zawiera wyzwania: powinien kończyć się na #play= i kodzie.
code-too-long = Kod wyzwania jest za długi.
code-empty = Kod wyzwania jest pusty.
code-mistyped = Kod wyzwania jest ucięty lub źle wpisany. Skopiuj go jeszcze raz w całości.
code-newer = Kod wyzwania pochodzi z nowszej wersji Wisielca. Zaktualizuj grę.
code-unversioned = Kod wyzwania jest uszkodzony: brak wersji.
code-unpackable = Kod wyzwania jest uszkodzony: nie da się go rozpakować.
code-is-result = To kod wyniku, a nie wyzwanie. Otwiera się go w raporcie.

guessing = Komputer zgaduje
guessing-question = Czy jest litera „{ $letter }”?
guessing-known =
    { $count ->
        [0] Nie pasuje żadne znane mi słowo, ale próbuję dalej.
        [one] Pasuje { $count } słowo.
        [few] Pasują { $count } słowa.
        [many] Pasuje { $count } słów.
       *[other] Pasuje { $count } słów.
    }
guessing-solved = Wygrywam! Twoje słowo to: { $word }
guessing-stumped = Wygrywasz! Nie mam pojęcia.
using-list = Słowa z twojej listy: { $title }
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

round-begins = Runda się zaczyna.
nothing-to-review = Nie ma jeszcze zakończonej rundy do analizy.
review-unfinished = Runda { $id } jest niedokończona, więc można ją wznowić, ale nie przeanalizować.
not-a-round = „{ $id }” nie jest rundą. Historia wymienia każdą rundę meczu.

no-group = inne
date-and-time = { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
no-rounds = Nie zapisano jeszcze żadnej rundy.
not-saving = Zapis nie działa: { $cause } Nadal możesz grać.
log-erased = Ta gra została usunięta.
write-lost = Zapisane dane przepadły.
no-such-log =
    { $kind ->
        [match] Nie ma zapisanego meczu „{ $id }”.
       *[round] Nie ma zapisanej rundy „{ $id }”.
    }
log-name =
    { $kind ->
        [match] Mecz { $id }
       *[round] Runda { $id }
    }
log-newer = { $log }: zapis pochodzi z nowszej wersji Wisielca.
log-empty = { $log }: zapis jest uszkodzony, nie ma żadnego całego rekordu.
log-unreadable = { $log }: nie można odczytać zapisu ({ $cause }).
record-malformed = { $log }: zapis jest uszkodzony, rekord { $position } jest nieprawidłowy.
record-missing = { $log }: zapis jest uszkodzony, brakuje rekordu { $position }.
record-impossible = { $log }: zapis jest uszkodzony, rekord { $position } opisuje coś niemożliwego ({ $reason }).

grounds-spelling = Żadne słowo z listy nie pasuje, więc rada opiera się na typowej pisowni.
grounds-planned = Litera „{ $letter }” ({ $chance }) nie jest najbardziej prawdopodobna, ale najczęściej daje wygraną.
