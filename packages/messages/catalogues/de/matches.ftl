survival = Überleben
word-position = Wort { $position }
word-position-of = Wort { $position } von { $total }
match-size =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
rule-score = Ein erratenes Wort bringt einen Punkt für jede Chance, die du übrig hast.
rule-duel-score = Ein Wort ist einen Punkt wert. Wer es errät, bekommt ihn, sonst wer es vorgegeben hat.
rule-survival = Die Wörter werden schwerer, und mit dem ersten verlorenen ist Schluss.
rule-seconds =
    { $seconds ->
        [one] Du hast { $seconds } Sekunde pro Wort.
       *[other] Du hast { $seconds } Sekunden pro Wort.
    }
rule-clues = Hinweise sind von Anfang an zu sehen.
rule-no-advice = Es gibt keine Tipps.
seconds-left = Noch { $seconds } s
turn-of = { $name } rät
next-turn-of = Gleich dran: { $name }
score-alone = Punkte: { $score }
score-of-all = Punkte: { $scores }
score-of = { $name } hat { $score }
points-scored =
    { $points ->
        [0] Keine Punkte.
        [one] { $points } Punkt.
       *[other] { $points } Punkte.
    }
points-scored-by =
    { $points ->
        [0] Keine Punkte für { $name }.
        [one] { $points } Punkt für { $name }.
       *[other] { $points } Punkte für { $name }.
    }
match-winner = { $name } gewinnt!
match-drawn = Unentschieden: { $names }.
match-result =
    { $played ->
        [one] Du hast { $won } von { $played } Wort erraten.
       *[other] Du hast { $won } von { $played } Wörtern erraten.
    }
match-stopped = Du hast nach { $played } von { $total } aufgehört.
survival-result =
    { $won ->
        [one] Du hast { $won } Wort überstanden.
       *[other] Du hast { $won } Wörter überstanden.
    }
survival-best = Dein Rekord: { $best }
survival-new-best = Ein neuer Rekord!
word-outcome =
    { $outcome ->
        [won] gewonnen
        [helped] mit Hilfe gewonnen
        [timed-out] Zeit um
       *[lost] verloren
    }
play-missed = Nicht erratene Wörter wiederholen
fewer-words =
    { $count ->
        [one] Diese Partie hat { $count } Wort, nicht { $wanted }.
       *[other] Diese Partie hat { $count } Wörter, nicht { $wanted }.
    }
bad-player-count = Bei einer Partie spielen { $min } bis { $max } mit, nicht { $count }.
long-name = Der Name „{ $name }“ ist länger als { $max } Zeichen.
same-name = Zwei heißen „{ $name }“. Gib allen einen eigenen Namen.
duel-needs-two = Ein Duell wird zu zweit gespielt.
equal-turns = Damit alle gleich oft dran sind, ist die Zahl der Wörter { $count } statt { $wanted }.
too-few-words = Die Wörter reichen nicht, damit alle { $players } einmal dran sind.
rule-knockout = Die Wörter werden schwerer. Jedes gewonnene ist ein Punkt, und wer eines verliert, scheidet aus.
knocked-out = { $name } scheidet aus.
match-no-winner = Niemand gewinnt.
match-not-all-played = Nicht alle waren dran.
match-counted = Es zählen für alle gleich viele Wörter: { $scores }
clock-runs-on = Die Uhr läuft weiter, wenn du weggehst.
survival-bests = Rekorde im Überleben
survival-length = Länge

player-number = Person { $number }
no-name = (ohne Namen)
spoken-hurry = Noch höchstens zehn Sekunden.
