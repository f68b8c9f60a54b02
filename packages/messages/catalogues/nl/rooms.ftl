room-title = Kamer { $code }
rule-advance = Seconden tot het volgende woord
rule-advance-unset = met de hand
room-mode =
    { $mode ->
        [together] Samen: één bord, en de spelers raden om de beurt.
        [duel] Duel: de spelers kiezen om de beurt het woord voor de anderen.
       *[race] Race: iedereen raadt hetzelfde woord op een eigen bord.
    }
room-welcome = Je doet mee, { $name }. De spelleider start het spel.
room-players =
    { $count ->
        [0] Er doet nog niemand mee.
        [one] { $count } speler: { $names }
       *[other] { $count } spelers: { $names }
    }
room-is-locked = De kamer is op slot.
room-is-open = De kamer is open.
room-your-turn = Jij bent aan de beurt.
room-set-word = Kies een woord voor de anderen.
room-is-setting = { $name } kiest een woord.
room-others-guess = De anderen raden jouw woord.
room-watching = { $name } raadt jouw woord.
room-wait-for-others = Je ziet het woord zodra iedereen klaar is.
room-wait-for-host = De spelleider start het volgende woord.
room-next-soon = Het volgende woord komt vanzelf na { $seconds } s.
room-word-was = Het woord was ‘{ $word }’.
room-finished = De wedstrijd is voorbij.
room-paused = De spelleider heeft het spel gepauzeerd.
room-unattended = Het spel staat op pauze tot de spelleider terug is.
room-goes-on = Het spel gaat verder.
room-awaited = Wachten op: { $names }
room-late = later ingestapt
room-choose = Andere woorden of regels
room-list-cut = De lijst heeft { $count } items. Een kamer neemt er willekeurig { $max }.
room-move = Leiden vanaf een ander apparaat
room-move-how = Wie deze link opent, is de spelleider. Laat hem dus niet op de beamer zien.
room-asked = De spelleider is gevraagd je binnen te laten. Wacht even.
room-ask =
    { $about ->
        [seat] { $name } wil terug naar de eigen plek.
        [removed] { $name } is verwijderd en wil terugkomen.
       *[name] { $name } wil meedoen.
    }
room-ask-hidden = Iemand wil meedoen.
room-admit = Toelaten
room-refuse = Weigeren
room-connection-lost = De verbinding is weg. Opnieuw proberen…
room-connection-back = De verbinding is terug.
room-progress =
    { $state ->
        [won] geraden
        [lost] klaar
        [away] weg
       *[unfinished] gevonden: { $found }, fouten: { $misses }
    }
column-rank = Plaats

room-code-line = Kamercode: { $code }
room-join-at = Doe mee op { $link }
room-returned = Je bent terug in je kamer.
room-host-words = Typ start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock of end.
room-host-next = Typ next voor het volgende woord, of end.
room-host-again = Typ again om opnieuw te spelen, of end om de kamer te sluiten.
room-ask-how = Typ admit { $name } of refuse { $name }.
room-host-other = Typ words BESTAND, of host met zijn opties, voor een ander spel met dezelfde plekken.
room-words-kept = De wedstrijd gaat door met de woorden waarmee hij begon. Daarna kun je de lijst opnieuw kiezen.
room-word-prompt = Woord (verborgen):{" "}
room-remove-title = Speler verwijderen
room-end-title = Wedstrijd nu stoppen?
room-end-no = Doorspelen
room-end-yes = Stop de wedstrijd
key-room-remove = verwijder
key-room-lock = op slot
key-room-unlock = van slot
key-room-skip = woord overslaan
key-room-pass = beurt doorgeven
key-room-pause = pauze
key-room-answer = antwoorden
key-room-choose = andere woorden
key-room-move = ander apparaat
key-room-host = leiden
key-room-close = kamer sluiten
key-room-leave = weggaan
room-how-to-return = Met dezelfde opdracht kom je terug op je plaats in kamer { $code }.
room-seat-not-kept = Je plaats kon niet worden opgeslagen, dus als je weggaat kun je niet terug.
room-right-to-left = Dit woord schrijf je van rechts naar links. Voeg --plain toe aan dezelfde opdracht om het te spelen.
room-needs-option = { $command } heeft --{ $name } nodig. Zie hangman { $command } --help.
room-needs-server = { $command } heeft --server nodig, met het adres dat "hangman serve" toont.
room-wrong-server = De server moet een webadres zijn zoals http://localhost:4265, niet ‘{ $given }’.
serve-address-refused = Het adres ‘{ $given }’ is niet van deze computer. Kies een ander met --host.
serve-redis-unreachable = Redis is niet bereikbaar op het adres dat bij --redis is opgegeven.
serve-redis-cluster = Redis Cluster wordt niet ondersteund. Geef bij --redis één enkele Redis op.
serve-redis-refused = Redis weigert wat de server nodig heeft: { $cause }
serve-folder-taken = Een andere server gebruikt deze map. Stop die, of geef deze een eigen HANGMAN_HOME.
serve-cannot-save = Er kan niets worden opgeslagen, dus pogingen worden geweigerd: { $cause }
serve-saves-again = Opslaan werkt weer.
serve-redis-wrong = --redis moet een adres zijn zoals redis://localhost:6379.
serve-only-here = Alleen deze computer kan erbij. Voeg voor telefoons --host 0.0.0.0 toe.
serve-for-phones = Telefoons op hetzelfde netwerk kunnen dit openen:
serve-how-to-host = Open het adres in een browser om een kamer te openen, of geef het aan hangman host --server.

room-host-stays = De spelleider kan niet worden verwijderd.
room-too-empty =
    { $needed ->
        [one] Het spel heeft { $needed } speler nodig. Wacht tot er iemand meedoet.
       *[other] Het spel heeft { $needed } spelers nodig. Wacht tot er iemand meedoet.
    }
room-name-empty = Geef een naam op.
room-name-taken = De naam ‘{ $name }’ is bezet. Kies een andere.
room-unfit-text = Dat is niet geschikt voor een klas.
room-locked = De spelleider heeft deze kamer op slot gedaan.
room-full = De kamer is vol. Er passen { $max } spelers in.
room-unknown = Er is geen kamer met de code ‘{ $code }’. Vraag het na bij de spelleider.
room-no-seat = Je hebt geen plaats in kamer { $code }. Doe mee met een naam.
room-no-such-name = Niemand hier heet ‘{ $name }’.
room-end-first = Beëindig eerst deze wedstrijd.
room-no-such-ask = Niemand met de naam ‘{ $name }’ vraagt om een plek.
room-not-admitted = De spelleider heeft je niet binnengelaten.
room-not-your-turn = Je bent niet aan de beurt. Nu mag { $name }.
room-no-board = Je hebt nu geen woord om te raden.
room-no-giving-up = Het bord is van iedereen, dus één speler kan niet opgeven.
room-too-late = Dat woord is voorbij, dus je poging telt niet.
room-host-only = Dat kan alleen de spelleider.
room-no-evil = In een kamer kun je niet tegen de gemene spelleider spelen.
room-list-too-big = De lijst is te groot voor een kamer. De limiet is { $max } kB.
room-needs-key = Deze server opent alleen kamers voor wie de spelleiderssleutel heeft.
room-too-fast = Dat ging te snel. Wacht even.
room-too-many-tries = Er zijn te veel pogingen gedaan vanaf je netwerk. Wacht een minuut.
room-server-full = De server heeft geen plek voor meer kamers. Probeer het later opnieuw.
room-bad-message = De server begreep het bericht niet.
room-other-version = De server draait een andere versie van Galgje. Herlaad de pagina of werk het spel bij.

room-unreachable = De server is niet bereikbaar. Controleer het adres en je verbinding.
room-not-sent = Er is geen verbinding, dus dat is niet verstuurd.
room-no-answer = De server gaf geen antwoord. Op het bord zie je straks of het is meegeteld.
room-not-saved = De server kan nu niet opslaan. Probeer het zo opnieuw.
room-damaged = Het logboek van de kamer is beschadigd, dus de kamer kan niet verder.
room-worn-out = Er passen geen zetten meer in deze kamer. Open een nieuwe.
room-gone = De kamer bestaat niet meer.
room-expired = De kamer is gesloten omdat er niets gebeurde.
room-closed = De spelleider heeft de kamer gesloten.
room-removed = De spelleider heeft je uit de kamer verwijderd.
room-seat-moved = De spelleider heeft je plek aan een ander apparaat gegeven.
room-report-not-kept = Het verslag kon niet op dit apparaat worden bewaard.
room-report-only = { $id } is in een kamer gespeeld, en alleen het verslag is bewaard.
room-seat-elsewhere = Je plaats is op te veel andere plekken geopend.
