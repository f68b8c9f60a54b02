label-word = Wort:
label-misses = Fehler:
label-guess = Raten:
label-clue = Hinweis:
label-topic = Thema:
choice-prompt = Deine Wahl:{" "}
wrong-choice = Das steht nicht zur Wahl. Bitte wähle 1, 2 oder 3.
choose-a-number = Bitte wähle 1, 2 oder 3.
length-question = Wie viele Buchstaben soll das Wort haben?
length-prompt = Wortlänge ({ $lengths }):{" "}

typed-yes = ja
typed-no = nein
typed-undo = zurück
typed-end = ende

mystery-welcome =
    { $count ->
        [one] Willkommen bei Galgenmännchen. Du hast { $count } Chance, das Geheimwort zu erraten.
       *[other] Willkommen bei Galgenmännchen. Du hast { $count } Chancen, das Geheimwort zu erraten.
    }
mystery-prompt = Wähle einen Buchstaben -->{" "}
mystery-guessed = Geratene Buchstaben: { $letters }
mystery-repeated = „{ $input }“ hast du leider schon geraten
mystery-not-a-letter = „{ $input }“ ist kein gültiger Buchstabe
mystery-several-letters = „{ $input }“ hat mehr als einen Buchstaben.
mystery-won = Glückwunsch. Du hast es geschafft!
mystery-lost = Schade. Du bist raus.
mystery-word = Das Geheimwort war „{ $word }“.

detailed-prompt = Rate einen Buchstaben:{" "}
detailed-hit = Gut!
detailed-miss = Leider nein!
detailed-correct = Richtige Buchstaben: [{ $letters }]
detailed-incorrect = Falsche Buchstaben: [{ $letters }]
detailed-chances = Chancen: { $misses }/{ $maxMisses } (noch { $chancesLeft })
detailed-won = Geschafft!  Gut gemacht!
detailed-lost = Verloren!  Das richtige Wort war: { $word }

next-prompt = Drück Enter für das nächste Wort:{" "}
press-enter = Dieses Wort ist vorbei. Eine leere Zeile führt zum nächsten, „ende“ beendet die Partie.
retry-how = Nicht erratene Wörter wiederholen: hangman match --retry
duel-look-away = { $name }, schau weg. Nur Enter beendet das Duell.
duel-clue-how = Für einen Hinweis drück nach dem Wort Tab und tippe ihn ein.
duel-prompt = { $name }, gib ein Wort vor (verborgen):{" "}
duel-over = Das Duell ist vorbei.
clue-question = Gib einen Hinweis ein oder drück nur Enter.
clue-prompt = Hinweis:{" "}
column-for = Für
result-code-how = Schick diesen Ergebniscode der Person, von der die Wörter stammen:
hand-in-open =
    { $way ->
        [box] Öffne zum Abgeben auf { $name } diesen Link und drück „Abgeben“:
        [form] Öffne zum Abgeben dieses Formular auf { $name } und sende es ab:
       *[mail] Öffne zum Abgeben diese E-Mail an { $name } und sende sie ab:
    }
hand-in-or-code = Oder schick diesen Ergebniscode der Person, von der die Wörter stammen:
name-how = Damit dein Name darin steht, öffne die Challenge noch einmal mit --name NAME.
name-question = Wessen Ergebnis ist das?
name-kept = Das ist das Ergebnis von { $name }. Nur Enter behält den Namen.
name-prompt = Dein Name:{" "}
report-unfinished = offen
report-hardest = Schwerste Wörter zuerst

shape-question = Denk dir ein Wort aus und nenn mir seine Länge.
shape-phrase = Bei mehreren Wörtern jede Länge: 3 5.
shape-prompt = Buchstaben:{" "}
places-how = Tippe die Stellen von „{ $letter }“ (etwa 1 3), nein oder zurück.
finish-prompt = Drück Enter zum Beenden oder tippe zurück:{" "}
guessing-misses =
    { $misses ->
        [0] keine ({ $misses }/{ $maxMisses })
       *[other] { $missed } ({ $misses }/{ $maxMisses })
    }

review-line = Schritt { $index } von { $last }: { $event }
review-word = Das Wort war: { $word }
review-prompt = [Enter] weiter, [b] zurück, [q] Ende:{" "}
review-caption = Rückblick · Schritt { $index } von { $last }
review-ending = Das Wort war: { $word }. { $verdict }

screen-title = Galgenmännchen
screen-more = mehr
screen-right-to-left = Das Vollbild kann kein Wort darstellen, das von rechts nach links läuft. Es geht in der Web-App und Zeile für Zeile: { $command }
title-options = Optionen
title-statistics = Statistik
title-history = Verlauf
title-teachers = Für Lehrkräfte
options-not-saved = Diese Wahl gilt nur bis zum Beenden. { $problem }
options-set-aside = Deine gespeicherte Wortauswahl wird vorerst nicht verwendet. { $problem }
paste-not-played = Eingefügter Text wird nicht gespielt. Drück = und füg ihn noch einmal ein, um ihn als ganze Lösung zu versuchen.
copied-maybe = Kopiert, falls dein Terminal das erlaubt. Der Text wird auch beim Beenden ausgegeben.

key-options = Optionen
key-resume = fortsetzen
round-waiting = Eine Runde ist offen
give-up-prompt = Tippe ja, um aufzugeben:{" "}
key-match = Partie
key-teams = zwei Teams
key-daily = Tagesrätsel
key-practice = üben
key-stats = Statistik
key-history = Verlauf
key-challenge = Challenge
key-duel = Duell
key-guessing = Computer rät
key-teachers = für Lehrkräfte
key-languages = en/de/es/…
key-start = Spiel starten
key-menu = Menü
key-guess = raten
key-answer = lösen
key-clue = Hinweis
key-advice = Tipp
key-next-letter = nächster Buchstabe
key-hear = anhören
key-cover = abdecken
key-give-up = aufgeben
key-try-answer = Lösung prüfen
key-letters = zu den Buchstaben
key-review = Rückblick
key-copy-result = kopieren
key-result-code = Ergebniscode
key-begin = Start
key-go-on = weiter
key-end-match = aufhören
key-hand-in = abgeben
key-missed = verlorene Wörter wiederholen
key-again = noch mal
key-add-clue = Hinweis dazu
key-back = zurück
key-next = weiter
key-leave = verlassen
key-done = fertig
key-move = bewegen
key-choose = wählen
key-change = ändern
key-open = ansehen/fortsetzen

form-start = Start
form-words = Wörter
form-language = Sprache
form-category = Kategorie
form-level = Stufe
form-length = Länge
form-players = Wer spielt
form-on = an
form-off = aus
form-any = egal
form-ask = fragen
form-built-in = eingebaut
form-one-word = Wort
form-usual-words = 10 oder ganze Liste
form-until-ended = bis ihr aufhört
form-alone = nur ich
form-no-names = zwei, ohne Namen
list-question = Tippe den Pfad deiner eigenen Liste.
list-kinds = Es kann reiner Text, eine Tabelle, ein Word-Dokument oder ein Satz Lernkarten sein.
list-built-in-how = Nur Enter wählt die eingebauten Wörter.
file-prompt = Datei:{" "}
players-question = Nenne { $min } bis { $max } Personen oder Teams, mit Kommas dazwischen.
duel-players-question = Nenne beide Namen, mit einem Komma dazwischen.
players-prompt = Namen:{" "}

challenge-play = Code oder Link spielen
challenge-set = Jemandem ein Wort vorgeben
challenge-results = Ergebniscodes lesen
code-question = Füg den Code oder den ganzen Link ein.
code-prompt = Code:{" "}
challenge-question = Gib jemandem ein Wort oder einen Ausdruck vor. Gespielt wird mit deinen aktuellen Optionen.
challenge-send = Verschick diesen Code:
challenge-either-app = Er funktioniert in beiden Apps.
challenge-on-exit = Deine Challenge: hangman --code { $code }
results-question = Tippe den Pfad einer Datei mit Ergebniscodes oder füg sie in einer Zeile ein.
results-prompt = Ergebnisse:{" "}

teach-list = Eigene Wortliste verwenden
teach-homework = Hausaufgabe stellen
teach-room = Live mit einer Klasse spielen
homework-make = Code erstellen
homework-how = Schick diesen Code an deine Klasse. Er läuft in beiden Apps und gibt am Ende allen einen Ergebniscode zum Abgeben.
teach-room-serve = Starte einen Server in einem anderen Terminal. Er zeigt eine Adresse und einen QR-Code für Handys.
teach-room-host = Öffne diese Adresse im Browser, um einen Raum zu leiten, oder leite ihn im Terminal:
