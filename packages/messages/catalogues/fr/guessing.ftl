guessing-question = Y a-t-il la lettre « { $letter } » ?
guessing-solved = J’ai gagné ! Ton mot est : { $word }
guessing-stumped = Tu as gagné ! Je donne ma langue au chat.
bad-shape = Donne le nombre de lettres, comme 7, ou 3 5 pour une expression.
long-shape =
    { $max ->
        [one] Un mot ou une expression a au plus { $max } caractère.
       *[other] Un mot ou une expression a au plus { $max } caractères.
    }
empty-shape = Un mot a au moins une lettre.
bad-places = Tape les positions de « { $letter } », comme 1 3, ou non s’il n’y en a pas.
no-such-place = Il n’y a pas de position { $position } : tes lettres vont de 1 à { $count }.
place-taken = La position { $position } contient déjà « { $held } » : « { $letter } » ne peut pas y aller.
not-a-blank = « { $letter } » ne peut aller que sur une lettre cachée.
already-answered = Tu as déjà répondu pour « { $letter } ».
nothing-to-undo = Il n’y a encore rien à annuler.
