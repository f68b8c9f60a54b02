live-join-about = Typ de code die de spelleider laat zien.
live-code = Kamercode
live-code-empty = Geef de kamercode op.
live-name = Je naam
live-join-confirm = Doe mee
live-connecting = Verbinden…
live-who-plays = Wie speelt er?
live-not-me = Ik ben niet { $name }
live-return-player = Terug naar kamer { $code } als { $name }
live-return-host = Terug naar kamer { $code } als spelleider
live-join-another = Naar een andere kamer
live-needs-server = Kamers hebben een server nodig, en deze site heeft er geen. Vraag de spelleider om de link van de kamer, of start een server met de opdracht ‘hangman serve’.
live-seat-not-kept = Deze browser kan je plaats niet bewaren, dus herlaad of sluit deze pagina niet.

live-host = Leid een kamer
live-host-about = Een klas of vrienden spelen live, ieder op een eigen apparaat.
live-mode = Spel
live-mode-name =
    { $mode ->
        [together] Samen
        [duel] Duel
       *[race] Race
    }
live-one-each = Elk één
live-host-plays = Ik speel mee
live-host-key = Spelleiderssleutel
live-open = Open de kamer

live-go-to = Open dit adres, kies ‘Doe mee in een kamer’ en typ de code.
live-join-short = Doe mee op { $address } met de code { $code }
live-only-here = Dit adres werkt alleen op deze computer, niet op telefoons. Start de server met --host 0.0.0.0 en open het adres dat hij toont.
live-players = Spelers
live-player-count =
    { $count ->
        [0] Er doet nog niemand mee.
        [one] Er doet { $count } speler mee.
       *[other] Er doen { $count } spelers mee.
    }
live-finished-count = Klaar: { $count } van { $total }
live-tools = Knoppen van de spelleider
live-start = Start het spel
live-skip = Sla woord over
live-skip-turn = Sla beurt over
live-pause = Pauze
live-resume = Hervatten
live-see-name = Naam tonen
live-see-link = QR-code tonen
live-renew = Gebruiken
live-lock = Kamer op slot
live-unlock = Kamer van slot
live-remove-who = Speler
live-remove-confirm = Verwijder
live-end-warning = Iedereen ziet dan de eindstand. De kamer blijft open.
live-close = Sluit de kamer
live-close-question = Kamer sluiten?
live-close-warning = Iedereen verlaat de kamer.
live-close-confirm = Sluiten

live-watching = Je hebt geen bord voor dit woord, dus je kijkt mee.
live-set-confirm = Kies dit woord
live-own-place = Je plaats: { $rank }. Je punten: { $score }.
live-podium = Podium
live-podium-place = Plaats { $rank }
live-podium-shared = { $names } en anderen
