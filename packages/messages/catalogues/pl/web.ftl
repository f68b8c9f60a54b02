review-thinking = Trener myśli…
review-begin = Zrób krok dalej, aby posłuchać trenera.
review-previous = Poprzedni krok
review-next = Następny krok
review-step = Krok { $index } z { $last }

guess-think = Wymyśl słowo i nikomu go nie zdradź
guess-shape = Ile liter?
guess-shape-hint = Np. 7 albo 3 5 dla wyrażenia
guess-start = Zacznij zgadywać
guess-your-word = Twoje słowo
guess-position = Pozycja { $position }
guess-filled = { $letter }, pozycja { $position }
guess-pondering = Niech pomyślę.
guess-mark = Zaznacz każde miejsce, w którym jest.
guess-none = Nie, nie ma
guess-all = Tak, to wszystkie
guess-undo = Cofnij
guess-misses =
    { $count ->
        [one] Mam { $count } błąd.
        [few] Mam { $count } błędy.
        [many] Mam { $count } błędów.
       *[other] Mam { $count } błędów.
    }

page-new-match = Nowy mecz
page-new-match-about = Kilka słów i punkty, solo lub w drużynach
setup-all-words = Wszystkie
setup-until-ended = Do przerwania
setup-players = Gracze lub drużyny
setup-name = Imię { $number }
setup-start = Zacznij mecz
setup-duel-about = Na zmianę zadawajcie sobie słowa.
setup-duel-start = Zacznij pojedynek

intro-title = Udostępniona lista
intro-start = Start
between-finish = Zobacz wyniki
between-end = Zakończ mecz
between-end-question = Zakończyć mecz teraz?
between-end-warning = Potem nie da się go wznowić. Jeśli chcesz dokończyć później, przejdź do menu.
between-end-confirm = Zakończ
set-word-heading = { $name }, zadaj słowo
set-word-look-away = { $name }, nie patrz!
set-word-secret = Tajne słowo lub wyrażenie
set-word-show = Pokazuj słowo podczas pisania
set-word-pass = Teraz { $name }
finish-standings = Tabela
finish-words = Słowa
finish-guesser = zgaduje: { $name }
finish-csv = Pobierz jako CSV

hand-in-offer = Oddaj
hand-in-heading = Oddaj swój wynik
hand-in-name = Twoje imię
hand-in-nameless = Najpierw wpisz imię, żeby było wiadomo, czyj to wynik.
hand-in-link = Link do wyniku
hand-in-code = Kod wyniku
hand-in-copied = Skopiowano. Wklej do wiadomości.

page-class-report = Raport klasy
page-class-report-about = Zbierz wyniki z udostępnionej listy
class-empty = Nie ma jeszcze wyników.
class-add-heading = Dodaj wyniki
class-add-about = Otwórz każdy link do wyniku, wklej tekst z kodami albo upuść tu wiadomości lub arkusz z formularza. Nic nie opuszcza tego urządzenia.
class-text = Tekst z kodami wyników
class-add = Dodaj do raportu
class-pick = Wybierz pliki
class-too-large = Tekst jest większy niż { NUMBER($megabytes, useGrouping: 0) } MB.
class-unsaved = Te wyniki znikną po zamknięciu strony. { $cause }
class-remarks = Uwagi
class-players = Gracze
class-words = Słowa, od najtrudniejszych
class-cheating = Każdy wynik jest odtwarzany ruch po ruchu, ale uparty uczeń może oszukać: link zawiera słowa, a listę można rozegrać ponownie. Używaj tego do ćwiczeń, nie do oceniania.

more-together = Gra razem
more-for-teachers = Dla nauczycieli
more-to-play = Więcej gier
more-your-rounds = Twoje rundy
page-challenge-about = Wyślij słowo jako link lub zagraj z kodu
page-duel = Pojedynek
page-duel-about = Dwie osoby na zmianę na jednym urządzeniu
page-lists = Twoje listy słów
page-lists-about = Wklej lub upuść własne słowa
page-practice-about = Wracają słowa, które cię pokonały
page-past-puzzles = Dawne zagadki
page-past-puzzles-about = Słowo dnia z dowolnej daty
page-guess = Komputer zgaduje
page-guess-about = Ty wymyślasz słowo
page-solve = Rozwiąż wzorzec
page-solve-about = Najlepsza litera w każdej sytuacji
page-statistics = Statystyki
page-statistics-about = Wygrane, serie i błędy
page-history = Historia
page-history-about = Wznów lub przeanalizuj rundę albo mecz
page-data = Zapisane dane
page-data-about = Eksport, import lub usuwanie
more-credits = Autorzy i licencje

settings-any = Dowolnie
settings-words = Słowa
settings-source = Język lub lista
settings-category = Kategoria
settings-level = Poziom
settings-shortest = Długość od
settings-longest = Długość do
settings-add-list = Dodaj własną listę
settings-rules = Zasady
settings-capitals = Wielkie litery
settings-usual-keys = Zwykły układ klawiszy
settings-usual-keys-hint = Jak na klawiaturze dla języka słów, na przykład QWERTY.
settings-own-list = Twoja lista: { $title }
settings-level-name =
    { $level ->
        [easy] Łatwy
        [normal] Średni
       *[hard] Trudny
    }
settings-word-count =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } słowo do losowania
        [few] { NUMBER($count, useGrouping: 0) } słowa do losowania
        [many] { NUMBER($count, useGrouping: 0) } słów do losowania
       *[other] { NUMBER($count, useGrouping: 0) } słów do losowania
    }

send-heading = Zadaj komuś słowo
send-word = Słowo lub wyrażenie
send-clue = Podpowiedź (opcjonalnie)
field-language = Język
send-make = Utwórz link
send-received = Masz wyzwanie od kogoś?
send-received-code = Kod lub link do gry
send-received-play = Zagraj
send-own-language = Wybór gracza
send-ready = Gotowe do wysłania
send-link = Link
send-code = Kod
send-copy = Kopiuj link
send-qr = Kod QR linku
send-qr-too-long = Ten link jest za długi na kod QR. Wyślij sam link.
send-try = Wypróbuj
homework-set = Zadaj pracę domową
homework-about = Wyślij listę jako link i odbierz wyniki
homework-choose = Wybierz listę i wyślij klasie link do niej.
send-list-about = Kto otworzy link, zagra z tą listą na tych zasadach.
send-list-results = Wyniki zbiera raport klasy.

lists-play = Graj
lists-share = Wyślij
lists-delete = Usuń
lists-delete-confirm = Usuń listę
lists-play-named = Graj: { $title }
lists-share-named = Wyślij: { $title }
lists-delete-named = Usuń: { $title }
lists-delete-question = Usunąć „{ $title }”?
lists-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } słowo · { $language }
        [few] { NUMBER($count, useGrouping: 0) } słowa · { $language }
        [many] { NUMBER($count, useGrouping: 0) } słów · { $language }
       *[other] { NUMBER($count, useGrouping: 0) } słów · { $language }
    }
lists-saved = Zapisano „{ $title }”.
lists-unsaved = Lista „{ $title }” zniknie po zamknięciu strony. { $cause }
lists-may-vanish = Przeglądarka może usunąć te listy. Safari to robi, jeśli używasz go przez siedem dni, nie zaglądając tutaj.
lists-export-copy = Wyeksportuj kopię, aby ją zachować.
lists-deleted = Usunięto „{ $title }”.

new-list-unreadable = Nie można odczytać pliku. Czy to folder?
new-list-heading = Dodaj listę
new-list-about = Wklej słowa, wybierz plik lub upuść go tutaj: zwykły tekst, arkusz, dokument Worda, fiszki z Anki lub Quizleta, JSON albo KVTML. Nic nie opuszcza tego urządzenia.
new-list-words = Słowa, po jednym w wierszu
new-list-preview = Podgląd
new-list-pick = Wybierz plik
new-list-reading = Odczytywanie…
new-list-taken = Przyjęte
new-list-skipped = Pominięte
new-list-name = Nazwa listy
new-list-default-name = Moja lista
new-list-save = Zapisz listę
new-list-reason = Powód
new-list-example =
    wydra - Pływa na grzbiecie
    borsuk - Kopie nory
new-list-more = i jeszcze { NUMBER($count, useGrouping: 0) }
new-list-counts =
    { $count ->
        [one] Przyjęto { NUMBER($count, useGrouping: 0) } słowo, pominięto { NUMBER($skipped, useGrouping: 0) }
        [few] Przyjęto { NUMBER($count, useGrouping: 0) } słowa, pominięto { NUMBER($skipped, useGrouping: 0) }
        [many] Przyjęto { NUMBER($count, useGrouping: 0) } słów, pominięto { NUMBER($skipped, useGrouping: 0) }
       *[other] Przyjęto { NUMBER($count, useGrouping: 0) } słów, pominięto { NUMBER($skipped, useGrouping: 0) }
    }
new-list-file-fault = { $name }: { $cause }
new-list-empty = Najpierw wpisz lub wklej kilka słów.

past-heading = Ostatnie cztery tygodnie
past-other-date = Inna data
past-play = Zagraj w ten dzień
past-day =
    { $outcome ->
        [won] { DATETIME($day, month: "long", day: "numeric") }, wygrana
        [lost] { DATETIME($day, month: "long", day: "numeric") }, przegrana
        [unfinished] { DATETIME($day, month: "long", day: "numeric") }, w toku
       *[none] { DATETIME($day, month: "long", day: "numeric") }, nierozegrana
    }
past-month = { DATETIME($day, month: "short") }
past-streak =
    { $count ->
        [one] Seria: { NUMBER($count, useGrouping: 0) } dzień.
        [few] Seria: { NUMBER($count, useGrouping: 0) } dni.
        [many] Seria: { NUMBER($count, useGrouping: 0) } dni.
       *[other] Seria: { NUMBER($count, useGrouping: 0) } dni.
    }
past-best-streak =
    { $count ->
        [one] Rekord: { NUMBER($count, useGrouping: 0) } dzień.
        [few] Rekord: { NUMBER($count, useGrouping: 0) } dni.
        [many] Rekord: { NUMBER($count, useGrouping: 0) } dni.
       *[other] Rekord: { NUMBER($count, useGrouping: 0) } dni.
    }

figure-win-rate = Skuteczność
figure-best-streak = Rekord serii
chart-empty = Dokończ rundę, a jej wynik pojawi się tutaj.
chart-misses =
    { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
        [many] { $count } błędów
       *[other] { $count } błędów
    }
chart-wins =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } wygrana
        [few] { NUMBER($count, useGrouping: 0) } wygrane
        [many] { NUMBER($count, useGrouping: 0) } wygranych
       *[other] { NUMBER($count, useGrouping: 0) } wygranych
    }
chart-won-of = { NUMBER($won, useGrouping: 0) } z { NUMBER($played, useGrouping: 0) }

rounds-outcome =
    { $outcome ->
        [won] Wygrana
        [lost] Przegrana
       *[unfinished] W toku
    }
rounds-outcome-helped =
    { $outcome ->
        [won] Wygrana z pomocą
        [lost] Przegrana z pomocą
       *[unfinished] W toku, z pomocą
    }
rounds-misses = błędy: { $misses }/{ $maxMisses }
rounds-mode =
    { $mode ->
        [practice] trening
        [daily] zagadka dnia
        [challenge] wyzwanie
        [duel] pojedynek
       *[word] słowo
    }
rounds-resume-named = Wznów: { $pattern }
rounds-review-named = Analiza: { $word }
rounds-list = Rundy
matches-list = Mecze
matches-older = Pokaż starsze mecze
matches-finished = Zakończony
matches-report = Raport
matches-report-named = Raport: { $title }
matches-resume-named = Wznów: { $title }
rounds-older = Pokaż starsze rundy
rounds-all-shown = To już wszystko

data-checking = Sprawdzanie rund
data-saving = Zapisywanie rund
data-adding-up = Liczenie statystyk
data-exporting = Eksportowanie rund
data-reading = Odczytywanie pliku
data-move = Przenieś swoje rundy
data-move-about = Plik zawiera twoje rundy, listy słów, klasy i ustawienia. Działa w innej przeglądarce i w aplikacji terminalowej.
data-export = Eksportuj
data-import = Importuj
data-device = Na tym urządzeniu
data-device-about = Rundy, mecze, listy słów, ustawienia i raport klasy zostają w tej przeglądarce. Nic nie jest nigdzie wysyłane.
data-save = Zapisuj moje rundy
data-save-hint = Gdy to wyłączysz, nowe rundy znikną po zamknięciu strony.
data-saving-off = Zapisywanie jest wyłączone, więc Historia i eksport obejmują tylko rundy z tej wizyty. Wcześniej zapisane wrócą po jego włączeniu.
data-imported-unsaved = Znikną po zamknięciu tej strony.
data-erase = Usuń wszystko
data-erase-question = Usunąć wszystko?
data-erase-warning = Znikną wszystkie zapisane rundy, mecze, listy słów i ustawienia, a także raport klasy. Tego nie można cofnąć.
data-erase-keep = Zachowaj moje listy słów, klasy i ustawienia
data-erase-confirm = Usuń
data-rounds-erased = Usunięto wszystkie rundy.
data-all-erased = Usunięto wszystko.
data-file-too-large = Plik { $name } jest większy niż { NUMBER($megabytes, useGrouping: 0) } MB.
