help-usage = Uso: hangman [comando] [opciones]
help-command-usage = Uso: { $command } [opciones]
help-about = Adivina la palabra, letra a letra. Sin comando, abre el menú.
help-more = hangman COMMAND --help muestra las opciones de un comando.
help-commands = Comandos:
help-playing = Para jugar:
help-teaching = Para enseñar, con listas propias y deberes:
help-rooms = Para jugar en una sala en directo:
help-records = Para repasar lo jugado:
help-other = Otros comandos:
help-options = Opciones:
help-common = Opciones habituales:
help-choosing = Elección de palabras:
help-rules = Reglas:
help-reading = Lectura de una lista:
help-other-options = Otras opciones:
help-during-round = Durante una ronda:
help-letter-term = una letra
help-letter = La prueba.
help-answer-term = =ANSWER
help-answer = Prueba la respuesta completa. Si no es, cuenta un fallo.
help-hint = Muestra la pista o, si no, el consejo del solucionador.
help-give-up = Abandona la ronda.

command-play = Abre el menú.
command-match = Juega una serie de palabras hasta el final, una vez cada una, y muestra el informe. En modo de líneas, una línea vacía pasa a la siguiente palabra.
command-report = Muestra el informe de una partida guardada, por defecto la última, o el de una clase a partir de códigos de resultado: escritos, o en textos, hojas de cálculo y correos.
command-resume = Continúa una ronda, partida o duelo sin terminar, con sus propias reglas. Por defecto, lo último que se jugó.
command-daily = Juega la palabra del día, la misma para todos y con las mismas reglas.
command-challenge = Muestra un código que contiene una palabra para alguien, o una lista como tarea. Sin WORD, la pide y oculta lo que escribes.
command-duel = Dos jugadores en un teclado se turnan para poner la palabra.
command-guess = La computadora adivina la palabra que pienses.
command-solve = Dice la mejor letra para un patrón como _a___a_. Con -, lee PATTERN MISSED en cada línea; si no hay fallos, MISSED se omite o es -.
command-words = Muestra cómo se lee una lista. Sin FILE, muestra el banco incluido.
command-stats = Muestra tus totales y rachas.
command-history = Muestra tus rondas y partidas, desde la más reciente.
command-review = Repasa una ronda terminada con el entrenador, por defecto la última.
command-export = Escribe todas tus rondas, partidas, listas y ajustes en un archivo o en la salida estándar.
command-import = Añade las rondas, partidas, listas y ajustes exportados por cualquiera de las dos apps.
command-erase = Borra todas las rondas y partidas guardadas y las clases importadas. Antes pregunta. Las listas guardadas se quedan.
command-web = Sirve la app web en 127.0.0.1 y muestra su URL.
command-serve = Sirve la app web y las salas en vivo, y muestra la dirección.
command-host = Abre una sala en vivo en un servidor. El modo de líneas lee start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock, again, words, host y end.
command-join = Ocupa un lugar en una sala en vivo, con su código o su enlace. El mismo comando vuelve a ese lugar.

option-plain = Juega línea a línea, también en una terminal.
option-style = Los textos del modo de líneas, con sus propios fallos y dibujo por defecto. Implica --plain.
option-word = La palabra o frase secreta.
option-clue = Una pista para la palabra que pones.
option-words = Tu propia lista de palabras: un archivo o el nombre de una lista guardada.
option-code = Juega un reto, con su código o su enlace completo.
option-lang = El banco, y el alfabeto de cualquier palabra o lista. Por defecto: en; a pantalla completa, el guardado o el del sistema.
option-ui = El idioma de las pantallas. Si falta, la pantalla completa sigue sus opciones guardadas y luego el sistema, y el modo de líneas va en inglés.
option-accents = Con strict, cada letra acentuada del idioma tiene su propia tecla, y la respuesta completa debe escribirse exacta.
option-give-articles = Un artículo inicial, como der, el, l' o to, se ve desde el principio.
option-spell = Deletrear la palabra: una letra solo llena el siguiente hueco.
option-say = Decir la palabra en voz alta. + la repite.
option-look = Mostrar primero la palabra, hasta taparla con Enter.
option-show = Dar desde el principio la primera letra, los extremos o las vocales.
option-in-order = Jugar las palabras de una lista en su orden.
option-no-reading = Para quienes aún no leen. La aplicación web muestra teclas grandes en minúscula y botones con símbolos.
option-preset = Un conjunto de reglas. Otras opciones lo modifican.
option-edition = La palabra del día de ese idioma. Por defecto: en.
option-category = Solo palabras de esta categoría.
option-level = Solo palabras de este nivel.
option-length = Letras de la palabra. Con ask, eliges antes de cada ronda.
option-misses = El fallo con el que se pierde la ronda, de 1 a 26. Con auto, las longitudes difíciles tienen más.
option-art = El dibujo.
option-clues = Muestra la pista de cada palabra desde el principio.
option-picture-clues = Mostrar la imagen de cada palabra desde el principio. De las palabras incluidas, solo salen las fáciles con imagen, salvo con --level.
option-evil = El anfitrión va cambiando de palabra, sin contradecir nunca lo que ha mostrado.
option-practice = Saca las palabras que perdiste o en las que necesitaste ayuda.
option-seed = La misma semilla, lista y opciones dan las mismas palabras en el mismo orden.
option-no-save = No lee ni escribe rondas guardadas.
option-rounds = Cuántas palabras. Por defecto, toda tu lista o 10 de un banco. Un duelo dura hasta que se le pone fin.
option-players = De uno a ocho jugadores o equipos, que juegan una palabra cada uno por turnos.
option-name = Tu nombre, en una sala o para el código de resultado de un reto. Si el anfitrión da uno, también juega.
option-seconds = La palabra que lleve más tiempo se pierde.
option-advance = Una sala pasa sola a la siguiente palabra tras estos segundos.
option-survive = Las palabras son cada vez más difíciles, y la primera derrota acaba la partida.
option-no-advice = El solucionador no da consejos.
option-advice = Permite los consejos en el desafío de una lista, que si no carece de ellos.
option-retry = Repite las palabras falladas de la última partida.
option-date = La palabra de otro día.
option-hand-in = «Entregar» abre esta dirección https: o mailto:, con el código de resultado en lugar de la palabra RESULT.
option-site = Muestra también un enlace a la app web en esta dirección.
option-missed = Las letras probadas que no están en la palabra.
option-json = Escribe JSON. Un comando de juego escribe un objeto por línea.
option-csv = Escribe CSV, con una fila por jugador o entrada.
option-port = El puerto de escucha. Por defecto: 4264, y 4265 para serve. Con 0, cualquiera libre.
option-host = La dirección de escucha. Por defecto: 127.0.0.1. Con 0.0.0.0, pueden acceder los teléfonos de la red.
option-redis = Guarda las salas en este Redis, que pueden compartir tantos servidores como se quiera.
option-server = La dirección que mostró hangman serve.
option-mode = Cada cual en su tablero, todos en uno por turnos, o poniendo la palabra por turnos. Por defecto: race.
option-yes = No pregunta antes.
option-help = Muestra la ayuda.
option-version = Muestra la versión.

wrong-option-choice = --{ $name } debe ser uno de estos valores: { $names }; no «{ $given }».
wrong-option-language = --{ $name } debe ser una etiqueta de idioma como en, fr o pt-BR, no «{ $given }».
wrong-option-length = --{ $name } debe ser un número de letras como 6, un intervalo como 4-8 o ask, no «{ $given }».
wrong-option-date = --{ $name } debe ser una fecha real, escrita como YYYY-MM-DD, no «{ $given }».
wrong-option-port = --{ $name } debe ser un número de 0 a 65535, no «{ $given }».
wrong-option-misses = --{ $name } debe ser un número de { $min } a { $max }, o auto, no «{ $given }».
wrong-option-number = --{ $name } debe ser un número de { $min } a { NUMBER($max, useGrouping: 0) }, no «{ $given }».
wrong-option-names = --{ $name } tiene un nombre vacío en «{ $given }».
wrong-option-value = --{ $name } no puede ser «{ $given }».
unknown-option = Opción desconocida: «{ $given }». Consulta hangman --help.
misplaced-option = --{ $name } no es una opción de { $command }. Consulta hangman { $command } --help.
needless-value = --{ $name } no lleva valor.
missing-value = --{ $name } necesita un valor: { $value }.
conflicting-options = --{ $name } no se puede usar con --{ $other }.
unknown-command = Comando desconocido: «{ $given }». Consulta hangman --help.
needless-operand = Argumento inesperado: «{ $given }».
second-operand = Argumento inesperado: «{ $given }». Pon entre comillas lo que tenga espacios.
missing-operand = { $command } necesita el argumento { $operand }. Consulta hangman { $command } --help.
clue-without-word = --clue necesita --word. ¿Querías decir --clues?
needs-code = --{ $name } necesita --code.
match-length-ask = En una partida, --length debe ser un número o un intervalo.
not-results = «{ $given }» no es un archivo, una partida guardada ni un código de resultado completo.
cannot-write = No se puede escribir: { $cause }
needs-saved-rounds = --no-save no se puede usar con { $command }.

command-completions = Muestra el script que completa comandos y opciones en ese shell.
unknown-shell = El shell debe ser uno de estos: { $names }; no «{ $given }».
man-summary = adivina la palabra, en la terminal o en un navegador
man-synopsis = Sinopsis
man-usage = hangman [comando] [opciones]
man-description = Descripción
man-takes = Opciones: { $options }
man-common = Todos los comandos aceptan además { $options }.
man-environment = Entorno
man-home = La carpeta de las rondas y opciones guardadas, en lugar de la carpeta de datos habitual del sistema.
man-no-color = Si está definida, la pantalla completa no usa color.
man-locale = El idioma de la pantalla completa y de sus palabras, si no se ha elegido otro.
man-term = Con dumb, se juega línea a línea.
man-exit-status = Estado de salida
man-exit-done = La ejecución terminó, o se acabó la entrada.
man-exit-refused = Una opción, un archivo, un código o un patrón era incorrecto. Una línea en la salida de error dice por qué.
man-exit-interrupted = Se pulsó Ctrl+C.

challenge-word-prompt = Palabra (oculta):{" "}
challenge-word-and-list = Indica WORD o --words, no ambos.

serve-port-refused =
    { $cause ->
        [EADDRINUSE] El puerto { $port } ya está en uso. Elige otro con --port.
       *[other] No se puede abrir el puerto { $port } ({ $cause }). Elige otro con --port.
    }
serve-how-to-stop = Pulsa Ctrl+C para parar.

words-bank-title = Ahorcado ({ $language })
words-untitled = Tu lista
words-heading =
    { $count ->
        [one] { $title }: { NUMBER($count, useGrouping: 0) } entrada
       *[other] { $title }: { NUMBER($count, useGrouping: 0) } entradas
    }
words-skipped = Omitidas: { NUMBER($count, useGrouping: 0) }
words-length-ask = Con words, --length debe ser un número o un intervalo.

file-fault = { $path }: { $cause }
file-system-fault =
    { $cause ->
        [ENOENT] No existe ese archivo o carpeta.
        [EISDIR] Es una carpeta, no un archivo.
        [ENOTDIR] Parte de la ruta es un archivo, no una carpeta.
        [EACCES] Permiso denegado.
        [EPERM] Permiso denegado.
        [EROFS] El disco es de solo lectura.
        [ENOSPC] El disco está lleno.
        [EDQUOT] Se agotó la cuota de disco.
        [EFBIG] Se alcanzó el tamaño máximo de archivo.
        [ENAMETOOLONG] El nombre es demasiado largo.
       *[other] { $detail }
    }
file-too-big = El archivo es demasiado grande: el límite es de { NUMBER($megabytes, useGrouping: 0) } MB.
file-entries-skipped =
    { $count ->
        [one] Se omitió { NUMBER($count, useGrouping: 0) } entrada de la lista. «hangman words FILE» dice por qué.
       *[other] Se omitieron { NUMBER($count, useGrouping: 0) } entradas de la lista. «hangman words FILE» dice por qué.
    }

stats-streak-and-best = { NUMBER($streak, useGrouping: 0) } (récord { NUMBER($best, useGrouping: 0) })
stats-more-groups = y { NUMBER($count, useGrouping: 0) } más
stats-outcome =
    { $outcome ->
        [won] ganada
        [lost] perdida
       *[unfinished] sin terminar
    }
match-finished = terminada
column-id = Id
column-started = Inicio
column-outcome = Resultado

not-exported = { $problem } No se exportó.
import-progress =
    { $stage ->
        [checking] Rondas comprobadas: { NUMBER($done, useGrouping: 0) } de { NUMBER($total, useGrouping: 0) }
       *[saving] Rondas guardadas: { NUMBER($done, useGrouping: 0) } de { NUMBER($total, useGrouping: 0) }
    }
erase-prompt =
    { $rounds ->
        [one] ¿Borrar { NUMBER($rounds, useGrouping: 0) } ronda guardada? No se puede deshacer. Escribe sí para borrar:{" "}
       *[other] ¿Borrar { NUMBER($rounds, useGrouping: 0) } rondas guardadas? No se puede deshacer. Escribe sí para borrar:{" "}
    }
erase-matches-prompt = ¿Borrar tus rondas ({ $rounds }) y partidas ({ $matches }) guardadas? No se puede deshacer. Escribe sí para borrar:{" "}
erase-declined = No se borró nada.
erased =
    { $rounds ->
        [one] Se borró { NUMBER($rounds, useGrouping: 0) } ronda guardada.
       *[other] Se borraron { NUMBER($rounds, useGrouping: 0) } rondas guardadas.
    }
erased-matches = Se borraron tus rondas ({ $rounds }) y partidas ({ $matches }) guardadas.
