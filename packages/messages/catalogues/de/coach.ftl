coach-fitted =
    { $count ->
        [one] Es passte noch { $count } Wort.
       *[other] Es passten noch { $count } Wörter.
    }
coach-named =
    { $count ->
        [one] Es passte noch { $count } Wort: { $words }.
       *[other] Es passten noch { $count } Wörter: { $words }.
    }
coach-theme-fitted =
    { $count ->
        [one] Im Thema „{ $category }“ passte noch { $count } Wort.
       *[other] Im Thema „{ $category }“ passten noch { $count } Wörter.
    }
coach-theme-named =
    { $count ->
        [one] Im Thema „{ $category }“ passte noch { $count } Wort: { $words }.
       *[other] Im Thema „{ $category }“ passten noch { $count } Wörter: { $words }.
    }
coach-unknown-word = Der Coach kannte dieses Wort nicht und hielt sich an ähnliche.

coach-chance = „{ $letter }“ hatte eine Trefferchance von { $chance }.
coach-best = Gute Wahl: Kein Buchstabe war wahrscheinlicher.
coach-nearly-best = Gute Wahl: Kaum ein Buchstabe war wahrscheinlicher.
coach-planned = Gute Wahl: So lassen sich die Wörter am besten unterscheiden.
coach-better =
    { $holding ->
        [one] „{ $letter }“ ({ $chance }) war sicherer, denn { $holding } dieser Wörter enthält den Buchstaben.
       *[other] „{ $letter }“ ({ $chance }) war sicherer, denn { $holding } dieser Wörter enthalten den Buchstaben.
    }
coach-better-sure =
    { $count ->
        [one] „{ $letter }“ ({ $chance }) war ein sicherer Treffer, denn dieses Wort enthält den Buchstaben.
       *[other] „{ $letter }“ ({ $chance }) war ein sicherer Treffer, denn alle diese Wörter enthalten den Buchstaben.
    }
coach-better-spelling = „{ $letter }“ ({ $chance }) war sicherer, denn mehr solche Wörter enthalten den Buchstaben.
coach-advised = Du bist dem Tipp des Lösers gefolgt und hast „{ $letter }“ versucht.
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
                [0] Wäre die Spielleitung bei diesem Wort geblieben, hätte der Löser ohne Fehler gewonnen.
                [one] Wäre die Spielleitung bei diesem Wort geblieben, hätte der Löser mit { $misses } Fehler gewonnen.
               *[other] Wäre die Spielleitung bei diesem Wort geblieben, hätte der Löser mit { $misses } Fehlern gewonnen.
            }
       *[fair]
            { $misses ->
                [0] Der Löser hätte bei diesem Wort keinen Fehler gemacht.
                [one] Der Löser hätte bei diesem Wort mit { $misses } Fehler gewonnen.
               *[other] Der Löser hätte bei diesem Wort mit { $misses } Fehlern gewonnen.
            }
    }
coach-solver-loses =
    { $host ->
        [evil] Selbst wenn die Spielleitung bei diesem Wort geblieben wäre, hätte der Löser verloren.
       *[fair]
            { $misses ->
                [one] Der Löser hätte bei diesem Wort mit { $misses } Fehler verloren.
               *[other] Der Löser hätte bei diesem Wort mit { $misses } Fehlern verloren.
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
