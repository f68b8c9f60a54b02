nav-menu = Menü
nav-back = Zurück
nav-to-menu = Zum Menü
page-loading = Lädt…
dialog-cancel = Abbrechen
page-title = { $title } · Galgenmännchen
page-description = Errate das Wort, Buchstabe für Buchstabe. Kostenlos, privat und offline.
copy-field = Text zum Kopieren
copy-done = Kopiert. Füg es in eine Nachricht ein.
copy-by-hand = Die Zwischenablage ist nicht verfügbar. Kopiere diesen Text:
words-in-use = Wörter: { $name }.
words-in-use-change = Wörter ändern
words-built-in = Eingebaute Wörter nutzen
thinking = Ich überlege…
page-unloaded = Nicht geladen
page-unreachable = Diese Seite konnte nicht geladen werden. Prüfe deine Verbindung und lade neu.
page-crashed = Etwas ist schiefgegangen
remedy-retry = Erneut versuchen
remedy-new-round = Neue Runde starten
remedy-settings = Einstellungen ändern

home-greeting = Willkommen bei
home-wordmark = Hangman!
home-thanks = Danke fürs Spielen. Du kannst diese Seite jetzt schließen.
home-return = Zurück zum Menü
page-daily = Tagesrätsel
languages-open = Sprachen: { $name }
languages-done = Fertig
howto-letter = Einen Buchstaben raten. Ein falscher kostet eine Chance.
howto-key-answer = Die ganze Lösung raten. Eine falsche kostet eine Chance.
howto-help = Den Hinweis zeigen, danach einen Tipp holen. Das kostet keine Chance, aber die Runde zählt als Runde mit Hilfe.
howto-give-up = Aufgeben und das Wort sehen. Die Runde zählt als verloren.

storage-fault =
    { $fault ->
        [QuotaExceededError] Der Speicher dieses Browsers ist voll.
        [VersionError] Der Speicher dieses Browsers gehört zu einer neueren Version von Galgenmännchen.
        [NotFoundError] Der Speicher dieses Browsers ist beschädigt.
        [TimeoutError] Der Speicher dieses Browsers antwortet nicht.
       *[other] Der Speicher dieses Browsers ist gesperrt.
    }
storage-refused =
    { $fault ->
        [QuotaExceededError] Das geht nicht, denn der Speicher dieses Browsers ist voll.
        [VersionError] Das geht nicht, denn der Speicher dieses Browsers gehört zu einer neueren Version von Galgenmännchen.
        [NotFoundError] Das geht nicht, denn der Speicher dieses Browsers ist beschädigt.
        [TimeoutError] Das geht nicht, denn der Speicher dieses Browsers antwortet nicht.
       *[other] Das geht nicht, denn der Speicher dieses Browsers ist gesperrt.
    }
lists-gone = Diese Wortliste ist in diesem Browser nicht mehr gespeichert.
bank-unreachable = Die Wörter konnten nicht geladen werden. Prüfe deine Verbindung.
worker-unreachable = Dieser Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung.

board-picture =
    { $picture ->
        [snowman]
            { $maxMisses ->
                [one] Der Schneemann nach { $misses } von { $maxMisses } Fehler
               *[other] Der Schneemann nach { $misses } von { $maxMisses } Fehlern
            }
        [flower]
            { $maxMisses ->
                [one] Die Blume nach { $misses } von { $maxMisses } Fehler
               *[other] Die Blume nach { $misses } von { $maxMisses } Fehlern
            }
       *[gallows]
            { $maxMisses ->
                [one] Der Galgen nach { $misses } von { $maxMisses } Fehler
               *[other] Der Galgen nach { $misses } von { $maxMisses } Fehlern
            }
    }
board-misses = Fehler: { $letters }
controls-clue = Hinweis
controls-advice = Tipp holen
controls-next-letter = Nächster Buchstabe
controls-hear = Wort anhören
controls-cover = Wort abdecken
controls-full-screen = Vollbild
controls-answer = Lösen
controls-answer-title = Die ganze Lösung raten
controls-answer-field = Deine Lösung
controls-answer-cost = Eine falsche Lösung kostet eine Chance.
controls-answer-empty = Die Lösung war leer und hat darum nichts gekostet.
controls-answer-confirm = Raten
controls-give-up = Aufgeben
give-up-warning = Du siehst dann das Wort, und die Runde zählt als verloren.
give-up-confirm = Ja, aufgeben
play-caption = Errate das Wort
result-word = Das Wort war: { $word }
result-again = Noch mal
between-next = Nächstes Wort
result-share = Teilen
result-challenge-back = Revanche

spoken-keyboard = Buchstaben
spoken-key =
    { $state ->
        [hit] { $letter }, im Wort
        [missed] { $letter }, nicht im Wort
       *[untried] { $letter }
    }
spoken-space = Leerzeichen
spoken-hyphen = Bindestrich
spoken-apostrophe = Apostroph
spoken-comma = Komma
spoken-full-stop = Punkt
spoken-exclamation-mark = Ausrufezeichen
spoken-question-mark = Fragezeichen
spoken-blank = Lücke
spoken-word =
    { $count ->
        [one] { $count } Buchstabe: { $cells }
       *[other] { $count } Buchstaben: { $cells }
    }

page-review = Rückblick
page-more = Mehr
page-challenge = Challenge
page-practice = Üben
page-settings = Einstellungen
settings-missing-list = Deine Liste
rounds-resume = Fortsetzen
rounds-review = Rückblick
live-join = Raum beitreten
