survival = Supervivencia
word-position = Palabra { $position }
word-position-of = Palabra { $position } de { $total }
match-size =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
rule-score = Cada palabra que ganas da un punto por cada intento que te quede.
rule-duel-score = Cada palabra vale un punto. Es para quien la adivina o, si no lo logra, para quien la puso.
rule-survival = Las palabras son cada vez más difíciles, y la primera que pierdas acaba la partida.
rule-seconds =
    { $seconds ->
        [one] Tienes { $seconds } segundo por palabra.
       *[other] Tienes { $seconds } segundos por palabra.
    }
rule-clues = Las pistas se ven desde el principio.
rule-no-advice = No hay consejos.
seconds-left =
    { $seconds ->
        [one] Queda { $seconds } s
       *[other] Quedan { $seconds } s
    }
turn-of = Le toca a { $name }
next-turn-of = Sigue: { $name }
score-alone = Puntos: { $score }
score-of-all = Puntos: { $scores }
score-of = { $name } tiene { $score }
points-scored =
    { $points ->
        [0] Ningún punto.
        [one] { $points } punto.
       *[other] { $points } puntos.
    }
points-scored-by =
    { $points ->
        [0] Ningún punto para { $name }.
        [one] { $points } punto para { $name }.
       *[other] { $points } puntos para { $name }.
    }
match-winner = ¡Gana { $name }!
match-drawn = Hay empate: { $names }.
match-result =
    { $played ->
        [one] Ganaste { $won } de { $played } palabra.
       *[other] Ganaste { $won } de { $played } palabras.
    }
match-stopped = Paraste después de { $played } de { $total }.
survival-result =
    { $won ->
        [one] Superaste { $won } palabra.
       *[other] Superaste { $won } palabras.
    }
survival-best = Récord personal: { $best }
survival-new-best = ¡Nuevo récord personal!
word-outcome =
    { $outcome ->
        [won] ganada
        [helped] ganada con ayuda
        [timed-out] tiempo agotado
       *[lost] perdida
    }
play-missed = Repetir las palabras falladas
fewer-words =
    { $count ->
        [one] Esta partida tiene { $count } palabra, no { $wanted }.
       *[other] Esta partida tiene { $count } palabras, no { $wanted }.
    }
bad-player-count = Una partida tiene de { $min } a { $max } jugadores, no { $count }.
long-name =
    { $max ->
        [one] El nombre «{ $name }» tiene más de { $max } carácter.
       *[other] El nombre «{ $name }» tiene más de { $max } caracteres.
    }
same-name = Dos jugadores se llaman «{ $name }». Ponles nombres distintos.
duel-needs-two = Un duelo tiene dos jugadores.
equal-turns = Para igualar los turnos, el número de palabras es { $count }, no { $wanted }.
too-few-words = No hay palabras suficientes para que los { $players } jugadores tengan un turno.
rule-knockout = Las palabras son cada vez más difíciles. Cada acierto es un punto, y quien pierde una queda fuera.
knocked-out = { $name } queda fuera.
match-no-winner = No gana nadie.
match-not-all-played = No todos han tenido un turno.
match-counted = Solo cuentan los turnos iguales: { $scores }
clock-runs-on = El reloj sigue corriendo si sales.
survival-bests = Récords de supervivencia
survival-length = Longitud

player-number = Jugador { $number }
no-name = (sin nombre)
spoken-hurry = Quedan diez segundos o menos.
