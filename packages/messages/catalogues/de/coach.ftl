coach-fitted =
    { $count ->
        [one] Es passt noch { $count } Wort.
       *[other] Es passen noch { $count } Wörter.
    }
coach-named =
    { $count ->
        [one] Es passt noch { $count } Wort: { $words }.
       *[other] Es passen noch { $count } Wörter: { $words }.
    }
coach-theme-fitted =
    { $count ->
        [one] Im Thema „{ $category }“ passt noch { $count } Wort.
       *[other] Im Thema „{ $category }“ passen noch { $count } Wörter.
    }
coach-theme-named =
    { $count ->
        [one] Im Thema „{ $category }“ passt noch { $count } Wort: { $words }.
       *[other] Im Thema „{ $category }“ passen noch { $count } Wörter: { $words }.
    }
coach-unknown-word = Der Coach kannte dieses Wort nicht und hielt sich an ähnliche.

coach-chance = „{ $letter }“ hatte eine Trefferchance von { $chance }.
coach-best = Gute Wahl: Kein Buchstabe war wahrscheinlicher.
coach-nearly-best = Gute Wahl: Kaum ein Buchstabe war wahrscheinlicher.
coach-planned = Gute Wahl: So lassen sich die Wörter am besten unterscheiden.
coach-better = „{ $letter }“ ({ $chance }) wäre sicherer gewesen.
coach-better-sure = „{ $letter }“ hätte sicher getroffen.
coach-advised = Du bist dem Tipp des Coachs gefolgt und hast „{ $letter }“ versucht.
coach-surprise-hit = Gut gefunden! Auf „{ $letter }“ wäre der Coach nicht gekommen.
coach-surprise-miss = Pech! Der Coach hätte auch „{ $letter }“ versucht.
coach-answered-early = Bei so vielen Wörtern verrät ein Buchstabe mehr als eine ganze Lösung.
coach-wanted = Hierher gehörte „{ $letter }“.
coach-misspelt = Hier ging es schief: { $mistakes }
coach-spelt-right = Du hast es fehlerfrei geschrieben.
coach-solved = Damit war das Wort komplett. Gut gemacht!

coach-verdict = { $solver } { $player }

coach-solver-wins =
    { $host ->
        [evil]
            { $misses ->
                [0] Wäre die Spielleitung bei diesem Wort geblieben, hätte der Coach ohne Fehler gewonnen.
                [one] Wäre die Spielleitung bei diesem Wort geblieben, hätte der Coach mit { $misses } Fehler gewonnen.
               *[other] Wäre die Spielleitung bei diesem Wort geblieben, hätte der Coach mit { $misses } Fehlern gewonnen.
            }
       *[fair]
            { $misses ->
                [0] Der Coach hätte bei diesem Wort keinen Fehler gemacht.
                [one] Der Coach hätte bei diesem Wort mit { $misses } Fehler gewonnen.
               *[other] Der Coach hätte bei diesem Wort mit { $misses } Fehlern gewonnen.
            }
    }
coach-solver-loses =
    { $host ->
        [evil] Selbst wenn die Spielleitung bei diesem Wort geblieben wäre, hätte der Coach verloren.
       *[fair]
            { $misses ->
                [one] Der Coach hätte bei diesem Wort mit { $misses } Fehler verloren.
               *[other] Der Coach hätte bei diesem Wort mit { $misses } Fehlern verloren.
            }
    }

coach-you-won =
    { $misses ->
        [0] Du hast ohne Fehler gewonnen.
        [one] Du hast mit { $misses } Fehler gewonnen.
       *[other] Du hast mit { $misses } Fehlern gewonnen.
    }
coach-you-did-better =
    { $misses ->
        [0] Du warst besser und hast ohne Fehler gewonnen!
        [one] Du warst besser und hast mit { $misses } Fehler gewonnen!
       *[other] Du warst besser und hast mit { $misses } Fehlern gewonnen!
    }
coach-you-lost = Dir sind die Chancen ausgegangen.
coach-both-lost = Das Wort war für euch beide schwer.
coach-you-gave-up =
    { $misses ->
        [0] Du hast vor dem ersten Fehler aufgegeben.
        [one] Du hast nach { $misses } Fehler aufgegeben.
       *[other] Du hast nach { $misses } Fehlern aufgegeben.
    }
coach-your-time-ran-out =
    { $misses ->
        [0] Deine Zeit war vor dem ersten Fehler um.
        [one] Deine Zeit war nach { $misses } Fehler um.
       *[other] Deine Zeit war nach { $misses } Fehlern um.
    }

solve-odds = Trefferchance: { $odds }
solve-words = Passende Wörter: { $words }
solve-some-words =
    { $more ->
        [one] Passende Wörter: { $words } und { $more } weiteres
       *[other] Passende Wörter: { $words } und { $more } weitere
    }
solve-auto-misses = --misses muss bei solve eine Zahl sein.
solve-missed-with-stream = --missed geht nicht zusammen mit -. Schreib die Buchstaben hinter jedes Muster.

solver-page-pattern = Muster
solver-page-pattern-hint = Schreib _, ? oder - für einen verdeckten Buchstaben: _a___a_
solver-page-missed = Falsche Buchstaben
solver-page-find = Besten Buchstaben finden
solver-page-odds = Trefferchance
solver-page-best = Der beste Buchstabe ist „{ $letter }“

pattern-unreadable =
    { $what ->
        [missed] Die Liste der falschen Buchstaben „{ $text }“ enthält ein Zeichen, das sich nicht anzeigen lässt.
        [line] Die Zeile „{ $text }“ enthält ein Zeichen, das sich nicht anzeigen lässt.
        [shape] Die Längenangabe „{ $text }“ enthält ein Zeichen, das sich nicht anzeigen lässt.
       *[pattern] Das Muster „{ $text }“ enthält ein Zeichen, das sich nicht anzeigen lässt.
    }
pattern-foreign-letter = „{ $letter }“ gehört nicht zum verwendeten Alphabet ({ $lang }).
pattern-empty = Das Muster ist leer. Schreib eines wie _a___a_.
pattern-too-long = Das Muster ist länger als { $max } Zeichen.
pattern-complete = Das Muster „{ $pattern }“ ist schon vollständig: Schreib _ für einen verdeckten Buchstaben.
pattern-without-blanks = Im Muster „{ $pattern }“ gibt es nichts zu raten: Schreib _ für einen verdeckten Buchstaben.
pattern-missed-sign = Unter den falschen Buchstaben steht „{ $sign }“, das ist kein Buchstabe.
pattern-shown-and-missed = Der Buchstabe „{ $letter }“ ist zugleich aufgedeckt und falsch.
pattern-no-letter-left = Alle Buchstaben sind aufgedeckt oder falsch, für die Lücken bleibt keiner übrig.
