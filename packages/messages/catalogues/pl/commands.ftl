help-usage = Użycie: hangman [polecenie] [opcje]
help-command-usage = Użycie: { $command } [opcje]
help-about = Odgadnij słowo, litera po literze. Bez polecenia otwiera się menu.
help-more = hangman COMMAND --help pokazuje opcje danego polecenia.
help-commands = Polecenia:
help-playing = Gra:
help-teaching = Nauczanie, z własnymi listami i pracą domową:
help-rooms = Gra w pokoju na żywo:
help-records = Przegląd rozgrywek:
help-other = Inne polecenia:
help-options = Opcje:
help-common = Częste opcje:
help-choosing = Wybór słów:
help-rules = Zasady:
help-reading = Odczyt listy:
help-other-options = Inne opcje:
help-during-round = W trakcie rundy:
help-letter-term = litera
help-letter = Sprawdź tę literę.
help-answer-term = =ANSWER
help-answer = Podaj całą odpowiedź. Zła liczy się jako jeden błąd.
help-hint = Pokaż podpowiedź, a jeśli jej nie ma, radę automatu.
help-give-up = Poddaj się.

command-play = Otwórz menu.
command-match = Rozegraj zestaw słów, każde raz, i pokaż raport. W trybie wierszowym pusty wiersz przechodzi do następnego słowa.
command-report = Pokaż raport z zapisanego meczu (domyślnie najnowszego) albo raport klasy z kodów wyników: wpisanych lub zawartych w tekstach, arkuszach i poczcie.
command-resume = Wznów niedokończoną rundę, mecz lub pojedynek na ich zasadach. Domyślnie ostatnią grę.
command-daily = Zagraj w zagadkę dnia, z tym samym słowem i zasadami dla wszystkich.
command-challenge = Wypisz kod ze słowem dla kogoś lub z listą jako pracą domową. Bez WORD pyta o słowo i ukrywa to, co wpisujesz.
command-duel = Dwie osoby przy jednej klawiaturze na zmianę zadają słowo.
command-guess = Komputer zgaduje słowo, które wymyślisz.
command-solve = Podaj najlepszą następną literę dla wzorca takiego jak _a___a_. Z - czyta z każdego wiersza PATTERN MISSED; gdy nie ma błędów, pomiń MISSED lub wpisz -.
command-words = Pokaż, jak lista jest odczytywana. Bez FILE pokaż wbudowany słownik.
command-stats = Pokaż twoje wyniki i serie.
command-history = Wypisz twoje rundy i mecze, od najnowszych.
command-review = Przejdź z trenerem przez zakończoną rundę, domyślnie najnowszą.
command-export = Zapisz wszystkie rundy, mecze, listy i ustawienia do pliku lub na standardowe wyjście.
command-import = Dodaj rundy, mecze, listy i ustawienia wyeksportowane z dowolnej z dwóch aplikacji.
command-erase = Usuń wszystkie zapisane rundy, mecze i zaimportowane klasy, po potwierdzeniu. Zachowane listy zostają.
command-web = Uruchom aplikację webową na 127.0.0.1 i wypisz jej URL.
command-serve = Uruchom aplikację webową z pokojami na żywo i wypisz adres.
command-host = Otwórz pokój na żywo na serwerze. Tryb wierszowy rozumie start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock, again, words, host i end.
command-join = Zajmij miejsce w pokoju na żywo, podając kod lub link. To samo polecenie pozwala na nie wrócić.

option-plain = Graj wiersz po wierszu, także w terminalu.
option-style = Styl tekstów trybu wierszowego, z własną domyślną liczbą błędów i obrazkiem. Włącza --plain.
option-word = Tajne słowo lub wyrażenie.
option-clue = Podpowiedź do słowa, które zadajesz.
option-words = Twoja lista słów: plik albo nazwa zachowanej listy.
option-code = Zagraj w wyzwanie z kodu lub całego linku.
option-lang = Słownik oraz alfabet słowa lub listy. Domyślnie: en, a na pełnym ekranie język zapisany lub systemowy.
option-ui = Język interfejsu. Bez tej opcji pełny ekran używa języka zapisanego, a potem systemowego; tryb wierszowy jest po angielsku.
option-accents = Przy strict każda litera ze znakiem diakrytycznym ma własny klawisz, a cała odpowiedź musi być zapisana dokładnie.
option-give-articles = Rodzajnik na początku, np. der, el, l' lub to, jest widoczny od razu.
option-spell = Literowanie słowa: litera wypełnia tylko następną lukę.
option-say = Wypowiadaj słowo. + je powtarza.
option-look = Najpierw pokaż słowo, aż Enter je zakryje.
option-show = Od początku odkryj pierwszą literę, oba końce lub samogłoski.
option-in-order = Podawaj słowa z listy w jej kolejności.
option-no-reading = Dla dzieci, które jeszcze nie czytają. Aplikacja webowa pokazuje duże klawisze z małymi literami i przyciski z symbolami.
option-preset = Zestaw zasad. Inne opcje go zmieniają.
option-edition = Zagadka dnia w tym języku. Domyślnie: en.
option-category = Tylko słowa z tej kategorii.
option-level = Tylko słowa z tego poziomu.
option-length = Liczba liter w słowie. Przy ask wybierasz przed każdą rundą.
option-misses = Który błąd przegrywa rundę, od 1 do 26. Przy auto trudniejsze długości dostają więcej szans.
option-art = Obrazek.
option-clues = Pokazuj podpowiedź do każdego słowa od początku.
option-picture-clues = Pokazuj obrazek do każdego słowa od początku. Z wbudowanych słów losowane są tylko łatwe z obrazkiem, chyba że podano --level.
option-evil = Gospodarz ciągle zmienia słowo, ale nigdy nie przeczy temu, co pokazał.
option-practice = Losuj słowa przegrane lub odgadnięte z pomocą.
option-seed = To samo ziarno, lista i opcje dają te same słowa w tej samej kolejności.
option-no-save = Nie odczytuj ani nie zapisuj rund.
option-rounds = Liczba słów. Domyślnie cała twoja lista lub 10 ze słownika. Pojedynek trwa, aż go zakończysz.
option-players = Od jednego do ośmiu graczy lub drużyn, po kolei po jednym słowie.
option-name = Twoje imię w pokoju lub w kodzie wyniku wyzwania. Gospodarz, który je poda, też gra.
option-seconds = Słowo, które zajmie więcej czasu, jest przegrane.
option-advance = Po tylu sekundach pokój sam przechodzi do następnego słowa.
option-survive = Słowa są coraz trudniejsze, a pierwsza przegrana kończy mecz.
option-no-advice = Automat nie daje rad.
option-advice = Zezwala na rady w wyzwaniu z listą, które inaczej ich nie ma.
option-retry = Powtórz nieodgadnięte słowa z najnowszego meczu.
option-date = Zagadka z innego dnia.
option-hand-in = „Oddaj” otwiera ten adres https: lub mailto:, z kodem wyniku w miejscu słowa RESULT.
option-site = Wypisz też link do aplikacji webowej pod tym adresem.
option-missed = Sprawdzone litery, których nie ma w słowie.
option-json = Wypisz JSON. Polecenie gry wypisuje jeden obiekt w wierszu.
option-csv = Wypisz CSV, po wierszu na gracza lub wpis.
option-port = Port do nasłuchiwania. Domyślnie: 4264, a dla serve 4265. Przy 0 dowolny wolny.
option-host = Adres do nasłuchiwania. Domyślnie: 127.0.0.1. Przy 0.0.0.0 połączą się telefony w tej sieci.
option-redis = Trzymaj pokoje w tej bazie Redis, z której może korzystać wiele serwerów.
option-server = Adres wypisany przez hangman serve.
option-mode = Każdy na swojej planszy, wszyscy po kolei na jednej albo po kolei zadają słowo. Domyślnie: race.
option-yes = Nie pytaj o potwierdzenie.
option-help = Pokaż pomoc.
option-version = Pokaż wersję.

wrong-option-choice = --{ $name } przyjmuje jedną z wartości { $names }, a nie „{ $given }”.
wrong-option-language = --{ $name } przyjmuje kod języka, np. en, fr lub pt-BR, a nie „{ $given }”.
wrong-option-length = --{ $name } przyjmuje liczbę liter, np. 6, zakres, np. 4-8, lub ask, a nie „{ $given }”.
wrong-option-date = --{ $name } przyjmuje prawdziwą datę w postaci YYYY-MM-DD, a nie „{ $given }”.
wrong-option-port = --{ $name } przyjmuje liczbę od 0 do 65535, a nie „{ $given }”.
wrong-option-misses = --{ $name } przyjmuje liczbę od { $min } do { $max } lub auto, a nie „{ $given }”.
wrong-option-number = --{ $name } przyjmuje liczbę od { $min } do { NUMBER($max, useGrouping: 0) }, a nie „{ $given }”.
wrong-option-names = --{ $name } zawiera puste imię w „{ $given }”.
wrong-option-value = --{ $name } nie może mieć wartości „{ $given }”.
unknown-option = Nieznana opcja „{ $given }”. Zobacz hangman --help.
misplaced-option = --{ $name } nie jest opcją polecenia { $command }. Zobacz hangman { $command } --help.
needless-value = --{ $name } nie przyjmuje wartości.
missing-value = --{ $name } wymaga wartości: { $value }.
conflicting-options = Nie można użyć --{ $name } razem z --{ $other }.
unknown-command = Nieznane polecenie „{ $given }”. Zobacz hangman --help.
needless-operand = Nieoczekiwany argument „{ $given }”.
second-operand = Nieoczekiwany argument „{ $given }”. Tekst ze spacją ujmij w cudzysłów.
missing-operand = { $command } wymaga argumentu { $operand }. Zobacz hangman { $command } --help.
clue-without-word = --clue wymaga --word. Może chodzi o --clues?
needs-code = --{ $name } wymaga --code.
match-length-ask = W meczu opcja --length musi być liczbą lub zakresem.
not-results = „{ $given }” nie jest plikiem, zapisanym meczem ani całym kodem wyniku.
cannot-write = Nie można zapisać: { $cause }
needs-saved-rounds = Nie można użyć --no-save z poleceniem { $command }.

command-completions = Wypisz skrypt, który uzupełnia polecenia i opcje w tej powłoce.
unknown-shell = Powłoka musi być jedną z: { $names }, a nie „{ $given }”.
man-summary = odgadnij słowo, w terminalu lub przeglądarce
man-synopsis = Składnia
man-usage = hangman [polecenie] [opcje]
man-description = Opis
man-takes = Opcje: { $options }
man-common = Każde polecenie przyjmuje też { $options }.
man-environment = Środowisko
man-home = Folder na zapisane rundy i opcje, zamiast zwykłego folderu danych w systemie.
man-no-color = Jeśli jest ustawiona, pełny ekran nie używa kolorów.
man-locale = Język pełnego ekranu i słów, o ile nie wybrano innego.
man-term = Przy dumb gra toczy się wiersz po wierszu.
man-exit-status = Kod wyjścia
man-exit-done = Program zakończył pracę lub skończyło się wejście.
man-exit-refused = Błędna opcja, plik, kod lub wzorzec. Powód podaje jeden wiersz na standardowym wyjściu błędów.
man-exit-interrupted = Naciśnięto Ctrl+C.

challenge-word-prompt = Słowo (ukryte):{" "}
challenge-word-and-list = Podaj WORD albo --words, nie oba naraz.

serve-port-refused =
    { $cause ->
        [EADDRINUSE] Port { $port } jest już zajęty. Wybierz inny opcją --port.
       *[other] Nie można otworzyć portu { $port } ({ $cause }). Wybierz inny opcją --port.
    }
serve-how-to-stop = Naciśnij Ctrl+C, aby zatrzymać.

words-bank-title = Wisielec ({ $language })
words-untitled = Twoja lista
words-heading =
    { $count ->
        [one] { $title }: { NUMBER($count, useGrouping: 0) } wpis
        [few] { $title }: { NUMBER($count, useGrouping: 0) } wpisy
        [many] { $title }: { NUMBER($count, useGrouping: 0) } wpisów
       *[other] { $title }: { NUMBER($count, useGrouping: 0) } wpisów
    }
words-skipped = Pominięte: { NUMBER($count, useGrouping: 0) }
words-length-ask = Dla words opcja --length musi być liczbą lub zakresem.

file-fault = { $path }: { $cause }
file-system-fault =
    { $cause ->
        [ENOENT] Nie ma takiego pliku ani folderu.
        [EISDIR] To folder, a nie plik.
        [ENOTDIR] Część ścieżki to plik, a nie folder.
        [EACCES] Brak uprawnień.
        [EPERM] Brak uprawnień.
        [EROFS] Dysk jest tylko do odczytu.
        [ENOSPC] Dysk jest pełny.
        [EDQUOT] Przydział miejsca na dysku się wyczerpał.
        [EFBIG] Osiągnięto limit rozmiaru pliku.
        [ENAMETOOLONG] Nazwa jest za długa.
       *[other] { $detail }
    }
file-too-big = Plik jest za duży: limit to { NUMBER($megabytes, useGrouping: 0) } MB.
file-entries-skipped =
    { $count ->
        [one] Pominięto { NUMBER($count, useGrouping: 0) } wpis z listy. Powód poda „hangman words FILE”.
        [few] Pominięto { NUMBER($count, useGrouping: 0) } wpisy z listy. Powód poda „hangman words FILE”.
        [many] Pominięto { NUMBER($count, useGrouping: 0) } wpisów z listy. Powód poda „hangman words FILE”.
       *[other] Pominięto { NUMBER($count, useGrouping: 0) } wpisów z listy. Powód poda „hangman words FILE”.
    }

stats-streak-and-best = { NUMBER($streak, useGrouping: 0) } (rekord { NUMBER($best, useGrouping: 0) })
stats-more-groups = i jeszcze { NUMBER($count, useGrouping: 0) }
stats-outcome =
    { $outcome ->
        [won] wygrana
        [lost] przegrana
       *[unfinished] w toku
    }
match-finished = zakończony
column-id = Id
column-started = Początek
column-outcome = Wynik

not-exported = { $problem } Pominięto w eksporcie.
import-progress =
    { $stage ->
        [checking]
            { $total ->
                [one] Sprawdzono { NUMBER($done, useGrouping: 0) } z { NUMBER($total, useGrouping: 0) } rundy
                [few] Sprawdzono { NUMBER($done, useGrouping: 0) } z { NUMBER($total, useGrouping: 0) } rund
                [many] Sprawdzono { NUMBER($done, useGrouping: 0) } z { NUMBER($total, useGrouping: 0) } rund
               *[other] Sprawdzono { NUMBER($done, useGrouping: 0) } z { NUMBER($total, useGrouping: 0) } rund
            }
       *[saving]
            { $total ->
                [one] Zapisano { NUMBER($done, useGrouping: 0) } z { NUMBER($total, useGrouping: 0) } rundy
                [few] Zapisano { NUMBER($done, useGrouping: 0) } z { NUMBER($total, useGrouping: 0) } rund
                [many] Zapisano { NUMBER($done, useGrouping: 0) } z { NUMBER($total, useGrouping: 0) } rund
               *[other] Zapisano { NUMBER($done, useGrouping: 0) } z { NUMBER($total, useGrouping: 0) } rund
            }
    }
erase-prompt =
    { $rounds ->
        [one] Usunąć { NUMBER($rounds, useGrouping: 0) } zapisaną rundę? Tego nie można cofnąć. Wpisz tak, aby usunąć:{" "}
        [few] Usunąć { NUMBER($rounds, useGrouping: 0) } zapisane rundy? Tego nie można cofnąć. Wpisz tak, aby usunąć:{" "}
        [many] Usunąć { NUMBER($rounds, useGrouping: 0) } zapisanych rund? Tego nie można cofnąć. Wpisz tak, aby usunąć:{" "}
       *[other] Usunąć { NUMBER($rounds, useGrouping: 0) } zapisanych rund? Tego nie można cofnąć. Wpisz tak, aby usunąć:{" "}
    }
erase-matches-prompt = Usunąć zapisane rundy ({ $rounds }) i mecze ({ $matches })? Tego nie można cofnąć. Wpisz tak, aby usunąć:{" "}
erase-declined = Niczego nie usunięto.
erased =
    { $rounds ->
        [one] Usunięto { NUMBER($rounds, useGrouping: 0) } zapisaną rundę.
        [few] Usunięto { NUMBER($rounds, useGrouping: 0) } zapisane rundy.
        [many] Usunięto { NUMBER($rounds, useGrouping: 0) } zapisanych rund.
       *[other] Usunięto { NUMBER($rounds, useGrouping: 0) } zapisanych rund.
    }
erased-matches = Usunięto zapisane rundy ({ $rounds }) i mecze ({ $matches }).
