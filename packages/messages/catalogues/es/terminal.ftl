label-word = Palabra:
label-misses = Fallos:
label-guess = Letra:
label-clue = Pista:
label-topic = Tema:
choice-prompt = Tu elección:{" "}
wrong-choice = Esa opción no existe. Elige 1, 2 o 3.
choose-a-number = Elige 1, 2 o 3.
length-question = ¿Cuántas letras debe tener la palabra?
length-prompt = Longitud ({ $lengths }):{" "}

typed-yes = sí
typed-no = no
typed-undo = deshacer
typed-end = fin

mystery-welcome =
    { $count ->
        [one] Esto es el Ahorcado. Tienes { $count } intento para adivinar la palabra misteriosa.
       *[other] Esto es el Ahorcado. Tienes { $count } intentos para adivinar la palabra misteriosa.
    }
mystery-prompt = Elige una letra -->{" "}
mystery-guessed = Letras probadas: { $letters }
mystery-repeated = Lo siento, ya probaste «{ $input }»
mystery-not-a-letter = «{ $input }» no es una letra válida
mystery-several-letters = «{ $input }» tiene más de una letra.
mystery-won = ¡Felicidades, la adivinaste!
mystery-lost = Qué pena. Te quedaste sin intentos.
mystery-word = La palabra misteriosa era «{ $word }».

detailed-prompt = Prueba una letra:{" "}
detailed-hit = ¡Bien!
detailed-miss = ¡No!
detailed-correct = Letras correctas: [{ $letters }]
detailed-incorrect = Letras incorrectas: [{ $letters }]
detailed-chances =
    { $chancesLeft ->
        [one] Intentos: { $misses }/{ $maxMisses } (queda { $chancesLeft })
       *[other] Intentos: { $misses }/{ $maxMisses } (quedan { $chancesLeft })
    }
detailed-won = ¡La adivinaste! ¡Muy bien!
detailed-lost = ¡Perdiste! La palabra correcta era: { $word }

next-prompt = Pulsa Enter para la siguiente palabra:{" "}
press-enter = Esa palabra terminó. Una línea vacía pasa a la siguiente, y «fin» acaba la partida.
retry-how = Para repetir las palabras falladas: hangman match --retry
duel-look-away = { $name }, no mires. Con solo Enter, el duelo termina.
duel-clue-how = Para dar una pista, pulsa Tab tras la palabra y escríbela.
duel-prompt = { $name }, pon una palabra (oculta):{" "}
duel-over = El duelo ha terminado.
clue-question = Añade una pista, o pulsa Enter para no dar ninguna.
clue-prompt = Pista:{" "}
column-for = Para
result-code-how = Envía este código de resultado a quien puso las palabras:
hand-in-open =
    { $way ->
        [box] Para entregar en { $name }, abre este enlace y pulsa «Entregar»:
        [form] Para entregar, abre este formulario en { $name } y envíalo:
       *[mail] Para entregar, abre este correo para { $name } y envíalo:
    }
hand-in-or-code = O envía este código de resultado a quien puso las palabras:
name-how = Para incluir tu nombre, abre el reto otra vez con --name NAME.
name-question = ¿De quién es este resultado?
name-kept = Este resultado es de { $name }. Con solo Enter, se queda ese nombre.
name-prompt = Tu nombre:{" "}
report-unfinished = sin terminar
report-hardest = Primero las más difíciles

shape-question = Piensa una palabra y dime cuántas letras tiene.
shape-phrase = Si es una frase, por palabra: 3 5.
shape-prompt = Letras:{" "}
places-how = Escribe las posiciones de «{ $letter }» (como 1 3), no o deshacer.
finish-prompt = Pulsa Enter para terminar, o escribe deshacer:{" "}
guessing-misses =
    { $misses ->
        [0] ninguno ({ $misses }/{ $maxMisses })
       *[other] { $missed } ({ $misses }/{ $maxMisses })
    }

review-line = Paso { $index } de { $last }: { $event }
review-word = La palabra era: { $word }
review-prompt = [Enter] seguir, [b] atrás, [q] salir:{" "}
review-caption = Repaso · paso { $index } de { $last }
review-ending = La palabra era: { $word }. { $verdict }

screen-title = Ahorcado
screen-more = más
screen-right-to-left = La pantalla completa no puede mostrar una palabra que va de derecha a izquierda. Se juega en la app web, y línea a línea: { $command }
title-options = Opciones
title-statistics = Estadísticas
title-history = Historial
title-teachers = Para docentes
options-not-saved = Esta elección solo dura hasta que salgas. { $problem }
options-set-aside = Por ahora no se usa tu selección de palabras guardada. { $problem }
paste-not-played = El texto pegado no se juega. Para probarlo como respuesta completa, pulsa = y pégalo otra vez.
copied-maybe = Copiado, si tu terminal lo permite. También se muestra al salir.

key-options = opciones
key-resume = continuar
round-waiting = Una ronda a medias
give-up-prompt = Escribe sí para rendirte:{" "}
key-match = partida
key-teams = dos equipos
key-daily = del día
key-practice = práctica
key-stats = cifras
key-history = historial
key-challenge = reto
key-duel = duelo
key-guessing = el PC adivina
key-teachers = para docentes
key-languages = en/de/es/…
key-start = jugar
key-menu = menú
key-guess = probar
key-answer = respuesta
key-clue = pista
key-advice = consejo
key-next-letter = letra siguiente
key-hear = oír
key-cover = tapar
key-give-up = rendirse
key-try-answer = probar respuesta
key-letters = volver a letras
key-review = repasar
key-copy-result = copiar
key-result-code = ver código
key-begin = empezar
key-go-on = seguir
key-end-match = parar aquí
key-hand-in = entregar
key-missed = repetir las falladas
key-again = otra vez
key-add-clue = añadir pista
key-back = atrás
key-next = seguir
key-leave = salir
key-done = listo
key-move = mover
key-choose = elegir
key-change = cambiar
key-open = repasar o seguir

form-start = Empezar
form-words = Palabras
form-language = Idioma
form-category = Categoría
form-level = Nivel
form-length = Longitud
form-players = Jugadores
form-on = sí
form-off = no
form-any = cualquiera
form-ask = preguntar
form-built-in = incluidas
form-one-word = palabra
form-usual-words = 10, o toda la lista
form-until-ended = hasta que pares
form-alone = solo yo
form-no-names = dos, sin nombre
list-question = Escribe la ruta de tu lista.
list-kinds = Puede ser texto, una hoja de cálculo, un documento de Word o tarjetas de estudio.
list-built-in-how = Con solo Enter, se usan las palabras incluidas.
file-prompt = Archivo:{" "}
players-question = Nombra de { $min } a { $max } jugadores o equipos, separados por comas.
duel-players-question = Nombra a los dos jugadores, separados por una coma.
players-prompt = Nombres:{" "}

challenge-play = Jugar un código o enlace
challenge-set = Poner una palabra a alguien
challenge-results = Leer códigos de resultado
code-question = Pega el código o el enlace completo.
code-prompt = Código:{" "}
challenge-question = Pon una palabra o frase para alguien. Se juega con tus opciones actuales.
challenge-send = Envía este código a alguien:
challenge-either-app = Se juega en cualquiera de las dos apps.
challenge-on-exit = Tu reto: hangman --code { $code }
results-question = Escribe la ruta de un archivo con códigos de resultado, o pégalos en una línea.
results-prompt = Resultados:{" "}

teach-list = Usar tu propia lista
teach-homework = Poner deberes
teach-room = Jugar en directo con una clase
homework-make = Crear el código
homework-how = Envía este código a tu clase. Funciona en las dos aplicaciones y al final da a cada cual un código de resultado para entregar.
teach-room-serve = Inicia un servidor en otra terminal. Mostrará una dirección y un código QR para teléfonos.
teach-room-host = Abre esa dirección en un navegador para crear una sala, o créala desde una terminal:
