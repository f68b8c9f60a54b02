welcome = ¡Juguemos al Ahorcado!
choose = Elige una opción:
how-to-play = Cómo se juega
start-game = Jugar
exit = Salir
you-win = ¡Ganaste!
you-lose = ¡Perdiste!
not-this-time = Esta vez no.
correct-word = La palabra correcta era: { $word }
bye = ¡Adiós!
rules-goal =
    El objetivo del juego es adivinar una palabra proponiendo letras. La palabra
    se muestra como una fila de guiones, uno por cada letra.
rules-play =
    Propón letras que estén en la palabra. Cada acierto se escribe en todas sus
    posiciones. Si la letra no está en la palabra, se dibuja una parte del muñeco
    ahorcado. ¡Tienes que adivinar todas las letras de la palabra antes de que el
    dibujo esté completo!
rules-play-gently = Propón una letra. Si está en la palabra, se escribe en todas sus posiciones. Si no, cuesta un intento. ¡Descubre toda la palabra antes de quedarte sin intentos!

chances-left =
    { $count ->
        [one] Queda { $count } intento
       *[other] Quedan { $count } intentos
    }
letter-found =
    { $count ->
        [1] Sí, «{ $letter }» aparece una vez.
       *[other] Sí, «{ $letter }» aparece { $count } veces.
    }
letter-missed = No, no hay ninguna «{ $letter }».
letter-is-next = Sí, «{ $letter }».
letter-not-next = No, ahora no va la «{ $letter }».
next-letter-given = La siguiente letra es «{ $letter }».
word-covered = La palabra está tapada.
spell-in-order = Escribe la palabra, letra a letra.
cover-first = Mira la palabra y luego tápala.
no-voice = Este dispositivo no tiene una voz para decir la palabra.
answer-right = ¡Eso es!
answer-wrong = No, no es «{ $answer }».
quoted-answer = «{ $answer }»
clue-given = Pista: { $clue }
advice-given = Prueba «{ $letter }»: { $chance } de probabilidad de estar en la palabra.
advice-against-evil = Prueba «{ $letter }». Es tu mejor opción, pero el anfitrión puede esquivarla.
percent = { $percent } %
gave-up = Te rendiste.
give-up-warning-daily = Verás la palabra del día, y contará como perdida. No hay segunda oportunidad.
give-up-question = ¿Te rindes con esta palabra?
time-up = Se acabó el tiempo.
caption-daily = Palabra del día { DATETIME($date, dateStyle: "medium") }
caption-challenge = Reto
caption-practice = Práctica
caption-evil = Anfitrión malvado
duel = Duelo

language-of-screens = Idioma de las pantallas
language-of-words = Idioma de las palabras
strict-accents = Tildes estrictas
give-articles = Dar artículos
rule-word-count = Cuántas palabras
rule-misses = Fallos permitidos
rule-time = Segundos por palabra
rule-picture = Dibujo
rule-show-clues = Ver pistas desde el principio
rule-picture-clues = Pistas con imágenes
rule-without-advice = Sin consejos
rule-spell = Deletrear
rule-say = Decir la palabra
rule-look = Mirar primero
rule-show = Letras a la vista
rule-in-order = En el orden de la lista
rule-no-reading = Sin necesidad de leer
unknown-rule = La regla «{ $name }» necesita una versión más nueva del Ahorcado.
rule-out-of-range = { $rule }: debe ser de { $min } a { $max }, no { $value }.

no-round = Esta ronda ya terminó.
no-letter-typed = Escribe una letra.
space-typed = Un espacio no es una letra. Los espacios se ven desde el principio.
not-a-letter = «{ $input }» no es una letra.
several-letters = «{ $input }» es más de una letra. Para probar la respuesta completa, empieza con =.
foreign-letter = «{ $input }» no es una letra del alfabeto de esta ronda.
repeated-letter = Ya probaste «{ $input }».
letter-given = La «{ $input }» venía dada desde el principio.
empty-answer = Escribe la respuesta completa después de =.
long-answer = Esa respuesta es demasiado larga.
repeated-answer = Ya probaste «{ $input }».
no-clue = No quedan pistas.
no-advice = Esta palabra se juega sin consejos.
contradiction = El anfitrión no puede contradecir lo que ha mostrado.
host-silent = El anfitrión no respondió, así que esa jugada no te costó nada. Revisa tu conexión y prueba otra vez.
moved-on-elsewhere = Este juego siguió en otra ventana, así que esa jugada no te costó nada.
not-now = Ahora no se puede hacer eso.

bad-limit = El límite de fallos debe ser de { $min } a { $max }, no { $limit }.
unwinnable = Esa palabra no se puede ganar con este alfabeto.
word-refused =
    { $why ->
        [too-long]
            { $max ->
                [one] La palabra «{ $word }» tiene más de { $max } carácter.
               *[other] La palabra «{ $word }» tiene más de { $max } caracteres.
            }
        [wide] La palabra «{ $word }» tiene caracteres chinos o sílabas coreanas, que no tienen un alfabeto pequeño con el que adivinar. El japonés se juega en kana.
       *[no-letter] La palabra «{ $word }» no tiene letras.
    }
not-a-number = «{ $input }» no es un número.
no-such-length = No hay palabras de longitud { $length }.
nothing-to-resume = No hay ninguna ronda sin terminar.
nothing-to-practise = Nada que practicar. Aquí vendrán las palabras que pierdas o en las que necesites ayuda.
nothing-due = Nada que practicar ahora. La próxima palabra vuelve el { DATETIME($date, dateStyle: "long") }.
just-seen = Acabas de ver la palabra que toca. Juega otra primero.
puzzle-done = Palabra de hoy: jugada
puzzle-waiting = La palabra de hoy te espera
words-due =
    { $count ->
        [one] { $count } palabra por practicar
       *[other] { $count } palabras por practicar
    }
unforeseen = { $detail }

share-title = Ahorcado { $date }
share-title-edition = Ahorcado { $edition } { $date }
share-won = Victoria: { $misses }/{ $maxMisses } fallos
share-won-helped = Victoria: { $misses }/{ $maxMisses } fallos, con ayuda
share-lost = Derrota: { $misses }/{ $maxMisses } fallos
share-lost-helped = Derrota: { $misses }/{ $maxMisses } fallos, con ayuda
share-streak =
    { $days ->
        [one] Racha diaria: { $days } día
       *[other] Racha diaria: { $days } días
    }

match = Partida
untitled = Sin título
bad-deck-size = Una partida tiene de { $min } a { $max } palabras.
no-such-player = Ese jugador no está en la partida.
no-next-word = No quedan palabras por jugar.
no-time-limit = Esta partida no tiene límite de tiempo.
no-missed-words = Esa partida no tiene palabras falladas que repetir.

challenge-empty = Un reto necesita una palabra.
challenge-too-big =
    { $max ->
        [one] Un reto admite hasta { $max } entrada, y esta lista tiene { $count }.
       *[other] Un reto admite hasta { $max } entradas, y esta lista tiene { $count }.
    }
challenge-not-one-word = Un reto que no es una lista tiene una sola palabra.
challenge-bad-language = «{ $tag }» no es una etiqueta de idioma.
challenge-too-long = El reto es demasiado largo para un código. Acorta sus pistas.
link-without-code = El enlace no contiene ningún reto: debe acabar en #play= y un código.
code-too-long = El código del reto es demasiado largo.
code-empty = El código del reto está vacío.
code-mistyped = El código del reto está cortado o mal escrito. Vuelve a copiarlo entero.
code-newer = El código del reto es de una versión más nueva del Ahorcado. Actualiza para jugar.
code-unversioned = El código del reto está dañado: no tiene versión.
code-unpackable = El código del reto está dañado: no se puede descomprimir.
code-is-result = Eso es un código de resultado, no un reto. Se abre en un informe.

guessing = La computadora adivina
guessing-known =
    { $count ->
        [0] No encaja ninguna palabra que conozca, pero sigo intentándolo.
        [one] Encaja { $count } palabra.
       *[other] Encajan { $count } palabras.
    }
using-list = Palabras de tu lista: { $title }

round-begins = Empieza la ronda.
nothing-to-review = Aún no hay rondas terminadas que repasar.
review-unfinished = La ronda { $id } está sin terminar: se puede continuar, pero no repasar.
not-a-round = «{ $id }» no es una ronda. El historial indica cada ronda de una partida.

not-saving = No se está guardando: { $cause } Puedes seguir jugando.
log-erased = Este juego se ha borrado.
write-lost = Lo que se escribió se ha perdido.
no-such-log =
    { $kind ->
        [match] No hay ninguna partida guardada «{ $id }».
       *[round] No hay ninguna ronda guardada «{ $id }».
    }
log-name =
    { $kind ->
        [match] La partida { $id }
       *[round] La ronda { $id }
    }
log-newer = { $log } se guardó con una versión más nueva del Ahorcado.
log-empty = { $log } está dañada: no tiene ningún registro completo.
record-malformed = { $log } está dañada: el registro { $position } está mal formado.
record-missing = { $log } está dañada: falta el registro { $position }.
record-impossible = { $log } está dañada: el registro { $position } no pudo ocurrir ({ $reason }).

grounds-spelling = No encaja ninguna palabra de la lista, así que esto se basa en cómo se suelen escribir.
grounds-planned = «{ $letter }» ({ $chance }) no es la letra más probable, pero es la que da más victorias.
