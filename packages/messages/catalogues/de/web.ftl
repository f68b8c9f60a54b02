review-thinking = Der Coach überlegt…
review-begin = Geh einen Schritt weiter, um den Coach zu hören.
review-previous = Schritt zurück
review-next = Schritt vor
review-step = Schritt { $index } von { $last }

guess-think = Denk dir ein Wort aus und verrate es nicht
guess-shape = Wie viele Buchstaben?
guess-shape-hint = Etwa 7, oder 3 5 bei mehreren Wörtern
guess-start = Rate los
guess-your-word = Dein Wort
guess-position = Stelle { $position }
guess-filled = { $letter }, Stelle { $position }
guess-pondering = Mal sehen.
guess-mark = Markiere jede Stelle, an die es gehört.
guess-none = Nein, kommt nicht vor
guess-all = Ja, das sind alle
guess-undo = Rückgängig
guess-misses =
    { $count ->
        [one] Ich habe { $count } Fehler gemacht.
       *[other] Ich habe { $count } Fehler gemacht.
    }

page-new-match = Neue Partie
page-new-match-about = Mehrere Wörter mit Punkten, allein oder in Teams
setup-all-words = Alle
setup-until-ended = Ohne Ende
setup-players = Personen oder Teams
setup-name = Name { $number }
setup-start = Partie starten
setup-duel-about = Gebt euch abwechselnd ein Wort vor.
setup-duel-start = Duell starten

intro-title = Eine geteilte Liste
intro-start = Start
between-finish = Zum Ergebnis
between-end = Partie beenden
between-end-question = Partie jetzt beenden?
between-end-warning = Danach lässt sie sich nicht fortsetzen. Geh zum Menü, wenn du später weiterspielen willst.
between-end-confirm = Beenden
set-word-heading = { $name }, gib ein Wort vor
set-word-look-away = { $name }, schau weg!
set-word-secret = Geheimes Wort oder Ausdruck
set-word-show = Wort beim Tippen zeigen
set-word-pass = Weiter an { $name }
finish-standings = Rangliste
finish-words = Wörter
finish-guesser = geraten von: { $name }
finish-csv = Als CSV laden

hand-in-offer = Abgeben
hand-in-heading = Gib dein Ergebnis ab
hand-in-name = Dein Name
hand-in-nameless = Tippe zuerst deinen Namen, damit klar ist, dass es dein Ergebnis ist.
hand-in-link = Ergebnislink
hand-in-code = Ergebniscode
hand-in-copied = Kopiert. Füg es in eine Nachricht ein.

page-class-report = Klassenbericht
page-class-report-about = Ergebnisse zu deiner geteilten Liste sammeln
class-empty = Noch keine Ergebnisse.
class-add-heading = Ergebnisse hinzufügen
class-add-about = Öffne jeden Ergebnislink, füg einen Text mit den Codes ein oder zieh Mails oder die Tabelle eines Formulars hierher. Alles bleibt auf diesem Gerät.
class-text = Text mit Ergebniscodes
class-add = In den Bericht
class-pick = Dateien wählen
class-too-large = Der Text ist größer als { NUMBER($megabytes, useGrouping: 0) } MB.
class-unsaved = Diese Ergebnisse bleiben nur, bis du die Seite schließt. { $cause }
class-remarks = Anmerkungen
class-players = Mitspielende
class-words = Wörter, schwerste zuerst
class-cheating = Jedes Ergebnis wird Zug für Zug nachgespielt, aber wer will, kann schummeln: Der Link enthält die Wörter, und eine Liste lässt sich wiederholen. Nutze das zum Üben, nicht für Noten.

more-together = Zusammen spielen
more-for-teachers = Für Lehrkräfte
more-to-play = Mehr zum Spielen
more-your-rounds = Deine Runden
page-challenge-about = Ein Wort als Link senden oder einen Code spielen
page-duel = Duell
page-duel-about = Zu zweit abwechselnd an einem Gerät
page-lists = Deine Wortlisten
page-lists-about = Eigene Wörter einfügen oder ablegen
page-practice-about = Wörter, die dich besiegt haben, kommen wieder
page-past-puzzles = Frühere Rätsel
page-past-puzzles-about = Das Tageswort zu jedem Datum
page-guess = Der Computer rät
page-guess-about = Du denkst dir das Wort aus
page-solve = Muster lösen
page-solve-about = Der beste Buchstabe für jeden Spielstand
page-statistics = Statistik
page-statistics-about = Siege, Serien und Fehler
page-history = Verlauf
page-history-about = Runden und Partien fortsetzen oder ansehen
page-data = Gespeicherte Daten
page-data-about = Exportieren, importieren oder löschen
more-credits = Quellen und Lizenzen

settings-any = Egal
settings-words = Wörter
settings-source = Sprache oder Liste
settings-category = Kategorie
settings-level = Stufe
settings-shortest = Mindestlänge
settings-longest = Höchstlänge
settings-add-list = Eigene Liste hinzufügen
settings-rules = Regeln
settings-capitals = Großbuchstaben
settings-usual-keys = Übliche Tastenfolge
settings-usual-keys-hint = Wie auf der Tastatur für die Sprache der Wörter, etwa QWERTZ.
settings-own-list = Deine Liste: { $title }
settings-level-name =
    { $level ->
        [easy] Leicht
        [normal] Normal
       *[hard] Schwer
    }
settings-word-count =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Wort zur Auswahl
       *[other] { NUMBER($count, useGrouping: 0) } Wörter zur Auswahl
    }

send-heading = Gib jemandem ein Wort vor
send-word = Wort oder Ausdruck
send-clue = Hinweis (optional)
field-language = Sprache
send-make = Link erstellen
send-received = Hast du eine bekommen?
send-received-code = Code oder Link zum Spielen
send-received-play = Spielen
send-own-language = Selbst gewählte
send-ready = Bereit zum Senden
send-link = Link
send-code = Code
send-copy = Link kopieren
send-qr = QR-Code des Links
send-qr-too-long = Dieser Link ist zu lang für einen QR-Code. Schick den Link selbst.
send-try = Selbst ausprobieren
homework-set = Hausaufgabe stellen
homework-about = Eine Liste als Link senden und die Ergebnisse erhalten
homework-choose = Wähle eine Liste und schicke der Klasse den Link dazu.
send-list-about = Wer den Link öffnet, spielt diese Liste nach diesen Regeln.
send-list-results = Der Klassenbericht sammelt die Ergebnisse.

lists-play = Spielen
lists-share = Teilen
lists-delete = Löschen
lists-delete-confirm = Liste löschen
lists-play-named = { $title } spielen
lists-share-named = { $title } teilen
lists-delete-named = { $title } löschen
lists-delete-question = „{ $title }“ löschen?
lists-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Wort · { $language }
       *[other] { NUMBER($count, useGrouping: 0) } Wörter · { $language }
    }
lists-saved = „{ $title }“ gespeichert.
lists-unsaved = „{ $title }“ bleibt nur, bis du die Seite schließt. { $cause }
lists-may-vanish = Ein Browser kann diese Listen löschen. Safari tut das, wenn du ihn sieben Tage lang nutzt, ohne hierherzukommen.
lists-export-copy = Exportiere eine Kopie zum Aufbewahren.
lists-deleted = „{ $title }“ gelöscht.

new-list-unreadable = Die Datei lässt sich nicht lesen. Ist es ein Ordner?
new-list-heading = Liste hinzufügen
new-list-about = Füg Wörter ein, wähle eine Datei oder zieh sie hierher: Text, Tabelle, Word-Dokument, Lernkarten aus Anki oder Quizlet, JSON oder KVTML. Alles bleibt auf diesem Gerät.
new-list-words = Wörter, eines pro Zeile
new-list-preview = Vorschau
new-list-pick = Datei wählen
new-list-reading = Wird gelesen…
new-list-taken = Übernommen
new-list-skipped = Übersprungen
new-list-name = Name der Liste
new-list-default-name = Meine Liste
new-list-save = Liste speichern
new-list-reason = Grund
new-list-example =
    Otter - Er treibt auf dem Rücken
    Dachs - Er gräbt einen Bau
new-list-more = und { NUMBER($count, useGrouping: 0) } mehr
new-list-counts =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Wort übernommen, { NUMBER($skipped, useGrouping: 0) } übersprungen
       *[other] { NUMBER($count, useGrouping: 0) } Wörter übernommen, { NUMBER($skipped, useGrouping: 0) } übersprungen
    }
new-list-file-fault = { $name }: { $cause }
new-list-empty = Tippe oder füg zuerst ein paar Wörter ein.

past-heading = Die letzten vier Wochen
past-other-date = Ein anderes Datum
past-play = Diesen Tag spielen
past-day =
    { $outcome ->
        [won] { DATETIME($day, month: "long", day: "numeric") }, gewonnen
        [lost] { DATETIME($day, month: "long", day: "numeric") }, verloren
        [unfinished] { DATETIME($day, month: "long", day: "numeric") }, offen
       *[none] { DATETIME($day, month: "long", day: "numeric") }, nicht gespielt
    }
past-month = { DATETIME($day, month: "short") }
past-streak =
    { $count ->
        [one] Tagesserie: { NUMBER($count, useGrouping: 0) } Tag.
       *[other] Tagesserie: { NUMBER($count, useGrouping: 0) } Tage.
    }
past-best-streak =
    { $count ->
        [one] Rekord: { NUMBER($count, useGrouping: 0) } Tag.
       *[other] Rekord: { NUMBER($count, useGrouping: 0) } Tage.
    }

figure-win-rate = Siegquote
figure-best-streak = Beste Serie
chart-empty = Spiel eine Runde zu Ende, dann erscheint hier das Ergebnis.
chart-misses =
    { $count ->
        [one] { $count } Fehler
       *[other] { $count } Fehler
    }
chart-wins =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Sieg
       *[other] { NUMBER($count, useGrouping: 0) } Siege
    }
chart-won-of = { NUMBER($won, useGrouping: 0) } von { NUMBER($played, useGrouping: 0) }

rounds-outcome =
    { $outcome ->
        [won] Gewonnen
        [lost] Verloren
       *[unfinished] Offen
    }
rounds-outcome-helped =
    { $outcome ->
        [won] Mit Hilfe gewonnen
        [lost] Mit Hilfe verloren
       *[unfinished] Offen, mit Hilfe
    }
rounds-misses = { $misses }/{ $maxMisses } Fehler
rounds-mode =
    { $mode ->
        [practice] Übung
        [daily] Tagesrätsel
        [challenge] Challenge
        [duel] Duell
       *[word] Wort
    }
rounds-resume-named = { $pattern } fortsetzen
rounds-review-named = Rückblick auf { $word }
rounds-list = Runden
matches-list = Partien
matches-older = Ältere Partien zeigen
matches-finished = Beendet
matches-report = Bericht
matches-report-named = Bericht zu { $title }
matches-resume-named = { $title } fortsetzen
rounds-older = Ältere Runden zeigen
rounds-all-shown = Das sind alle

data-checking = Runden werden geprüft
data-saving = Runden werden gespeichert
data-adding-up = Statistik wird berechnet
data-exporting = Runden werden exportiert
data-reading = Datei wird gelesen
data-move = Runden mitnehmen
data-move-about = Die Datei enthält deine Runden, Wortlisten, Klassen und Einstellungen. Sie funktioniert in einem anderen Browser und in der Terminal-App.
data-export = Exportieren
data-import = Importieren
data-device = Auf diesem Gerät
data-device-about = Runden, Partien, Wortlisten, Einstellungen und der Klassenbericht bleiben in diesem Browser. Nichts wird verschickt.
data-save = Meine Runden speichern
data-save-hint = Wenn das aus ist, bleiben neue Runden nur, bis die Seite geschlossen wird.
data-saving-off = Speichern ist aus, darum enthalten Verlauf und Export nur die Runden dieses Besuchs. Früher gespeicherte kommen beim Einschalten zurück.
data-imported-unsaved = Sie bleiben nur, bis diese Seite geschlossen wird.
data-erase = Alles löschen
data-erase-question = Alles löschen?
data-erase-warning = Alle gespeicherten Runden, Partien, Wortlisten und Einstellungen werden gelöscht, auch der Klassenbericht. Das ist endgültig.
data-erase-keep = Wortlisten, Klassen und Einstellungen behalten
data-erase-confirm = Löschen
data-rounds-erased = Alle Runden wurden gelöscht.
data-all-erased = Alles wurde gelöscht.
data-file-too-large = { $name } ist größer als { NUMBER($megabytes, useGrouping: 0) } MB.
