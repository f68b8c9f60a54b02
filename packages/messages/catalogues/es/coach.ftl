coach-fitted =
    { $count ->
        [one] Aún encaja { $count } palabra.
       *[other] Aún encajan { $count } palabras.
    }
coach-named =
    { $count ->
        [one] Aún encaja { $count } palabra: { $words }.
       *[other] Aún encajan { $count } palabras: { $words }.
    }
coach-theme-fitted =
    { $count ->
        [one] En el tema «{ $category }» aún encaja { $count } palabra.
       *[other] En el tema «{ $category }» aún encajan { $count } palabras.
    }
coach-theme-named =
    { $count ->
        [one] En el tema «{ $category }» aún encaja { $count } palabra: { $words }.
       *[other] En el tema «{ $category }» aún encajan { $count } palabras: { $words }.
    }
coach-unknown-word = El entrenador no conocía esta palabra y se guio por otras parecidas.

coach-chance = «{ $letter }» tenía una probabilidad de { $chance }.
coach-best = Buena elección: no había letra más probable.
coach-nearly-best = Buena elección: era casi la más probable.
coach-planned = Buena elección: es la que más ayuda a distinguir las palabras.
coach-better = «{ $letter }» ({ $chance }) era más segura.
coach-better-sure = «{ $letter }» no podía fallar.
coach-advised = Seguiste el consejo del entrenador y probaste «{ $letter }».
coach-surprise-hit = ¡Bien visto! Al entrenador no se le habría ocurrido «{ $letter }».
coach-surprise-miss = ¡Mala suerte! El entrenador también habría probado «{ $letter }».
coach-answered-early = Con tantas palabras posibles, una letra dice más que una respuesta completa.
coach-wanted = Aquí iba «{ $letter }».
coach-misspelt = Dónde estuvo el fallo: { $mistakes }
coach-spelt-right = La has escrito sin fallos.
coach-solved = Con eso completaste la palabra. ¡Muy bien!

coach-verdict = { $solver } { $player }
coach-solver-wins =
    { $host ->
        [evil]
            { $misses ->
                [0] Si el anfitrión hubiera mantenido esta palabra, el entrenador habría ganado sin fallos.
                [one] Si el anfitrión hubiera mantenido esta palabra, el entrenador habría ganado con { $misses } fallo.
               *[other] Si el anfitrión hubiera mantenido esta palabra, el entrenador habría ganado con { $misses } fallos.
            }
       *[fair]
            { $misses ->
                [0] El entrenador no habría tenido fallos con esta palabra.
                [one] El entrenador habría ganado esta palabra con { $misses } fallo.
               *[other] El entrenador habría ganado esta palabra con { $misses } fallos.
            }
    }
coach-solver-loses =
    { $host ->
        [evil] Aunque el anfitrión hubiera mantenido esta palabra, el entrenador habría perdido.
       *[fair]
            { $misses ->
                [one] El entrenador habría perdido esta palabra con { $misses } fallo.
               *[other] El entrenador habría perdido esta palabra con { $misses } fallos.
            }
    }
coach-you-won =
    { $misses ->
        [0] Ganaste sin fallos.
        [one] Ganaste con { $misses } fallo.
       *[other] Ganaste con { $misses } fallos.
    }
coach-you-did-better =
    { $misses ->
        [0] ¡Tú lo hiciste mejor y ganaste sin fallos!
        [one] ¡Tú lo hiciste mejor y ganaste con { $misses } fallo!
       *[other] ¡Tú lo hiciste mejor y ganaste con { $misses } fallos!
    }
coach-you-lost = Te quedaste sin intentos.
coach-both-lost = Fue una palabra difícil para él y para ti.
coach-you-gave-up =
    { $misses ->
        [0] Te rendiste antes del primer fallo.
        [one] Te rendiste tras { $misses } fallo.
       *[other] Te rendiste tras { $misses } fallos.
    }
coach-your-time-ran-out =
    { $misses ->
        [0] Se te acabó el tiempo antes del primer fallo.
        [one] Se te acabó el tiempo tras { $misses } fallo.
       *[other] Se te acabó el tiempo tras { $misses } fallos.
    }

solve-odds = Probabilidad de estar en la palabra: { $odds }
solve-words = Palabras que encajan: { $words }
solve-some-words = Palabras que encajan: { $words } y { $more } más
solve-auto-misses = Con solve, --misses debe ser un número.
solve-missed-with-stream = --missed no se puede usar con -. Pon las letras después de cada patrón.

solver-page-pattern = Patrón
solver-page-pattern-hint = Escribe _, ? o - por cada letra oculta: _a___a_
solver-page-missed = Letras falladas
solver-page-find = Buscar la mejor letra
solver-page-odds = Probabilidad de estar en la palabra
solver-page-best = La mejor letra es «{ $letter }»

pattern-unreadable =
    { $what ->
        [missed] La lista de letras falladas «{ $text }» tiene un carácter que no se puede mostrar.
        [line] La línea «{ $text }» tiene un carácter que no se puede mostrar.
        [shape] La forma «{ $text }» tiene un carácter que no se puede mostrar.
       *[pattern] El patrón «{ $text }» tiene un carácter que no se puede mostrar.
    }
pattern-foreign-letter = «{ $letter }» no es una letra del alfabeto en uso ({ $lang }).
pattern-empty = El patrón está vacío. Escribe uno como _a___a_.
pattern-too-long =
    { $max ->
        [one] El patrón tiene más de { $max } carácter.
       *[other] El patrón tiene más de { $max } caracteres.
    }
pattern-complete = El patrón «{ $pattern }» ya está completo: escribe _ por cada letra oculta.
pattern-without-blanks = El patrón «{ $pattern }» no tiene nada que adivinar: escribe _ por cada letra oculta.
pattern-missed-sign = Entre las letras falladas está «{ $sign }», que no es una letra.
pattern-shown-and-missed = La letra «{ $letter }» está a la vez a la vista y fallada.
pattern-no-letter-left = Todas las letras están a la vista o falladas: no queda ninguna para los huecos.
