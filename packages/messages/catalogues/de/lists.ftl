-save-list-as = Speichere die Liste als Text, CSV oder xlsx.
list-is-pdf = Die Datei ist ein PDF. { -save-list-as }
list-is-rtf = Die Datei ist formatierter Text (RTF). { -save-list-as }
list-is-old-office = Die Datei ist eine unlesbare binäre Office-Datei: ein altes Word-Dokument oder eines mit Passwort. { -save-list-as }
list-is-web-page = Die Datei ist eine Webseite. { -save-list-as }
list-is-binary = Die Datei ist binär, oder ihre Kodierung wurde nicht erkannt. { -save-list-as }
list-holds-nul = Die Datei ist binär oder beschädigt: Sie enthält ein NUL-Byte. { -save-list-as }
list-file-empty = Die Datei ist leer.
list-json-damaged = Die JSON-Datei ist beschädigt oder unvollständig.
list-too-large = Die Datei ist größer als { $megabytes } MB.
list-too-large-unpacked = Die Datei ist entpackt größer als { $megabytes } MB.
list-zip-damaged = Die Datei (Zip, Tabelle oder Dokument) ist beschädigt oder unvollständig.
list-is-other-xml = Die Datei ist XML, aber kein KVTML. { -save-list-as }
list-xml-too-deep = Das XML ist in Zeile { $line } beschädigt oder unvollständig: zu tief verschachtelt.
list-xml-damaged = Das XML ist in Zeile { $line } beschädigt oder unvollständig: { $cause }.
list-too-many-cells = Die Liste hat mehr als { NUMBER($max, useGrouping: 0) } Zeilen oder Zellen.
list-no-such-sheet = Es gibt kein Blatt „{ $name }“ mit Inhalt. Blätter: { $sheets }.
list-unknown-encoding = „{ $name }“ ist keine lesbare Kodierung. Versuch utf-8, utf-16le oder windows-1252.
list-is-other-archive = Die Datei ist ein binäres Dokument oder Archiv, aber kein xlsx, ods oder docx. { -save-list-as }
list-workbook-empty = Die Arbeitsmappe ist leer.
list-without-sheets = Die Datei ist keine Tabelle und hat daher keine Blätter zur Auswahl.

skipped-because =
    { $why ->
        [too-many] sind zu viele zum Auflisten
        [heading] ist eine Überschrift
        [comment] ist ein Kommentar
        [word-count] ist die Anzahl der Wörter
        [forbidden] ist laut Affix-Datei des Wörterbuchs verboten
        [left-out] wurde weggelassen
        [duplicate] ist doppelt
        [possessive] ist der Genitiv eines anderen Eintrags
        [lost-character] hat beim Speichern ein Zeichen verloren
        [clue-without-word] ist ein Hinweis ohne Wort
        [row-without-word] steht in einer Zeile ohne Wort
        [extra-column] steht in einer überzähligen Spalte
        [hidden] steht in einer ausgeblendeten Zeile
        [unused-column] steht in einer Spalte, die nicht verwendet wird
        [shortened] wurde gekürzt
        [left-over] gehört zu einem übersprungenen Eintrag
        [other-sheet] ist ein weiteres Blatt, und nur eines wird gelesen
        [too-long] ist länger als { $max } Zeichen
        [wide] ist in einer breiten Schrift ohne kleines Alphabet zum Raten
       *[no-letter] hat keinen Buchstaben
    }
skipped-more = { NUMBER($count, useGrouping: 0) } weitere
list-unusable = Die Liste hat keinen brauchbaren Eintrag.
list-unusable-because =
    { $why ->
        [heading] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ ist eine Überschrift.
        [comment] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ ist ein Kommentar.
        [word-count] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ ist die Anzahl der Wörter.
        [forbidden] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ ist laut Affix-Datei des Wörterbuchs verboten.
        [left-out] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ wurde weggelassen.
        [possessive] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ ist der Genitiv eines anderen Eintrags.
        [lost-character] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ hat beim Speichern ein Zeichen verloren.
        [clue-without-word] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ ist ein Hinweis ohne Wort.
        [row-without-word] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ steht in einer Zeile ohne Wort.
        [extra-column] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ steht in einer überzähligen Spalte.
        [hidden] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ steht in einer ausgeblendeten Zeile.
        [unused-column] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ steht in einer Spalte, die nicht verwendet wird.
        [other-sheet] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ ist ein weiteres Blatt, und nur eines wird gelesen.
        [too-long] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ ist länger als { $max } Zeichen.
        [wide] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ ist in einer breiten Schrift ohne kleines Alphabet zum Raten.
       *[no-letter] Die Liste hat keinen brauchbaren Eintrag: „{ $text }“ hat keinen Buchstaben.
    }

doubt-split = Zeilen wie „{ $text }“ lassen sich auf mehrere Arten aufteilen.
doubt-header = Die erste Zeile, „{ $text }“, kann ein Titel, eine Kopfzeile oder ein Eintrag sein.
doubt-columns = Es ist unklar, welche Teile von „{ $text }“ Wörter und welche Hinweise sind.
doubt-pair = „{ $text }“ können zwei Wörter sein oder ein Wort mit Hinweis.
doubt-sheet = Gelesen wurde das Blatt „{ $text }“, aber die Liste könnte in einem anderen stehen.
doubt-signs = „{ $text }“ enthält Klammern, Zeichen oder Zahlen, die vielleicht nicht zum Wort gehören.
doubt-sentence = „{ $text }“ sieht eher nach einem Satz aus als nach einem Wort zum Raten.
doubt-scripts = „{ $text }“ enthält Buchstaben, die nicht zusammenpassen.
doubt-unlike = „{ $text }“ ist anders als der Rest und vielleicht kein Eintrag.
doubt-skipped = „{ $text }“ wurde übersprungen, gehört aber vielleicht in die Liste.
doubt-encoding = „{ $text }“ enthält vielleicht falsche Buchstaben, wenn die Datei die alte Kodierung einer anderen Sprache hat.
doubt-with-options = { $cause } Gelesen wurde wie mit { $taken }. Die andere Lesart ist { $other }.
doubt-with-third = { $cause } Eine dritte ist { $other }.
way-name =
    { $way ->
        [keep] So, wie es dasteht
        [trim] Nur das Wort selbst
        [split] Jeder Teil ist ein Wort
        [skip] Ohne das Auffällige
        [words] Jede Spalte enthält Wörter
        [columns] Eine Spalte enthält die Wörter
        [header] Die erste Zeile ist eine Überschrift
        [entry] Die erste Zeile ist ein Eintrag
        [divided] Getrennt durch: { $name }
        [sheet] Blatt: { $name }
       *[encoding] Kodierung: { $name }
    }

command-lists = Deine gespeicherten Listen zeigen oder eine entfernen.
option-columns = Was jede Spalte der Liste enthält: word, clue, category oder skip. Sind mehrere word, gelten ihre Überschriften als Kategorien.
option-header = Ob die erste Zeile der Liste die Spalten benennt.
option-split = Was eine Zeile der Liste aufteilt. Mit lines steht der Hinweis in der Zeile nach seinem Wort.
option-sheet = Welches Blatt einer Arbeitsmappe gelesen wird.
option-encoding = Die Kodierung der Liste, etwa windows-1250.
option-odd = Was mit auffälligen Einträgen geschieht: behalten (keep), auf das Wort kürzen (trim), in Wörter teilen (split) oder überspringen (skip).
option-keep = Die Liste unter diesem Namen speichern, mit Sprache und Schreibregeln.
option-remove = Die gespeicherte Liste dieses Namens entfernen.
wrong-option-columns = --{ $name } erwartet pro Spalte word, clue, category oder skip, mit Kommas dazwischen und mindestens einmal word, nicht „{ $given }“.
needs-list = --{ $name } bestimmt, wie eine Liste gelesen wird, und braucht daher --words FILE.

key-accept-reading = Übernehmen
key-other-reading = Andere Lesart
preview-word = Wort
preview-clue = Hinweis
preview-category = Kategorie

list-nameless = Gib der Liste einen Namen.
list-name-taken = Du hast schon eine Liste namens „{ $title }“.
list-kept = Gespeichert als „{ $title }“, Sprache { $lang }. Gib diesen Namen bei --words an oder wähle ihn in den Optionen.
no-kept-list = Du hast keine Liste namens „{ $title }“. „hangman lists“ zeigt deine Listen.
no-kept-lists = Du hast keine Liste gespeichert. Das geht mit „hangman words FILE --keep NAME“.
kept-list-removed = „{ $title }“ entfernt.
kept-list-damaged = Die Liste in { $path } ist beschädigt.
kept-list-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Wort
       *[other] { NUMBER($count, useGrouping: 0) } Wörter
    }
form-list-file = Eine Datei…
form-keep-list = Liste speichern
keep-question = Gib der Liste einen Namen. Nur Enter nennt sie „{ $title }“.
keep-prompt = Name:{" "}
erase-keeps-lists =
    { $count ->
        [one] Deine gespeicherte Liste bleibt. „hangman lists --remove NAME“ entfernt sie.
       *[other] Deine { $count } gespeicherten Listen bleiben. „hangman lists --remove NAME“ entfernt eine.
    }

exported-lists =
    { $lists ->
        [one] { $lists } Wortliste exportiert.
       *[other] { $lists } Wortlisten exportiert.
    }
exported-settings = Deine Einstellungen sind auch in der Datei.
imported-lists =
    { $lists ->
        [one] { $lists } Wortliste hinzugefügt.
       *[other] { $lists } Wortlisten hinzugefügt.
    }
imported-settings =
    { $settings ->
        [one] { $settings } Einstellung übernommen.
       *[other] { $settings } Einstellungen übernommen.
    }
import-kept-settings = Nicht übernommene Einstellungen, weil du eigene gewählt hast: { $keptSettings }.
export-list-damaged = Die Datei ist bei Wortliste { $number } unvollständig oder beschädigt.

doubt-answer-first = Wähle vor dem Speichern, wie die Liste gelesen wird.
preview-change = So wird gelesen
preview-sheet = Blatt
preview-odd = Auffällige Einträge
preview-encoding = Kodierung
preview-split = Trennzeichen
preview-split-name =
    { $split ->
        [tab] Tabulatoren
        [comma] Kommas
        [semicolon] Semikolons
        [pipe] Senkrechte Striche
        [dash] Strich, Doppelpunkt oder Gleichheitszeichen
        [spaces] Leerzeichen
        [first] Das Leerzeichen nach dem ersten Wort
        [brackets] Klammern
        [lines] Keins: Hinweis in der nächsten Zeile
       *[none] Keins
    }
preview-header = Die erste Zeile benennt die Spalten
preview-rows = Zeilen der Liste
preview-use = Nutzen
preview-use-row = { $text } nutzen
preview-column = Spalte { $number }
preview-role =
    { $role ->
        [word] Wort
        [clue] Hinweis
        [category] Kategorie
       *[skip] Auslassen
    }

page-edit-list = Liste bearbeiten
lists-edit = Ändern
lists-edit-named = { $title } ändern
list-download = Liste herunterladen
link-list-kept = Sie steht als „{ $title }“ in deinen Wortlisten.
edit-entries = Einträge
edit-word = Wort { $number }
edit-clue = Hinweis { $number }
edit-category = Kategorie { $number }
edit-remove = { $word } entfernen
edit-find = Wort suchen
edit-show-more = Mehr zeigen
edit-more = Weitere Wörter, eines pro Zeile
edit-add = Hinzufügen
edit-undo = Änderungen verwerfen
edit-copy = Als Kopie speichern
edit-save = Änderungen speichern
edit-unsaved = Deine Änderungen sind noch nicht gespeichert.
edit-copied = Kopie als „{ $title }“ gespeichert. Diese Liste ist unverändert.
edit-word-missing = Zeile { $number } hat einen Hinweis, aber kein Wort. Tippe das Wort oder entferne die Zeile.
edit-row-fault = Zeile { $number }: { $cause }
edit-merged = Die Liste wurde auch in einem anderen Tab geändert. Deine Änderungen kamen hinzu.
edit-repeated = „{ $word }“ steht zweimal in der Liste.
edit-look-first = Sieh dir die neuen Wörter vor dem Speichern an. Übersprungene stehen noch im Feld.

send-local = Dieser Link funktioniert nur auf diesem Computer
send-local-about = Das Spiel läuft unter der eigenen Adresse dieses Computers, die sonst niemand öffnen kann. Schick stattdessen den Code: Er geht in jedem Galgenmännchen unter „Challenge“.
send-long = Dieser Link hat { NUMBER($count, useGrouping: 0) } Zeichen, zu viele für manche Chat-Apps. Schick ihn per E-Mail oder als Datei.
send-list-file = Oder schick die Liste als Datei, ohne die Regeln. Sie öffnet sich in Galgenmännchen und in jedem Tabellenprogramm.
send-copy-code = Code kopieren
