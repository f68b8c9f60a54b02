column-name = Nombre
column-score = Puntos
column-played = Jugadas
column-won = Ganadas
column-misses = Fallos
column-mistakes = Mal escrita como
column-helped = Ayuda
column-word = Palabra
column-result = Resultado
column-points = Puntos
report-size =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
no-results = No hay ningún código de resultado en el texto. Estos códigos empiezan por HR y un número, como HR120-.
result-damaged = El código { $start } de la línea { $line } está cortado o dañado. Pídelo otra vez.
result-newer = El código { $start } de la línea { $line } es de una versión más nueva del Ahorcado.
result-repeated = El código de { $name } en la línea { $line } repite el de { $earlier } en la línea { $first }. Cuenta una vez.
result-namesakes = { $count } resultados distintos llevan el nombre { $name }. Cuentan todos.
result-too-long = Esta partida es demasiado larga para un código de resultado.

export-empty = El archivo está vacío.
not-an-export = El archivo no es una exportación del Ahorcado.
export-newer = El archivo se exportó con una versión más nueva del Ahorcado.
export-cut-short =
    { $total ->
        [one] El archivo está cortado: debería tener { $total } ronda, no { $count }.
       *[other] El archivo está cortado: debería tener { $total } rondas, no { $count }.
    }
export-too-long =
    { $total ->
        [one] El archivo tiene líneas de más: debería tener { $total } ronda, no { $count }.
       *[other] El archivo tiene líneas de más: debería tener { $total } rondas, no { $count }.
    }
export-damaged = El archivo está cortado o dañado en la ronda { $number }.
export-bad-id = La ronda { $number } del archivo tiene un id no válido.
exported-rounds =
    { $rounds ->
        [one] Se exportó { $rounds } ronda.
       *[other] Se exportaron { $rounds } rondas.
    }
exported-matches =
    { $matches ->
        [one] Se exportó { $matches } partida.
       *[other] Se exportaron { $matches } partidas.
    }
imported-rounds = Rondas importadas. Nuevas: { $added }; ampliadas: { $extended }; ya presentes: { $unchanged }.
imported-matches = Rondas y partidas importadas. Nuevas: { $added }; ampliadas: { $extended }; ya presentes: { $unchanged }.
import-mended = Reparado con el archivo; la copia dañada se ha apartado ({ $count }): { $ids }.
import-conflicts =
    { $count ->
        [one] Se conservó tu copia de { $count } que siguió otro camino: { $ids }.
       *[other] Se conservó tu copia de { $count } que siguieron otro camino: { $ids }.
    }
stats-played = Jugadas
stats-won = Ganadas
stats-lost = Perdidas
stats-unfinished = Sin terminar
stats-helped-wins = Con ayuda
stats-streak = Racha
stats-daily-streak = Racha diaria
stats-edition-streak = Racha diaria ({ $edition })
stats-misses-per-win = Fallos por victoria
stats-by-group = Ganadas, por categoría o lista
stats-left-out = No se cuentan las partidas por equipos ni los duelos.

no-matches = Aún no hay partidas guardadas.
not-a-match = «{ $id }» no es una partida.
no-group = otras
date-and-time = { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
no-rounds = Aún no hay rondas guardadas.
log-unreadable = { $log } no se puede leer ({ $cause }).
rounds-unopened =
    { $count ->
        [one] No se pudo abrir { NUMBER($count, useGrouping: 0) } ronda. No se borró nada.
       *[other] No se pudieron abrir { NUMBER($count, useGrouping: 0) } rondas. No se borró nada.
    }
