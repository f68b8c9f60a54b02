welcome = Willkommen bei Galgenmännchen!
choose = Bitte wähle aus:
how-to-play = Anleitung
start-game = Spiel starten
exit = Beenden
you-win = Gewonnen!
you-lose = Verloren!
not-this-time = Diesmal nicht.
correct-word = Das richtige Wort war: { $word }
bye = Tschüss!
rules-goal =
    Ziel des Spiels ist es, ein Wort zu erraten, indem du Buchstaben
    vorschlägst. Das gesuchte Wort wird als Reihe von Strichen gezeigt, ein
    Strich für jeden Buchstaben.
rules-play =
    Schlag Buchstaben vor, die im Wort vorkommen. Ein richtiger Buchstabe wird
    an allen seinen Stellen eingetragen. Kommt er nicht vor, wird ein Teil des
    Galgenmännchens gezeichnet. Errate alle Buchstaben des Wortes, bevor das
    Galgenmännchen fertig ist!
rules-play-gently = Schlag einen Buchstaben vor. Kommt er im Wort vor, wird er an allen seinen Stellen eingetragen. Sonst kostet er einen Versuch. Finde das ganze Wort, bevor deine Versuche aufgebraucht sind!

chances-left =
    { $count ->
        [one] Noch { $count } Chance
       *[other] Noch { $count } Chancen
    }
letter-found =
    { $count ->
        [1] Ja, „{ $letter }“ kommt einmal vor.
       *[other] Ja, „{ $letter }“ kommt { $count }-mal vor.
    }
letter-missed = Nein, „{ $letter }“ kommt nicht vor.
letter-is-next = Ja, „{ $letter }“.
letter-not-next = Nein, „{ $letter }“ kommt nicht als Nächstes.
next-letter-given = Der nächste Buchstabe ist „{ $letter }“.
word-covered = Das Wort ist abgedeckt.
spell-in-order = Schreib das Wort, Buchstabe für Buchstabe.
cover-first = Sieh dir das Wort an und deck es dann ab.
no-voice = Dieses Gerät hat keine Stimme, die das Wort sprechen kann.
answer-right = Genau!
answer-wrong = Nein, es ist nicht „{ $answer }“.
quoted-answer = „{ $answer }“
clue-given = Hinweis: { $clue }
advice-given = Versuch „{ $letter }“: zu { $chance } im Wort.
advice-against-evil = Versuch „{ $letter }“. Das ist dein bester Zug, aber die Spielleitung kann ausweichen.
percent = { $percent }%
gave-up = Du hast aufgegeben.
give-up-warning-daily = Du siehst dann das Wort, und das Rätsel zählt als verloren. Es gibt keinen zweiten Versuch.
give-up-question = Dieses Wort aufgeben?
time-up = Die Zeit ist um.
caption-daily = Tagesrätsel { DATETIME($date, dateStyle: "medium") }
caption-challenge = Challenge
caption-practice = Üben
caption-evil = Fiese Spielleitung
duel = Duell

language-of-screens = Sprache der Oberfläche
language-of-words = Sprache der Wörter
strict-accents = Umlaute/Akzente genau
give-articles = Artikel vorgeben
rule-word-count = Anzahl Wörter
rule-misses = Erlaubte Fehler
rule-time = Sekunden pro Wort
rule-picture = Bild
rule-show-clues = Hinweise von Anfang an zeigen
rule-picture-clues = Bilder als Hinweise
rule-without-advice = Keine Tipps
rule-spell = Buchstabieren
rule-say = Vorsprechen
rule-look = Erst ansehen
rule-show = Vorgegebene Buchstaben
rule-in-order = In der Reihenfolge der Liste
rule-no-reading = Ohne Lesen spielbar
unknown-rule = Die Regel „{ $name }“ braucht eine neuere Version von Galgenmännchen.
rule-out-of-range = { $rule }: Erlaubt sind { $min } bis { $max }, nicht { $value }.

no-round = Diese Runde ist schon vorbei.
no-letter-typed = Bitte tippe einen Buchstaben.
space-typed = Ein Leerzeichen ist kein Buchstabe. Leerzeichen sind von Anfang an zu sehen.
not-a-letter = „{ $input }“ ist kein Buchstabe.
several-letters = „{ $input }“ ist mehr als ein Buchstabe. Beginne mit =, um die ganze Lösung zu versuchen.
foreign-letter = „{ $input }“ gehört nicht zum Alphabet dieser Runde.
repeated-letter = „{ $input }“ hast du schon geraten.
letter-given = „{ $input }“ war von Anfang an vorgegeben.
empty-answer = Tippe die ganze Lösung nach dem =.
long-answer = Diese Lösung ist zu lang.
repeated-answer = „{ $input }“ hast du schon versucht.
no-clue = Es gibt keinen weiteren Hinweis.
no-advice = Dieses Wort wird ohne Tipps gespielt.
contradiction = Die Spielleitung darf dem, was sie gezeigt hat, nicht widersprechen.
host-silent = Die Spielleitung hat nicht geantwortet, der Versuch kostet also nichts. Prüfe deine Verbindung und versuch es noch einmal.
moved-on-elsewhere = Dieses Spiel ging in einem anderen Fenster weiter, der Versuch kostet also nichts.
not-now = Das geht gerade nicht.

bad-limit = Die Fehlergrenze muss zwischen { $min } und { $max } liegen, nicht bei { $limit }.
unwinnable = Dieses Wort lässt sich mit diesem Alphabet nicht erraten.
word-refused =
    { $why ->
        [too-long] Das Wort „{ $word }“ ist länger als { $max } Zeichen.
        [wide] Das Wort „{ $word }“ enthält chinesische Zeichen oder koreanische Silben, für die es kein kleines Alphabet zum Raten gibt. Japanisch wird in Kana gespielt.
       *[no-letter] Das Wort „{ $word }“ hat keinen Buchstaben.
    }
not-a-number = „{ $input }“ ist keine Zahl.
no-such-length = Es gibt kein Wort der Länge { $length }.
nothing-to-resume = Es gibt keine offene Runde zum Fortsetzen.
nothing-to-practise = Nichts zu üben. Hier landen Wörter, bei denen du verlierst oder Hilfe brauchst.
nothing-due = Gerade nichts zu üben. Das nächste Wort kommt am { DATETIME($date, dateStyle: "long") } wieder.
just-seen = Das fällige Wort hast du gerade gesehen. Spiel erst ein anderes.
puzzle-done = Das Tagesrätsel ist gespielt
puzzle-waiting = Das Tagesrätsel wartet
words-due =
    { $count ->
        [one] { $count } Wort zum Üben
       *[other] { $count } Wörter zum Üben
    }
unforeseen = { $detail }

share-title = Galgenmännchen { $date }
share-title-edition = Galgenmännchen { $edition } { $date }
share-won = Gewonnen: { $misses }/{ $maxMisses } Fehler
share-won-helped = Gewonnen: { $misses }/{ $maxMisses } Fehler, mit Hilfe
share-lost = Verloren: { $misses }/{ $maxMisses } Fehler
share-lost-helped = Verloren: { $misses }/{ $maxMisses } Fehler, mit Hilfe
share-streak =
    { $days ->
        [one] Tagesserie: { $days } Tag
       *[other] Tagesserie: { $days } Tage
    }

match = Partie
untitled = Ohne Titel
bad-deck-size = Eine Partie hat { $min } bis { $max } Wörter.
no-such-player = Diese Person spielt in der Partie nicht mit.
no-next-word = Es gibt kein nächstes Wort.
no-time-limit = Diese Partie hat kein Zeitlimit.
no-missed-words = In dieser Partie gibt es kein verlorenes Wort zum Wiederholen.

challenge-empty = Eine Challenge braucht ein Wort.
challenge-too-big = Eine Challenge fasst höchstens { $max } Einträge, diese Liste hat { $count }.
challenge-not-one-word = Eine Challenge, die keine Liste ist, enthält genau ein Wort.
challenge-bad-language = „{ $tag }“ ist kein Sprachkürzel.
challenge-too-long = Die Challenge ist zu lang für einen Code. Kürze die Hinweise.
link-without-code = Der Link enthält keine Challenge: Er sollte mit #play= und einem Code enden.
code-too-long = Der Challenge-Code ist zu lang.
code-empty = Der Challenge-Code ist leer.
code-mistyped = Der Challenge-Code ist unvollständig oder vertippt. Kopiere ihn noch einmal ganz.
code-newer = Der Challenge-Code stammt aus einer neueren Version von Galgenmännchen. Aktualisiere das Spiel.
code-unversioned = Der Challenge-Code ist beschädigt: Die Version fehlt.
code-unpackable = Der Challenge-Code ist beschädigt: Er lässt sich nicht entpacken.
code-is-result = Das ist ein Ergebniscode, keine Challenge. Er öffnet sich in einem Bericht.

guessing = Der Computer rät
guessing-known =
    { $count ->
        [0] Kein Wort, das ich kenne, passt, aber ich rate weiter.
        [one] { $count } Wort passt.
       *[other] { $count } Wörter passen.
    }
using-list = Wörter aus deiner Liste: { $title }

round-begins = Die Runde beginnt.
nothing-to-review = Es gibt noch keine beendete Runde für einen Rückblick.
review-unfinished = Runde { $id } ist noch offen: Du kannst sie fortsetzen, aber es gibt keinen Rückblick.
not-a-round = „{ $id }“ ist keine Runde. Der Verlauf nennt jede Runde einer Partie.

not-saving = Kein Speichern: { $cause } Du kannst trotzdem spielen.
log-erased = Dieses Spiel wurde gelöscht.
write-lost = Das Geschriebene ist verloren gegangen.
no-such-log =
    { $kind ->
        [match] Es gibt keine gespeicherte Partie „{ $id }“.
       *[round] Es gibt keine gespeicherte Runde „{ $id }“.
    }
log-name =
    { $kind ->
        [match] Partie { $id }
       *[round] Runde { $id }
    }
log-newer = { $log } wurde mit einer neueren Version von Galgenmännchen gespeichert.
log-empty = { $log } ist beschädigt: Kein Datensatz ist vollständig.
record-malformed = { $log } ist beschädigt: Datensatz { $position } ist fehlerhaft.
record-missing = { $log } ist beschädigt: Datensatz { $position } fehlt.
record-impossible = { $log } ist beschädigt: Datensatz { $position } kann so nicht passiert sein ({ $reason }).

grounds-spelling = Kein Wort der Liste passt, also zählt, wie Wörter meist geschrieben werden.
grounds-planned = „{ $letter }“ ({ $chance }) ist nicht am wahrscheinlichsten, führt aber zu den meisten Siegen.
