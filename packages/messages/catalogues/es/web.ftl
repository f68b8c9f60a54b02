review-thinking = El entrenador está pensando…
review-begin = Avanza para escuchar al entrenador.
review-previous = Paso anterior
review-next = Paso siguiente
review-step = Paso { $index } de { $last }

guess-think = Piensa una palabra y no la digas
guess-shape = ¿Cuántas letras?
guess-shape-hint = Por ejemplo, 7, o 3 5 para una frase
guess-start = Empieza a adivinar
guess-your-word = Tu palabra
guess-position = Posición { $position }
guess-filled = { $letter }, posición { $position }
guess-pondering = A ver…
guess-mark = Marca cada lugar donde va.
guess-none = No, no está
guess-all = Sí, eso es todo
guess-undo = Deshacer
guess-misses =
    { $count ->
        [one] Tuve { $count } fallo.
       *[other] Tuve { $count } fallos.
    }

page-new-match = Nueva partida
page-new-match-about = Varias palabras y puntos, a solas o por equipos
setup-all-words = Todas
setup-until-ended = Hasta parar
setup-players = Jugadores o equipos
setup-name = Nombre { $number }
setup-start = Empezar la partida
setup-duel-about = Por turnos, cada cual pone una palabra a su rival.
setup-duel-start = Empezar el duelo

intro-title = Una lista compartida
intro-start = Empezar
between-finish = Ver los resultados
between-end = Terminar la partida
between-end-question = ¿Terminar ya la partida?
between-end-warning = Después no se podrá continuar. Para seguir más tarde, ve al menú.
between-end-confirm = Terminar
set-word-heading = { $name }, pon una palabra
set-word-look-away = ¡{ $name }, no mires!
set-word-secret = Palabra o frase secreta
set-word-show = Mostrar la palabra al escribir
set-word-pass = Pasar a { $name }
finish-standings = Clasificación
finish-words = Palabras
finish-guesser = adivinaba: { $name }
finish-csv = Descargar como CSV

hand-in-offer = Entregar
hand-in-heading = Entrega tu resultado
hand-in-name = Tu nombre
hand-in-nameless = Escribe antes tu nombre, para que se sepa que el resultado es tuyo.
hand-in-link = Enlace de resultado
hand-in-code = Código de resultado
hand-in-copied = Copiado. Pégalo en un mensaje.

page-class-report = Informe de clase
page-class-report-about = Reúne los resultados de una lista que compartiste
class-empty = Aún no hay resultados.
class-add-heading = Añadir resultados
class-add-about = Abre cada enlace de resultado, pega un texto con los códigos o suelta aquí correos o la hoja de un formulario. Nada sale de este dispositivo.
class-text = Texto con códigos de resultado
class-add = Añadir al informe
class-pick = Elegir archivos
class-too-large = El texto ocupa más de { NUMBER($megabytes, useGrouping: 0) } MB.
class-unsaved = Estos resultados duran hasta que cierres esta página. { $cause }
class-remarks = Observaciones
class-players = Jugadores
class-words = Palabras, desde la más difícil
class-cheating = Cada resultado se reconstruye a partir de sus jugadas, pero quien se empeñe puede hacer trampa: el enlace contiene las palabras y una lista se puede repetir. Úsalo para practicar, no para poner notas.

more-together = Jugar en compañía
more-for-teachers = Para docentes
more-to-play = Más juegos
more-your-rounds = Tus rondas
page-challenge-about = Envía una palabra como enlace, o juega un código
page-duel = Duelo
page-duel-about = Dos jugadores se turnan en un dispositivo
page-lists = Tus listas
page-lists-about = Pega o suelta tus propias palabras
page-practice-about = Vuelven las palabras que se te resistieron
page-past-puzzles = Días anteriores
page-past-puzzles-about = La palabra del día de cualquier fecha
page-guess = La computadora adivina
page-guess-about = Tú piensas la palabra
page-solve = Resolver un patrón
page-solve-about = La mejor letra en cualquier situación
page-statistics = Estadísticas
page-statistics-about = Victorias, rachas y fallos
page-history = Historial
page-history-about = Continúa o repasa una ronda o partida
page-data = Datos guardados
page-data-about = Exportar, importar o borrar
more-credits = Créditos y licencias

settings-any = Cualquiera
settings-words = Palabras
settings-source = Idioma o lista
settings-category = Categoría
settings-level = Nivel
settings-shortest = Longitud mínima
settings-longest = Longitud máxima
settings-add-list = Añadir tu lista
settings-rules = Reglas
settings-capitals = Mayúsculas
settings-usual-keys = Orden habitual de teclas
settings-usual-keys-hint = Como en el teclado del idioma de las palabras, por ejemplo QWERTY.
settings-own-list = Tu lista: { $title }
settings-level-name =
    { $level ->
        [easy] Fácil
        [normal] Normal
       *[hard] Difícil
    }
settings-word-count =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } palabra disponible
       *[other] { NUMBER($count, useGrouping: 0) } palabras disponibles
    }

send-heading = Pon una palabra a alguien
send-word = Palabra o frase
send-clue = Pista (opcional)
field-language = Idioma
send-make = Crear el enlace
send-received = ¿Te enviaron uno?
send-received-code = Código o enlace para jugar
send-received-play = Jugar
send-own-language = El suyo
send-ready = Listo para enviar
send-link = Enlace
send-code = Código
send-copy = Copiar enlace
send-qr = Código QR del enlace
send-qr-too-long = Este enlace es demasiado largo para un código QR. Envía el propio enlace.
send-try = Pruébalo tú
homework-set = Poner deberes
homework-about = Envía una lista como enlace y recibe los resultados
homework-choose = Elige una lista y envía su enlace a la clase.
send-list-about = Quien abra el enlace jugará esta lista con estas reglas.
send-list-results = El informe de clase reúne los resultados.

lists-play = Jugar
lists-share = Compartir
lists-delete = Eliminar
lists-delete-confirm = Eliminar la lista
lists-play-named = Jugar { $title }
lists-share-named = Compartir { $title }
lists-delete-named = Eliminar { $title }
lists-delete-question = ¿Eliminar «{ $title }»?
lists-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } palabra · { $language }
       *[other] { NUMBER($count, useGrouping: 0) } palabras · { $language }
    }
lists-saved = Se guardó «{ $title }».
lists-unsaved = «{ $title }» dura hasta que cierres esta página. { $cause }
lists-may-vanish = Un navegador puede borrar estas listas. Safari lo hace si lo usas siete días sin entrar aquí.
lists-export-copy = Exporta una copia para guardarla.
lists-deleted = Se eliminó «{ $title }».

new-list-unreadable = No se puede leer el archivo. ¿Es una carpeta?
new-list-heading = Añadir una lista
new-list-about = Pega palabras, elige un archivo o suéltalo aquí: texto, una hoja de cálculo, un documento de Word, tarjetas de Anki o Quizlet, JSON o KVTML. Nunca sale de este dispositivo.
new-list-words = Palabras, una por línea
new-list-preview = Vista previa
new-list-pick = Elegir archivo
new-list-reading = Leyendo…
new-list-taken = Aceptadas
new-list-skipped = Omitidas
new-list-name = Nombre de la lista
new-list-default-name = Mi lista
new-list-save = Guardar la lista
new-list-reason = Motivo
new-list-example =
    nutria - Flota boca arriba
    tejón - Cava madrigueras
new-list-more = y { NUMBER($count, useGrouping: 0) } más
new-list-counts =
    { $count ->
        [one]
            { $skipped ->
                [one] { NUMBER($count, useGrouping: 0) } palabra aceptada, { NUMBER($skipped, useGrouping: 0) } omitida
               *[other] { NUMBER($count, useGrouping: 0) } palabra aceptada, { NUMBER($skipped, useGrouping: 0) } omitidas
            }
       *[other]
            { $skipped ->
                [one] { NUMBER($count, useGrouping: 0) } palabras aceptadas, { NUMBER($skipped, useGrouping: 0) } omitida
               *[other] { NUMBER($count, useGrouping: 0) } palabras aceptadas, { NUMBER($skipped, useGrouping: 0) } omitidas
            }
    }
new-list-file-fault = { $name }: { $cause }
new-list-empty = Primero escribe o pega algunas palabras.

past-heading = Las últimas cuatro semanas
past-other-date = Otra fecha
past-play = Jugar ese día
past-day =
    { $outcome ->
        [won] { DATETIME($day, month: "long", day: "numeric") }, ganada
        [lost] { DATETIME($day, month: "long", day: "numeric") }, perdida
        [unfinished] { DATETIME($day, month: "long", day: "numeric") }, sin terminar
       *[none] { DATETIME($day, month: "long", day: "numeric") }, sin jugar
    }
past-month = { DATETIME($day, month: "short") }
past-streak =
    { $count ->
        [one] Racha diaria: { NUMBER($count, useGrouping: 0) } día.
       *[other] Racha diaria: { NUMBER($count, useGrouping: 0) } días.
    }
past-best-streak =
    { $count ->
        [one] Récord: { NUMBER($count, useGrouping: 0) } día.
       *[other] Récord: { NUMBER($count, useGrouping: 0) } días.
    }

figure-win-rate = % de victorias
figure-best-streak = Mejor racha
chart-empty = Termina una ronda y su resultado se dibujará aquí.
chart-misses =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
chart-wins =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } victoria
       *[other] { NUMBER($count, useGrouping: 0) } victorias
    }
chart-won-of = { NUMBER($won, useGrouping: 0) } de { NUMBER($played, useGrouping: 0) }

rounds-outcome =
    { $outcome ->
        [won] Ganada
        [lost] Perdida
       *[unfinished] Sin terminar
    }
rounds-outcome-helped =
    { $outcome ->
        [won] Ganada con ayuda
        [lost] Perdida con ayuda
       *[unfinished] Sin terminar, con ayuda
    }
rounds-misses = { $misses }/{ $maxMisses } fallos
rounds-mode =
    { $mode ->
        [practice] práctica
        [daily] del día
        [challenge] reto
        [duel] duelo
       *[word] palabra
    }
rounds-resume-named = Continuar { $pattern }
rounds-review-named = Repasar { $word }
rounds-list = Rondas
matches-list = Partidas
matches-older = Ver partidas anteriores
matches-finished = Terminada
matches-report = Informe
matches-report-named = Informe de { $title }
matches-resume-named = Continuar { $title }
rounds-older = Ver rondas anteriores
rounds-all-shown = No hay más

data-checking = Comprobando rondas
data-saving = Guardando rondas
data-adding-up = Calculando las estadísticas
data-exporting = Exportando rondas
data-reading = Leyendo el archivo
data-move = Llévate tus rondas
data-move-about = El archivo contiene tus rondas, listas de palabras, clases y ajustes. Sirve en otro navegador y en la app de terminal.
data-export = Exportar
data-import = Importar
data-device = En este dispositivo
data-device-about = Las rondas, las partidas, las listas de palabras, los ajustes y el informe de clase se quedan en este navegador. No se envía nada a ningún sitio.
data-save = Guardar mis rondas
data-save-hint = Si lo desactivas, las rondas nuevas duran hasta que se cierre la página.
data-saving-off = El guardado está desactivado, así que Historial y Exportar solo tienen las rondas de esta visita. Las guardadas antes vuelven al activarlo.
data-imported-unsaved = Duran hasta que se cierre esta página.
data-erase = Borrar todo
data-erase-question = ¿Borrar todo?
data-erase-warning = Desaparecerán todas las rondas, partidas, listas de palabras y ajustes guardados, y también el informe de clase. No se puede deshacer.
data-erase-keep = Conservar mis listas, clases y ajustes
data-erase-confirm = Borrar
data-rounds-erased = Se borraron todas las rondas.
data-all-erased = Se borró todo.
data-file-too-large = { $name } ocupa más de { NUMBER($megabytes, useGrouping: 0) } MB.
