help-usage = Aufruf: hangman [Befehl] [Optionen]
help-command-usage = Aufruf: { $command } [Optionen]
help-about = Errate das Wort, Buchstabe für Buchstabe. Ohne Befehl öffnet sich das Menü.
help-more = hangman COMMAND --help zeigt die Optionen eines Befehls.
help-commands = Befehle:
help-playing = Spielen:
help-teaching = Unterrichten, mit eigenen Listen und Hausaufgaben:
help-rooms = In einem Live-Raum spielen:
help-records = Zurückblicken:
help-other = Weitere Befehle:
help-options = Optionen:
help-common = Häufige Optionen:
help-choosing = Wörter wählen:
help-rules = Regeln:
help-reading = Eine Liste lesen:
help-other-options = Weitere Optionen:
help-during-round = Während einer Runde:
help-letter-term = Buchstabe
help-letter = Diesen Buchstaben raten.
help-answer-term = =ANSWER
help-answer = Die ganze Lösung versuchen. Eine falsche zählt als ein Fehler.
help-hint = Den Hinweis zeigen, sonst den Tipp des Lösers.
help-give-up = Aufgeben.

command-play = Das Menü öffnen.
command-match = Eine Reihe von Wörtern je einmal spielen und dann den Bericht zeigen. Im Zeilenmodus führt eine leere Zeile zum nächsten Wort.
command-report = Den Bericht einer gespeicherten Partie zeigen (Standard: die neueste) oder einen Klassenbericht über Ergebniscodes: getippt oder in Texten, Tabellen und Mails.
command-resume = Eine offene Runde, Partie oder ein Duell mit den bisherigen Regeln fortsetzen. Standard: das zuletzt Gespielte.
command-daily = Das Tagesrätsel spielen, mit demselben Wort und denselben Regeln für alle.
command-challenge = Einen Code ausgeben, der ein Wort zum Raten oder eine Liste als Hausaufgabe enthält. Ohne WORD wird gefragt und die Eingabe verborgen.
command-duel = Zwei an einer Tastatur geben abwechselnd das Wort vor.
command-guess = Der Computer errät ein Wort, das du dir ausdenkst.
command-solve = Den besten nächsten Buchstaben für ein Muster wie _a___a_ nennen. Mit - wird pro Zeile PATTERN MISSED gelesen; ohne Fehler entfällt MISSED oder ist -.
command-words = Zeigen, wie eine Liste gelesen wird. Ohne FILE den eingebauten Wortschatz zeigen.
command-stats = Deine Gesamtzahlen und Serien zeigen.
command-history = Deine Runden und Partien auflisten, die neuesten zuerst.
command-review = Eine beendete Runde mit dem Coach durchgehen. Standard: die neueste.
command-export = Alle deine Runden, Partien, Listen und Einstellungen in eine Datei oder auf die Standardausgabe schreiben.
command-import = Runden, Partien, Listen und Einstellungen aus einem Export einer der beiden Apps hinzufügen.
command-erase = Alle gespeicherten Runden, Partien und importierten Klassen nach Rückfrage löschen. Gespeicherte Listen bleiben.
command-web = Die Web-App auf 127.0.0.1 bereitstellen und ihre URL ausgeben.
command-serve = Die Web-App und Live-Räume bereitstellen und die Adresse ausgeben.
command-host = Einen Live-Raum auf einem Server öffnen. Der Zeilenmodus versteht start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock, again, words, host und end.
command-join = Per Code oder Link in einem Live-Raum Platz nehmen. Derselbe Befehl führt zu diesem Platz zurück.

option-plain = Zeile für Zeile spielen, auch im Terminal.
option-style = Der Wortlaut des Zeilenmodus, mit eigenem Standard für Fehler und Bild. Schließt --plain ein.
option-word = Das geheime Wort oder der geheime Ausdruck.
option-clue = Ein Hinweis zu dem Wort, das du vorgibst.
option-words = Deine eigene Wortliste: eine Datei oder der Name einer gespeicherten Liste.
option-code = Eine Challenge spielen, per Code oder ganzem Link.
option-lang = Der Wortschatz und das Alphabet für Wörter und Listen. Standard: en, im Vollbild die gespeicherte Sprache oder die des Systems.
option-ui = Die Sprache der Oberfläche. Sonst folgt das Vollbild den gespeicherten Optionen, dann dem System, und der Zeilenmodus ist englisch.
option-accents = Mit strict hat jeder Umlaut und Akzentbuchstabe der Sprache eine eigene Taste, und eine ganze Lösung muss genau stimmen.
option-give-articles = Ein Artikel am Anfang, etwa der, el, l' oder to, ist gleich zu sehen.
option-spell = Das Wort buchstabieren: Ein Buchstabe füllt nur die nächste Lücke.
option-say = Das Wort vorsprechen. + wiederholt es.
option-look = Das Wort zuerst zeigen, bis Enter es abdeckt.
option-show = Den ersten Buchstaben, beide Enden oder die Vokale vorgeben.
option-in-order = Die Wörter einer Liste in ihrer Reihenfolge spielen.
option-no-reading = Für Kinder, die noch nicht lesen. Die Web-App zeigt große Tasten mit Kleinbuchstaben und Symbole zum Antippen.
option-preset = Ein Satz von Regeln. Andere Optionen ändern ihn.
option-edition = Das Tagesrätsel dieser Sprache. Standard: en.
option-category = Nur Wörter dieser Kategorie.
option-level = Nur Wörter dieser Stufe.
option-length = Zahl der Buchstaben im Wort. Mit ask wählst du vor jeder Runde.
option-misses = Beim wievielten Fehler die Runde verloren ist, 1 bis 26. Mit auto gibt es bei schwereren Längen mehr.
option-art = Das Bild.
option-clues = Den Hinweis zu jedem Wort von Anfang an zeigen.
option-picture-clues = Das Bild zu jedem Wort von Anfang an zeigen. Von den eingebauten Wörtern kommen nur leichte mit Bild vor, außer mit --level.
option-evil = Die Spielleitung wechselt ständig ihr Wort, widerspricht aber nie dem, was sie gezeigt hat.
option-practice = Die Wörter spielen, bei denen du verloren oder Hilfe gebraucht hast.
option-seed = Gleicher Startwert, gleiche Liste und Optionen ergeben dieselben Wörter in derselben Reihenfolge.
option-no-save = Gespeicherte Runden weder lesen noch schreiben.
option-rounds = Wie viele Wörter. Standard: deine ganze Liste oder 10 aus einem Wortschatz. Ein Duell läuft, bis es beendet wird.
option-players = Ein bis acht Personen oder Teams, die reihum je ein Wort raten.
option-name = Dein Name, im Raum oder für den Ergebniscode einer Challenge. Gibt die Spielleitung einen an, spielt sie mit.
option-seconds = Ein Wort, das länger dauert, ist verloren.
option-advance = Ein Raum geht nach so vielen Sekunden von selbst zum nächsten Wort.
option-survive = Die Wörter werden schwerer, und die erste Niederlage beendet die Partie.
option-no-advice = Der Löser gibt keine Tipps.
option-advice = Erlaubt Tipps in der Herausforderung zu einer Liste, die sonst keine hat.
option-retry = Die nicht erratenen Wörter der neuesten Partie noch einmal spielen.
option-date = Das Rätsel eines anderen Tages.
option-hand-in = „Abgeben“ öffnet diese https:- oder mailto:-Adresse, mit dem Ergebniscode anstelle des Wortes RESULT.
option-site = Auch einen Link zur Web-App unter dieser Adresse ausgeben.
option-missed = Die versuchten Buchstaben, die nicht im Wort sind.
option-json = JSON ausgeben. Ein Befehl zum Spielen schreibt ein Objekt pro Zeile.
option-csv = CSV ausgeben, mit einer Zeile pro Person oder Eintrag.
option-port = Der Port des Servers. Standard: 4264, bei serve 4265. Mit 0 ein beliebiger freier.
option-host = Die Adresse des Servers. Standard: 127.0.0.1. Mit 0.0.0.0 erreichen ihn Handys im Netzwerk.
option-redis = Die Räume in diesem Redis ablegen, das sich beliebig viele Server teilen können.
option-server = Die Adresse, die hangman serve ausgegeben hat.
option-mode = Alle auf eigener Tafel, reihum auf einer Tafel oder reihum das Wort vorgeben. Standard: race.
option-yes = Nicht nachfragen.
option-help = Die Hilfe zeigen.
option-version = Die Version zeigen.

wrong-option-choice = --{ $name } muss einer der Werte { $names } sein, nicht „{ $given }“.
wrong-option-language = --{ $name } muss ein Sprachkürzel wie en, fr oder pt-BR sein, nicht „{ $given }“.
wrong-option-length = --{ $name } muss eine Buchstabenzahl wie 6, ein Bereich wie 4-8 oder ask sein, nicht „{ $given }“.
wrong-option-date = --{ $name } muss ein gültiges Datum der Form YYYY-MM-DD sein, nicht „{ $given }“.
wrong-option-port = --{ $name } muss eine Zahl von 0 bis 65535 sein, nicht „{ $given }“.
wrong-option-misses = --{ $name } muss eine Zahl von { $min } bis { $max } oder auto sein, nicht „{ $given }“.
wrong-option-number = --{ $name } muss eine Zahl von { $min } bis { NUMBER($max, useGrouping: 0) } sein, nicht „{ $given }“.
wrong-option-names = --{ $name } enthält in „{ $given }“ einen leeren Namen.
wrong-option-value = --{ $name } darf nicht „{ $given }“ sein.
unknown-option = Unbekannte Option „{ $given }“. Siehe hangman --help.
misplaced-option = --{ $name } ist keine Option von { $command }. Siehe hangman { $command } --help.
needless-value = --{ $name } erwartet keinen Wert.
missing-value = --{ $name } braucht einen Wert: { $value }.
conflicting-options = --{ $name } geht nicht zusammen mit --{ $other }.
unknown-command = Unbekannter Befehl „{ $given }“. Siehe hangman --help.
needless-operand = Unerwartetes Argument „{ $given }“.
second-operand = Unerwartetes Argument „{ $given }“. Setz alles mit Leerzeichen in Anführungszeichen.
missing-operand = { $command } braucht die Angabe { $operand }. Siehe hangman { $command } --help.
clue-without-word = --clue braucht --word. Meintest du --clues?
needs-code = --{ $name } braucht --code.
match-length-ask = --length muss bei einer Partie eine Zahl oder ein Bereich sein.
not-results = „{ $given }“ ist keine Datei, keine gespeicherte Partie und kein ganzer Ergebniscode.
cannot-write = Schreiben nicht möglich: { $cause }
needs-saved-rounds = --no-save geht nicht zusammen mit { $command }.

command-completions = Das Skript ausgeben, das in dieser Shell Befehle und Optionen vervollständigt.
unknown-shell = Die Shell muss eine von { $names } sein, nicht „{ $given }“.
man-summary = das Wort erraten, im Terminal oder im Browser
man-synopsis = Übersicht
man-usage = hangman [Befehl] [Optionen]
man-description = Beschreibung
man-takes = Optionen: { $options }
man-common = Jeder Befehl versteht außerdem { $options }.
man-environment = Umgebung
man-home = Der Ordner für gespeicherte Runden und Optionen, anstelle des üblichen Datenordners des Systems.
man-no-color = Wenn gesetzt, verwendet das Vollbild keine Farben.
man-locale = Die Sprache des Vollbilds und seiner Wörter, falls keine gewählt wurde.
man-term = Mit dumb wird Zeile für Zeile gespielt.
man-exit-status = Exit-Status
man-exit-done = Das Programm ist fertig, oder die Eingabe war zu Ende.
man-exit-refused = Eine Option, eine Datei, ein Code oder ein Muster war falsch. Eine Zeile auf der Standardfehlerausgabe nennt den Grund.
man-exit-interrupted = Ctrl+C wurde gedrückt.

challenge-word-prompt = Wort (verborgen):{" "}
challenge-word-and-list = Gib WORD oder --words an, nicht beides.

serve-port-refused =
    { $cause ->
        [EADDRINUSE] Port { $port } ist schon belegt. Wähle mit --port einen anderen.
       *[other] Port { $port } lässt sich nicht öffnen ({ $cause }). Wähle mit --port einen anderen.
    }
serve-how-to-stop = Beenden mit Ctrl+C.

words-bank-title = Galgenmännchen ({ $language })
words-untitled = Deine Liste
words-heading =
    { $count ->
        [one] { $title }: { NUMBER($count, useGrouping: 0) } Eintrag
       *[other] { $title }: { NUMBER($count, useGrouping: 0) } Einträge
    }
words-skipped = Übersprungen: { NUMBER($count, useGrouping: 0) }
words-length-ask = --length muss bei words eine Zahl oder ein Bereich sein.

file-fault = { $path }: { $cause }
file-system-fault =
    { $cause ->
        [ENOENT] Diese Datei oder diesen Ordner gibt es nicht.
        [EISDIR] Das ist ein Ordner, keine Datei.
        [ENOTDIR] Ein Teil des Pfads ist eine Datei, kein Ordner.
        [EACCES] Der Zugriff wurde verweigert.
        [EPERM] Der Zugriff wurde verweigert.
        [EROFS] Der Datenträger ist schreibgeschützt.
        [ENOSPC] Der Datenträger ist voll.
        [EDQUOT] Das Speicherkontingent ist aufgebraucht.
        [EFBIG] Die maximale Dateigröße ist erreicht.
        [ENAMETOOLONG] Der Name ist zu lang.
       *[other] { $detail }
    }
file-too-big = Die Datei ist zu groß: Erlaubt sind { NUMBER($megabytes, useGrouping: 0) } MB.
file-entries-skipped =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Eintrag der Liste übersprungen. „hangman words FILE“ nennt den Grund.
       *[other] { NUMBER($count, useGrouping: 0) } Einträge der Liste übersprungen. „hangman words FILE“ nennt den Grund.
    }

stats-streak-and-best = { NUMBER($streak, useGrouping: 0) } (Rekord { NUMBER($best, useGrouping: 0) })
stats-more-groups = und { NUMBER($count, useGrouping: 0) } mehr
stats-outcome =
    { $outcome ->
        [won] gewonnen
        [lost] verloren
       *[unfinished] offen
    }
match-finished = beendet
column-id = ID
column-started = Beginn
column-outcome = Ergebnis

not-exported = { $problem } Deshalb fehlt das im Export.
import-progress =
    { $stage ->
        [checking]
            { $total ->
                [one] { NUMBER($done, useGrouping: 0) } von { NUMBER($total, useGrouping: 0) } Runde geprüft
               *[other] { NUMBER($done, useGrouping: 0) } von { NUMBER($total, useGrouping: 0) } Runden geprüft
            }
       *[saving]
            { $total ->
                [one] { NUMBER($done, useGrouping: 0) } von { NUMBER($total, useGrouping: 0) } Runde gespeichert
               *[other] { NUMBER($done, useGrouping: 0) } von { NUMBER($total, useGrouping: 0) } Runden gespeichert
            }
    }
erase-prompt =
    { $rounds ->
        [one] { NUMBER($rounds, useGrouping: 0) } gespeicherte Runde löschen? Das ist endgültig. Tippe zum Löschen ja:{" "}
       *[other] { NUMBER($rounds, useGrouping: 0) } gespeicherte Runden löschen? Das ist endgültig. Tippe zum Löschen ja:{" "}
    }
erase-matches-prompt = Deine gespeicherten Runden ({ $rounds }) und Partien ({ $matches }) löschen? Das ist endgültig. Tippe zum Löschen ja:{" "}
erase-declined = Nichts wurde gelöscht.
erased =
    { $rounds ->
        [one] { NUMBER($rounds, useGrouping: 0) } gespeicherte Runde gelöscht.
       *[other] { NUMBER($rounds, useGrouping: 0) } gespeicherte Runden gelöscht.
    }
erased-matches = Deine gespeicherten Runden ({ $rounds }) und Partien ({ $matches }) wurden gelöscht.
