coach-fitted =
    { $count ->
        [one] Resta { $count } parola possibile.
       *[other] Restano { $count } parole possibili.
    }
coach-named =
    { $count ->
        [one] Resta { $count } parola possibile: { $words }.
       *[other] Restano { $count } parole possibili: { $words }.
    }
coach-theme-fitted =
    { $count ->
        [one] Nel tema «{ $category }» resta { $count } parola possibile.
       *[other] Nel tema «{ $category }» restano { $count } parole possibili.
    }
coach-theme-named =
    { $count ->
        [one] Nel tema «{ $category }» resta { $count } parola possibile: { $words }.
       *[other] Nel tema «{ $category }» restano { $count } parole possibili: { $words }.
    }
coach-unknown-word = Il coach non conosceva questa parola e si è basato su altre simili.

coach-chance = Probabilità di «{ $letter }»: { $chance }.
coach-best = Ottima scelta: nessuna lettera era più probabile.
coach-nearly-best = Ottima scelta: era quasi la più probabile.
coach-planned = Ottima scelta: è quella che distingue meglio le parole.
coach-better = «{ $letter }» ({ $chance }) era più sicura.
coach-better-sure = Con «{ $letter }» non potevi sbagliare.
coach-advised = Hai seguito il consiglio del coach e provato «{ $letter }».
coach-surprise-hit = Bel colpo! Il coach non avrebbe pensato a «{ $letter }».
coach-surprise-miss = Che sfortuna! Anche il coach avrebbe provato «{ $letter }».
coach-answered-early = Con tante parole possibili, una lettera ti dice più di una risposta intera.
coach-wanted = Qui ci voleva «{ $letter }».
coach-misspelt = Dov’era l'errore: { $mistakes }
coach-spelt-right = L’hai scritta senza errori.
coach-solved = Così la parola è completa. Complimenti!

coach-verdict = { $solver } { $player }
coach-solver-wins =
    { $host ->
        [evil]
            { $misses ->
                [0] Se il conduttore avesse tenuto questa parola, il coach avrebbe vinto senza errori.
                [one] Se il conduttore avesse tenuto questa parola, il coach avrebbe vinto con { $misses } errore.
               *[other] Se il conduttore avesse tenuto questa parola, il coach avrebbe vinto con { $misses } errori.
            }
       *[fair]
            { $misses ->
                [0] Il coach non avrebbe fatto errori con questa parola.
                [one] Con questa parola il coach avrebbe fatto { $misses } errore e vinto.
               *[other] Con questa parola il coach avrebbe fatto { $misses } errori e vinto.
            }
    }
coach-solver-loses =
    { $host ->
        [evil] Anche se il conduttore avesse tenuto questa parola, il coach avrebbe perso.
       *[fair]
            { $misses ->
                [one] Con questa parola il coach avrebbe fatto { $misses } errore e perso.
               *[other] Con questa parola il coach avrebbe fatto { $misses } errori e perso.
            }
    }
coach-you-won =
    { $misses ->
        [0] Hai vinto senza errori.
        [one] Hai vinto con { $misses } errore.
       *[other] Hai vinto con { $misses } errori.
    }
coach-you-did-better =
    { $misses ->
        [0] Tu hai fatto meglio e hai vinto senza errori!
        [one] Tu hai fatto meglio e hai vinto con { $misses } errore!
       *[other] Tu hai fatto meglio e hai vinto con { $misses } errori!
    }
coach-you-lost = Hai finito i tentativi.
coach-both-lost = Era una parola difficile per tutti e due.
coach-you-gave-up =
    { $misses ->
        [0] Hai rinunciato prima di sbagliare.
        [one] Hai rinunciato dopo { $misses } errore.
       *[other] Hai rinunciato dopo { $misses } errori.
    }
coach-your-time-ran-out =
    { $misses ->
        [0] Il tempo è scaduto prima di ogni errore.
        [one] Il tempo è scaduto dopo { $misses } errore.
       *[other] Il tempo è scaduto dopo { $misses } errori.
    }

solve-odds = Probabilità di essere nella parola: { $odds }
solve-words = Parole possibili: { $words }
solve-some-words =
    { $more ->
        [one] Parole possibili: { $words } e { $more } altra
       *[other] Parole possibili: { $words } e altre { $more }
    }
solve-auto-misses = Con solve, --misses deve essere un numero.
solve-missed-with-stream = --missed non si può usare con -. Metti le lettere dopo ogni schema.

solver-page-pattern = Schema
solver-page-pattern-hint = Scrivi _, ? o - per una lettera nascosta: _a___a_
solver-page-missed = Lettere sbagliate
solver-page-find = Trova la lettera migliore
solver-page-odds = Probabilità di essere nella parola
solver-page-best = La lettera migliore è «{ $letter }»

pattern-unreadable =
    { $what ->
        [missed] L’elenco di lettere sbagliate «{ $text }» contiene un carattere non visualizzabile.
        [line] La riga «{ $text }» contiene un carattere non visualizzabile.
        [shape] La forma «{ $text }» contiene un carattere non visualizzabile.
       *[pattern] Lo schema «{ $text }» contiene un carattere non visualizzabile.
    }
pattern-foreign-letter = «{ $letter }» non è una lettera dell’alfabeto in uso ({ $lang }).
pattern-empty = Lo schema è vuoto. Scrivine uno come _a___a_.
pattern-too-long =
    { $max ->
        [one] Lo schema ha più di { $max } carattere.
       *[other] Lo schema ha più di { $max } caratteri.
    }
pattern-complete = Lo schema «{ $pattern }» è già completo: scrivi _ per una lettera nascosta.
pattern-without-blanks = Lo schema «{ $pattern }» non ha nulla da indovinare: scrivi _ per una lettera nascosta.
pattern-missed-sign = Tra le lettere sbagliate c’è «{ $sign }», che non è una lettera.
pattern-shown-and-missed = La lettera «{ $letter }» è sia scoperta sia sbagliata.
pattern-no-letter-left = Tutte le lettere sono scoperte o sbagliate: non ne resta nessuna per gli spazi vuoti.
