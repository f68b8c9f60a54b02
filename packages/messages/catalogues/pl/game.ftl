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
rule-picture = Obrazek
rule-show-clues = Podpowiedzi od początku
rule-picture-clues = Podpowiedzi obrazkowe
rule-without-advice = Bez rad
rule-spell = Literowanie
rule-say = Czytanie na głos
rule-look = Najpierw popatrz
rule-show = Odkryte litery
rule-in-order = W kolejności z listy
rule-no-reading = Bez czytania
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
untitled = Bez tytułu
bad-deck-size = Mecz ma od { $min } do { $max } słów.
no-such-player = W meczu nie ma takiego gracza.
no-next-word = Nie ma następnego słowa.
no-time-limit = Ten mecz nie ma limitu czasu.
no-missed-words = W tym meczu nie ma nieodgadniętych słów do powtórzenia.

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
link-without-code = Link nie zawiera wyzwania: powinien kończyć się na #play= i kodzie.
code-too-long = Kod wyzwania jest za długi.
code-empty = Kod wyzwania jest pusty.
code-mistyped = Kod wyzwania jest ucięty lub źle wpisany. Skopiuj go jeszcze raz w całości.
code-newer = Kod wyzwania pochodzi z nowszej wersji Wisielca. Zaktualizuj grę.
code-unversioned = Kod wyzwania jest uszkodzony: brak wersji.
code-unpackable = Kod wyzwania jest uszkodzony: nie da się go rozpakować.
code-is-result = To kod wyniku, a nie wyzwanie. Otwiera się go w raporcie.

guessing = Komputer zgaduje
guessing-known =
    { $count ->
        [0] Nie pasuje żadne znane mi słowo, ale próbuję dalej.
        [one] Pasuje { $count } słowo.
        [few] Pasują { $count } słowa.
        [many] Pasuje { $count } słów.
       *[other] Pasuje { $count } słów.
    }
using-list = Słowa z twojej listy: { $title }

round-begins = Runda się zaczyna.
nothing-to-review = Nie ma jeszcze zakończonej rundy do analizy.
review-unfinished = Runda { $id } jest niedokończona, więc można ją wznowić, ale nie przeanalizować.
not-a-round = „{ $id }” nie jest rundą. Historia wymienia każdą rundę meczu.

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
record-malformed = { $log }: zapis jest uszkodzony, rekord { $position } jest nieprawidłowy.
record-missing = { $log }: zapis jest uszkodzony, brakuje rekordu { $position }.
record-impossible = { $log }: zapis jest uszkodzony, rekord { $position } opisuje coś niemożliwego ({ $reason }).

grounds-spelling = Żadne słowo z listy nie pasuje, więc rada opiera się na typowej pisowni.
grounds-planned = Litera „{ $letter }” ({ $chance }) nie jest najbardziej prawdopodobna, ale najczęściej daje wygraną.
