survival = Survie
word-position = Mot { $position }
word-position-of = Mot { $position } sur { $total }
match-size =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
rule-score = Un mot gagné rapporte un point par chance qui te reste.
rule-duel-score = Un mot vaut un point. Il va à qui le devine, ou sinon à qui l’a choisi.
rule-survival = Les mots se corsent, et le premier que tu perds met fin à la partie.
rule-seconds =
    { $seconds ->
        [one] Tu as { $seconds } seconde par mot.
       *[other] Tu as { $seconds } secondes par mot.
    }
rule-clues = Les indices sont visibles dès le début.
rule-no-advice = Il n’y a pas de conseils.
seconds-left = Encore { $seconds } s
turn-of = À { $name } de deviner
next-turn-of = Ensuite : { $name }
score-alone = Score : { $score }
score-of-all = Score : { $scores }
score-of = { $name } a { $score }
points-scored =
    { $points ->
        [0] Aucun point.
        [one] { $points } point.
       *[other] { $points } points.
    }
points-scored-by =
    { $points ->
        [0] Aucun point pour { $name }.
        [one] { $points } point pour { $name }.
       *[other] { $points } points pour { $name }.
    }
match-winner = { $name } gagne !
match-drawn = Égalité : { $names }.
match-result =
    { $won ->
        [one] Tu as gagné { $won } mot sur { $played }.
       *[other] Tu as gagné { $won } mots sur { $played }.
    }
match-stopped = Tu as arrêté après { $played } sur { $total }.
survival-result =
    { $won ->
        [one] Tu as survécu à { $won } mot.
       *[other] Tu as survécu à { $won } mots.
    }
survival-best = Record personnel : { $best }
survival-new-best = Nouveau record personnel !
word-outcome =
    { $outcome ->
        [won] gagné
        [helped] gagné avec aide
        [timed-out] temps écoulé
       *[lost] perdu
    }
play-missed = Rejouer les mots ratés
fewer-words =
    { $count ->
        [one] Cette partie a { $count } mot, et non { $wanted }.
       *[other] Cette partie a { $count } mots, et non { $wanted }.
    }
bad-player-count = Une partie a de { $min } à { $max } joueurs, et non { $count }.
long-name =
    { $max ->
        [one] Le nom « { $name } » dépasse { $max } caractère.
       *[other] Le nom « { $name } » dépasse { $max } caractères.
    }
same-name = Deux joueurs s’appellent « { $name } ». Donne-leur des noms différents.
duel-needs-two = Un duel se joue à deux.
equal-turns = Pour que chacun joue autant, le nombre de mots est { $count }, et non { $wanted }.
too-few-words = Il n'y a pas assez de mots pour que les { $players } joueurs aient chacun un tour.
rule-knockout = Les mots se corsent. Chaque mot gagné vaut un point, et qui en perd un est éliminé.
knocked-out = C'est fini pour { $name }.
match-no-winner = Personne ne gagne.
match-not-all-played = Tout le monde n'a pas joué.
match-counted = À nombre de tours égal : { $scores }
clock-runs-on = Le chrono continue si tu pars.
survival-bests = Records de survie
survival-length = Longueur

player-number = Joueur { $number }
no-name = (sans nom)
spoken-hurry = Il reste dix secondes ou moins.
