room-title = Pokój { $code }
rule-advance = Sekundy do następnego słowa
rule-advance-unset = ręcznie
room-mode =
    { $mode ->
        [together] Razem: jedna plansza, gracze zgadują po kolei.
        [duel] Pojedynek: gracze po kolei zadają słowo pozostałym.
       *[race] Wyścig: każdy zgaduje to samo słowo na własnej planszy.
    }
room-welcome = Jesteś w grze, { $name }. Gospodarz zaraz zacznie.
room-players =
    { $count ->
        [0] Nikt jeszcze nie dołączył.
        [one] { $count } gracz: { $names }
        [few] { $count } graczy: { $names }
        [many] { $count } graczy: { $names }
       *[other] { $count } graczy: { $names }
    }
room-is-locked = Pokój jest zablokowany.
room-is-open = Pokój jest otwarty.
room-your-turn = Twoja kolej.
room-set-word = Zadaj słowo pozostałym.
room-is-setting = { $name } zadaje słowo.
room-others-guess = Pozostali zgadują twoje słowo.
room-watching = { $name } odgaduje twoje słowo.
room-wait-for-others = Słowo pojawi się, gdy wszyscy skończą.
room-wait-for-host = Gospodarz rozpocznie następne słowo.
room-next-soon = Następne słowo pojawi się samo po { $seconds } s.
room-word-was = Szukane słowo to „{ $word }”.
room-finished = Mecz się skończył.
room-paused = Gospodarz wstrzymał grę.
room-unattended = Gra jest wstrzymana do powrotu gospodarza.
room-goes-on = Gra toczy się dalej.
room-awaited = Czekamy na: { $names }
room-late = późne dołączenie
room-choose = Inne słowa lub zasady
room-list-cut = Liczba haseł na liście: { $count }. Pokój bierze losowo { $max } z nich.
room-move = Prowadź z innego urządzenia
room-move-how = Kto otworzy ten link, będzie gospodarzem, więc nie pokazuj go na rzutniku.
room-asked = Gospodarz dostał prośbę, by cię wpuścić. Poczekaj chwilę.
room-ask =
    { $about ->
        [seat] { $name } prosi o powrót na swoje miejsce.
        [removed] { $name } prosi o powrót po usunięciu.
       *[name] { $name } prosi o dołączenie.
    }
room-ask-hidden = Ktoś prosi o dołączenie.
room-admit = Wpuść
room-refuse = Odmów
room-connection-lost = Utracono połączenie. Ponawiam próbę…
room-connection-back = Połączenie wróciło.
room-progress =
    { $state ->
        [won] odgadnięte
        [lost] koniec
        [away] poza grą
       *[unfinished] trafione: { $found }, błędy: { $misses }
    }
column-rank = Miejsce

room-code-line = Kod pokoju: { $code }
room-join-at = Dołącz: { $link }
room-returned = Jesteś z powrotem w swoim pokoju.
room-host-words = Wpisz start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock lub end.
room-host-next = Wpisz next, aby przejść do następnego słowa, albo end.
room-host-again = Wpisz again, aby zagrać ponownie, albo end, aby zamknąć pokój.
room-ask-how = Wpisz admit { $name } lub refuse { $name }.
room-host-other = Aby zagrać w coś innego na tych samych miejscach, wpisz words PLIK albo host z opcjami.
room-words-kept = Mecz trwa dalej ze słowami, z którymi się zaczął. Po nim można wybrać listę od nowa.
room-word-prompt = Słowo (ukryte):{" "}
room-remove-title = Usuń gracza
room-end-title = Zakończyć mecz teraz?
room-end-no = Graj dalej
room-end-yes = Zakończ mecz
key-room-remove = usuń
key-room-lock = zablokuj
key-room-unlock = odblokuj
key-room-skip = pomiń słowo
key-room-pass = przekaż kolejkę
key-room-pause = pauza
key-room-answer = odpowiedz
key-room-choose = inne słowa
key-room-move = inne urządzenie
key-room-host = prowadź
key-room-close = zamknij pokój
key-room-leave = wyjdź
room-how-to-return = Tym samym poleceniem wrócisz na swoje miejsce w pokoju { $code }.
room-seat-not-kept = Nie udało się zapisać twojego miejsca, więc po wyjściu na nie nie wrócisz.
room-right-to-left = To słowo pisze się od prawej do lewej. Aby zagrać, dodaj --plain do tego samego polecenia.
room-needs-option = { $command } wymaga --{ $name }. Zobacz hangman { $command } --help.
room-needs-server = { $command } wymaga --server z adresem, który wypisuje „hangman serve”.
room-wrong-server = Serwer musi być adresem takim jak http://localhost:4265, a nie „{ $given }”.
serve-address-refused = Adres „{ $given }” nie należy do tego komputera. Wybierz inny opcją --host.
serve-redis-unreachable = Nie można połączyć się z bazą Redis pod adresem podanym w --redis.
serve-redis-cluster = Redis Cluster nie jest obsługiwany. Podaj w --redis pojedynczą bazę Redis.
serve-redis-refused = Redis odmawia tego, czego potrzebuje serwer: { $cause }
serve-folder-taken = Z tego folderu korzysta inny serwer. Zatrzymaj go albo ustaw temu osobny HANGMAN_HOME.
serve-cannot-save = Nie można niczego zapisać, więc próby są odrzucane: { $cause }
serve-saves-again = Zapisywanie znów działa.
serve-redis-wrong = --redis przyjmuje adres taki jak redis://localhost:6379.
serve-only-here = Dostęp ma tylko ten komputer. Dla telefonów dodaj --host 0.0.0.0.
serve-for-phones = Telefony w tej samej sieci mogą otworzyć:
serve-how-to-host = Aby założyć pokój, otwórz adres w przeglądarce albo podaj go w hangman host --server.

room-host-stays = Nie można usunąć gospodarza.
room-too-empty =
    { $needed ->
        [one] Gra wymaga { $needed } gracza. Poczekaj, aż ktoś dołączy.
        [few] Gra wymaga { $needed } graczy. Poczekaj, aż ktoś dołączy.
        [many] Gra wymaga { $needed } graczy. Poczekaj, aż ktoś dołączy.
       *[other] Gra wymaga { $needed } graczy. Poczekaj, aż ktoś dołączy.
    }
room-name-empty = Podaj imię.
room-name-taken = Imię „{ $name }” jest zajęte. Wybierz inne.
room-unfit-text = Tego nie można pokazać klasie.
room-locked = Gospodarz zablokował ten pokój.
room-full =
    { $max ->
        [one] Pokój jest pełny. Mieści { $max } gracza.
        [few] Pokój jest pełny. Mieści { $max } graczy.
        [many] Pokój jest pełny. Mieści { $max } graczy.
       *[other] Pokój jest pełny. Mieści { $max } graczy.
    }
room-unknown = Nie ma pokoju o kodzie „{ $code }”. Sprawdź go u gospodarza.
room-no-seat = Nie masz miejsca w pokoju { $code }. Dołącz, podając imię.
room-no-such-name = Nikt tu nie nazywa się „{ $name }”.
room-end-first = Najpierw zakończ ten mecz.
room-no-such-ask = Nikt o imieniu „{ $name }” nie prosi o miejsce.
room-not-admitted = Gospodarz cię nie wpuścił.
room-not-your-turn = To nie twoja kolej. Teraz gra { $name }.
room-no-board = Nie masz teraz słowa do zgadywania.
room-no-giving-up = Plansza jest wspólna, więc jedna osoba nie może się poddać.
room-too-late = To słowo już się skończyło, więc twoja próba się nie liczy.
room-host-only = Może to zrobić tylko gospodarz.
room-no-evil = W pokoju nie można grać z chytrym gospodarzem.
room-list-too-big = Lista jest za duża dla pokoju. Limit to { $max } kB.
room-needs-key = Ten serwer otwiera pokoje tylko osobom z kluczem gospodarza.
room-too-fast = Za szybko. Poczekaj chwilę.
room-too-many-tries = Z twojej sieci było zbyt wiele prób. Poczekaj minutę.
room-server-full = Serwer nie pomieści więcej pokoi. Spróbuj później.
room-bad-message = Serwer nie zrozumiał wiadomości.
room-other-version = Na serwerze działa inna wersja Wisielca. Odśwież stronę lub zaktualizuj grę.

room-unreachable = Nie można połączyć się z serwerem. Sprawdź adres i połączenie.
room-not-sent = Brak połączenia, więc nic nie wysłano.
room-no-answer = Serwer nie odpowiedział. Plansza pokaże, czy ruch się liczy.
room-not-saved = Serwer nie może teraz zapisywać. Spróbuj za chwilę.
room-damaged = Dziennik pokoju jest uszkodzony, więc nie można grać dalej.
room-worn-out = Pokój nie pomieści więcej ruchów. Otwórz nowy.
room-gone = Ten pokój już nie istnieje.
room-expired = Pokój zamknięto, bo nic się w nim nie działo.
room-closed = Gospodarz zamknął pokój.
room-removed = Gospodarz usunął cię z pokoju.
room-seat-moved = Gospodarz przekazał twoje miejsce innemu urządzeniu.
room-report-not-kept = Nie udało się zapisać raportu na tym urządzeniu.
room-report-only = { $id } rozegrano w pokoju i zapisany jest tylko raport.
room-seat-elsewhere = Twoje miejsce jest otwarte w zbyt wielu innych oknach.
