coach-fitted =
    { $count ->
        [one] Il reste { $count } mot possible.
       *[other] Il reste { $count } mots possibles.
    }
coach-named =
    { $count ->
        [one] Il reste { $count } mot possible : { $words }.
       *[other] Il reste { $count } mots possibles : { $words }.
    }
coach-theme-fitted =
    { $count ->
        [one] Dans le thème « { $category } », il reste { $count } mot possible.
       *[other] Dans le thème « { $category } », il reste { $count } mots possibles.
    }
coach-theme-named =
    { $count ->
        [one] Dans le thème « { $category } », il reste { $count } mot possible : { $words }.
       *[other] Dans le thème « { $category } », il reste { $count } mots possibles : { $words }.
    }
coach-unknown-word = Le coach ne connaissait pas ce mot et s’est fié à des mots proches.

coach-chance = « { $letter } » avait une probabilité de { $chance }.
coach-best = Bon choix : aucune lettre n’était plus probable.
coach-nearly-best = Bon choix : c’était presque la plus probable.
coach-planned = Bon choix : c’est celle qui départage le mieux les mots.
coach-better = « { $letter } » ({ $chance }) était un choix plus sûr.
coach-better-sure = « { $letter } » ne pouvait pas rater.
coach-advised = Tu as suivi le conseil du coach et essayé « { $letter } ».
coach-surprise-hit = Bien vu ! Le coach n’aurait pas pensé à « { $letter } ».
coach-surprise-miss = Pas de chance ! Le coach aussi aurait essayé « { $letter } ».
coach-answered-early = Avec autant de mots possibles, une lettre t’en dit plus qu’une réponse entière.
coach-wanted = Ici, il fallait « { $letter } ».
coach-misspelt = Là où ça a coincé : { $mistakes }
coach-spelt-right = Tu l’as écrit sans faute.
coach-solved = Et voilà, le mot est complet. Bravo !

coach-verdict = { $solver } { $player }
coach-solver-wins =
    { $host ->
        [evil]
            { $misses ->
                [0] Si l’hôte avait gardé ce mot, le coach aurait gagné sans erreur.
                [one] Si l’hôte avait gardé ce mot, le coach aurait gagné avec { $misses } erreur.
               *[other] Si l’hôte avait gardé ce mot, le coach aurait gagné avec { $misses } erreurs.
            }
       *[fair]
            { $misses ->
                [0] Le coach n’aurait fait aucune erreur sur ce mot.
                [one] Sur ce mot, le coach aurait gagné avec { $misses } erreur.
               *[other] Sur ce mot, le coach aurait gagné avec { $misses } erreurs.
            }
    }
coach-solver-loses =
    { $host ->
        [evil] Même si l’hôte avait gardé ce mot, le coach aurait perdu.
       *[fair]
            { $misses ->
                [one] Sur ce mot, le coach aurait perdu avec { $misses } erreur.
               *[other] Sur ce mot, le coach aurait perdu avec { $misses } erreurs.
            }
    }
coach-you-won =
    { $misses ->
        [0] Tu as gagné sans erreur.
        [one] Tu as gagné avec { $misses } erreur.
       *[other] Tu as gagné avec { $misses } erreurs.
    }
coach-you-did-better =
    { $misses ->
        [0] Tu as fait mieux, et gagné sans erreur !
        [one] Tu as fait mieux, et gagné avec { $misses } erreur !
       *[other] Tu as fait mieux, et gagné avec { $misses } erreurs !
    }
coach-you-lost = Tu as épuisé tes chances.
coach-both-lost = Ce mot était difficile pour vous deux.
coach-you-gave-up =
    { $misses ->
        [0] Tu as abandonné avant la moindre erreur.
        [one] Tu as abandonné après { $misses } erreur.
       *[other] Tu as abandonné après { $misses } erreurs.
    }
coach-your-time-ran-out =
    { $misses ->
        [0] Ton temps s’est écoulé avant la moindre erreur.
        [one] Ton temps s’est écoulé après { $misses } erreur.
       *[other] Ton temps s’est écoulé après { $misses } erreurs.
    }

solve-odds = Probabilité d’être dans le mot : { $odds }
solve-words = Mots possibles : { $words }
solve-some-words =
    { $more ->
        [one] Mots possibles : { $words } et { $more } autre
       *[other] Mots possibles : { $words } et { $more } autres
    }
solve-auto-misses = Avec solve, --misses doit être un nombre.
solve-missed-with-stream = --missed ne s’utilise pas avec -. Mets les lettres après chaque motif.

solver-page-pattern = Motif
solver-page-pattern-hint = Écris _, ? ou - pour une lettre cachée : _a___a_
solver-page-missed = Lettres absentes
solver-page-find = Trouver la meilleure lettre
solver-page-odds = Probabilité d’être dans le mot
solver-page-best = La meilleure lettre est « { $letter } »

pattern-unreadable =
    { $what ->
        [missed] La liste de lettres absentes « { $text } » contient un caractère impossible à afficher.
        [line] La ligne « { $text } » contient un caractère impossible à afficher.
        [shape] La forme « { $text } » contient un caractère impossible à afficher.
       *[pattern] Le motif « { $text } » contient un caractère impossible à afficher.
    }
pattern-foreign-letter = « { $letter } » n’est pas une lettre de l’alphabet utilisé ({ $lang }).
pattern-empty = Le motif est vide. Écris-en un comme _a___a_.
pattern-too-long =
    { $max ->
        [one] Le motif dépasse { $max } caractère.
       *[other] Le motif dépasse { $max } caractères.
    }
pattern-complete = Le motif « { $pattern } » est déjà complet : écris _ pour une lettre cachée.
pattern-without-blanks = Le motif « { $pattern } » n’a rien à deviner : écris _ pour une lettre cachée.
pattern-missed-sign = Les lettres absentes contiennent « { $sign } », qui n’est pas une lettre.
pattern-shown-and-missed = La lettre « { $letter } » est à la fois affichée et absente.
pattern-no-letter-left = Toutes les lettres sont affichées ou absentes : il n’en reste aucune pour les cases vides.
