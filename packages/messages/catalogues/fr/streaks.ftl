streak-so-far = Série : { $streak } · Record : { $best }
streak-new-best = Série : { $streak } · Nouveau record !
streak-to-beat = Meilleure série : { $best }
daily-new-best = Ta meilleure série de mots du jour !
daily-too-early = Joué en avance : hors série du jour.
word-learnt = Tu as appris ce mot !
daily-today = Mot d’aujourd’hui
wins-needed =
    { $count ->
        [one] Encore { $count } victoire pour l’apprendre.
       *[other] Encore { $count } victoires pour l’apprendre.
    }
