live-join-about = Wpisz kod, który pokazuje gospodarz.
live-code = Kod pokoju
live-code-empty = Podaj kod pokoju.
live-name = Twoje imię
live-join-confirm = Dołącz
live-connecting = Łączenie…
live-who-plays = Kto gra?
live-not-me = Nie jestem { $name }
live-return-player = Wróć do pokoju { $code } jako { $name }
live-return-host = Wróć do pokoju { $code } jako gospodarz
live-join-another = Dołącz do innego pokoju
live-needs-server = Pokoje wymagają serwera, a ta strona go nie ma. Poproś gospodarza o link do pokoju albo uruchom serwer poleceniem „hangman serve”.
live-seat-not-kept = Ta przeglądarka nie może zapisać twojego miejsca, więc nie odświeżaj ani nie zamykaj tej strony.

live-host = Załóż pokój
live-host-about = Klasa lub znajomi grają na żywo, każdy na swoim urządzeniu.
live-mode = Gra
live-mode-name =
    { $mode ->
        [together] Razem
        [duel] Pojedynek
       *[race] Wyścig
    }
live-one-each = Po jednym
live-host-plays = Ja też gram
live-host-key = Klucz gospodarza
live-open = Otwórz pokój

live-go-to = Otwórz ten adres, wybierz „Dołącz do pokoju” i wpisz kod.
live-join-short = Dołącz na { $address } z kodem { $code }
live-only-here = Ten adres działa tylko na tym komputerze, a nie na telefonach. Uruchom serwer z opcją --host 0.0.0.0 i otwórz adres, który wypisze.
live-players = Gracze
live-player-count =
    { $count ->
        [0] Nikt jeszcze nie dołączył.
        [one] Dołączył { $count } gracz.
        [few] Dołączyło { $count } graczy.
        [many] Dołączyło { $count } graczy.
       *[other] Dołączyło { $count } gracza.
    }
live-finished-count = Ukończyło: { $count } z { $total }
live-tools = Panel gospodarza
live-start = Zacznij grę
live-skip = Pomiń słowo
live-skip-turn = Pomiń kolejkę
live-pause = Pauza
live-resume = Wznów
live-see-name = Pokaż imię
live-see-link = Pokaż kod QR
live-renew = Zastosuj
live-lock = Zablokuj pokój
live-unlock = Odblokuj pokój
live-remove-who = Gracz
live-remove-confirm = Usuń
live-end-warning = Wszyscy zobaczą końcową tabelę. Pokój pozostanie otwarty.
live-close = Zamknij pokój
live-close-question = Zamknąć pokój?
live-close-warning = Wszyscy opuszczą pokój.
live-close-confirm = Zamknij

live-watching = Nie masz planszy dla tego słowa, więc tylko oglądasz.
live-set-confirm = Zadaj słowo
live-own-place = Twoje miejsce: { $rank }. Twoje punkty: { $score }.
live-podium = Podium
live-podium-place = Miejsce { $rank }
live-podium-shared = { $names } i inni
