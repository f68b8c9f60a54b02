label-word = Słowo:
label-misses = Błędy:
label-guess = Próba:
label-clue = Podp.:
label-topic = Temat:
choice-prompt = Twój wybór:{" "}
wrong-choice = Nie ma takiej opcji. Wybierz 1, 2 lub 3.
choose-a-number = Wybierz 1, 2 lub 3.
length-question = Ile liter ma mieć słowo?
length-prompt = Długość słowa ({ $lengths }):{" "}

typed-yes = tak
typed-no = nie
typed-undo = cofnij
typed-end = koniec

mystery-welcome =
    { $count ->
        [one] Witaj w grze Wisielec. Masz { $count } szansę na odgadnięcie tajemniczego słowa.
        [few] Witaj w grze Wisielec. Masz { $count } szanse na odgadnięcie tajemniczego słowa.
        [many] Witaj w grze Wisielec. Masz { $count } szans na odgadnięcie tajemniczego słowa.
       *[other] Witaj w grze Wisielec. Masz { $count } szans na odgadnięcie tajemniczego słowa.
    }
mystery-prompt = Wybierz literę -->{" "}
mystery-guessed = Użyte litery: { $letters }
mystery-repeated = Niestety, litera „{ $input }” już była
mystery-not-a-letter = „{ $input }” nie jest poprawną literą
mystery-several-letters = „{ $input }” to więcej niż jedna litera.
mystery-won = Gratulacje. Udało się!
mystery-lost = Szkoda. Koniec szans.
mystery-word = Tajemnicze słowo to „{ $word }”.

detailed-prompt = Zgadnij literę:{" "}
detailed-hit = Dobrze!
detailed-miss = Pudło!
detailed-correct = Trafione litery: [{ $letters }]
detailed-incorrect = Błędne litery: [{ $letters }]
detailed-chances = Szanse: { $misses }/{ $maxMisses } (jeszcze { $chancesLeft })
detailed-won = Udało się!  Świetna robota!
detailed-lost = Przegrywasz!  Szukane słowo to: { $word }

next-prompt = Naciśnij Enter, aby przejść dalej:{" "}
press-enter = To słowo się skończyło. Pusty wiersz przechodzi do następnego, a „koniec” kończy mecz.
retry-how = Aby powtórzyć nieodgadnięte słowa: hangman match --retry
duel-look-away = { $name }, nie patrz. Sam Enter kończy pojedynek.
duel-clue-how = Aby dodać podpowiedź, naciśnij po słowie Tab i ją wpisz.
duel-prompt = { $name }, zadaj słowo (ukryte):{" "}
duel-over = Pojedynek się skończył.
clue-question = Dodaj podpowiedź albo naciśnij sam Enter.
clue-prompt = Podpowiedź:{" "}
column-for = Kto
result-code-how = Wyślij ten kod wyniku osobie, która zadała słowa:
hand-in-open =
    { $way ->
        [box] Aby oddać na { $name }, otwórz ten link i naciśnij „Oddaj”:
        [form] Aby oddać, otwórz ten formularz na { $name } i wyślij go:
       *[mail] Aby oddać, otwórz ten e-mail do { $name } i wyślij go:
    }
hand-in-or-code = Albo wyślij ten kod wyniku osobie, która zadała słowa:
name-how = Aby dodać do niego swoje imię, otwórz wyzwanie ponownie z --name NAME.
name-question = Czyj to wynik?
name-kept = Ten wynik ma podpis { $name }. Sam Enter go zachowa.
name-prompt = Twoje imię:{" "}
report-unfinished = w toku
report-hardest = Od najtrudniejszych słów

shape-question = Wymyśl słowo i podaj mi jego długość.
shape-phrase = Dla wyrażenia podaj każdą: 3 5.
shape-prompt = Litery:{" "}
places-how = Wpisz pozycje litery „{ $letter }” (np. 1 3), nie albo cofnij.
finish-prompt = Naciśnij Enter, aby zakończyć, albo wpisz cofnij:{" "}
guessing-misses =
    { $misses ->
        [0] brak ({ $misses }/{ $maxMisses })
       *[other] { $missed } ({ $misses }/{ $maxMisses })
    }

review-line = Krok { $index } z { $last }: { $event }
review-word = Szukane słowo: { $word }
review-prompt = [Enter] dalej, [b] wstecz, [q] wyjdź:{" "}
review-caption = Analiza · krok { $index } z { $last }
review-ending = Szukane słowo: { $word }. { $verdict }

screen-title = Wisielec
screen-more = więcej
screen-right-to-left = Pełny ekran nie wyświetli słowa pisanego od prawej do lewej. Zagrasz w aplikacji webowej albo wiersz po wierszu: { $command }
title-options = Opcje
title-statistics = Statystyki
title-history = Historia
title-teachers = Dla nauczycieli
options-not-saved = Ten wybór obowiązuje tylko do wyjścia z gry. { $problem }
options-set-aside = Twój zapisany wybór słów jest na razie pominięty. { $problem }
paste-not-played = Wklejony tekst nie liczy się jako ruch. Aby podać go jako całą odpowiedź, naciśnij = i wklej ponownie.
copied-maybe = Skopiowano, o ile terminal na to pozwala. Tekst pojawi się też przy wyjściu.

key-options = opcje
key-resume = wznów
round-waiting = Runda do wznowienia
give-up-prompt = Wpisz tak, aby się poddać:{" "}
key-match = mecz
key-teams = dwie drużyny
key-daily = zagadka
key-practice = trening
key-stats = statystyki
key-history = historia
key-challenge = wyzwanie
key-duel = pojedynek
key-guessing = komputer zgaduje
key-teachers = dla nauczycieli
key-languages = en/de/es/…
key-start = zacznij grę
key-menu = menu
key-guess = zgaduj
key-answer = całe słowo
key-clue = podpowiedź
key-advice = rada
key-next-letter = następna litera
key-hear = posłuchaj
key-cover = zakryj
key-give-up = poddaj się
key-try-answer = sprawdź
key-letters = wróć do liter
key-review = analiza
key-copy-result = kopiuj wynik
key-result-code = kod wyniku
key-begin = start
key-go-on = dalej
key-end-match = zakończ
key-hand-in = oddaj
key-missed = powtórz nieodgadnięte
key-again = jeszcze raz
key-add-clue = podpowiedź
key-back = wstecz
key-next = dalej
key-leave = wyjdź
key-done = gotowe
key-move = ruch
key-choose = wybierz
key-change = zmień
key-open = analizuj lub wznów

form-start = Start
form-words = Słowa
form-language = Język
form-category = Kategoria
form-level = Poziom
form-length = Długość
form-players = Gracze
form-on = wł.
form-off = wył.
form-any = dowolnie
form-ask = pytaj
form-built-in = wbudowane
form-one-word = słowo
form-usual-words = 10 lub cała lista
form-until-ended = do przerwania
form-alone = tylko ja
form-no-names = dwóch, bez imion
list-question = Wpisz ścieżkę do własnej listy.
list-kinds = Może to być zwykły tekst, arkusz, dokument Worda albo fiszki.
list-built-in-how = Sam Enter wybiera wbudowane słowa.
file-prompt = Plik:{" "}
players-question = Podaj od { $min } do { $max } graczy lub drużyn, po przecinku.
duel-players-question = Podaj imiona obu osób, po przecinku.
players-prompt = Imiona:{" "}

challenge-play = Zagraj z kodu lub linku
challenge-set = Zadaj komuś słowo
challenge-results = Wczytaj kody wyników
code-question = Wklej kod lub cały link.
code-prompt = Kod:{" "}
challenge-question = Zadaj komuś słowo lub wyrażenie. Gra użyje twoich obecnych opcji.
challenge-send = Wyślij komuś ten kod:
challenge-either-app = Działa w obu aplikacjach.
challenge-on-exit = Twoje wyzwanie: hangman --code { $code }
results-question = Wpisz ścieżkę do pliku z kodami wyników albo wklej je w jednym wierszu.
results-prompt = Wyniki:{" "}

teach-list = Użyj własnej listy
teach-homework = Zadaj pracę domową
teach-room = Graj na żywo z klasą
homework-make = Utwórz kod
homework-how = Wyślij ten kod uczniom. Działa w obu aplikacjach, a na końcu daje każdemu kod wyniku do oddania.
teach-room-serve = Uruchom serwer w innym terminalu. Wypisze adres i kod QR dla telefonów.
teach-room-host = Otwórz ten adres w przeglądarce, aby założyć pokój, albo załóż go z terminala:
