nav-menu = Menú
nav-back = Atrás
nav-to-menu = Ir al menú
page-loading = Cargando…
dialog-cancel = Cancelar
page-title = { $title } · Ahorcado
page-description = Adivina la palabra, letra a letra. Gratis, privado y sin conexión.
copy-field = Texto para copiar
copy-done = Copiado. Pégalo y envíaselo a alguien.
copy-by-hand = El portapapeles no está disponible. Copia este texto:
words-in-use = Palabras: { $name }.
words-in-use-change = Cambiar las palabras
words-built-in = Usar las palabras incluidas
thinking = Pensando…
page-unloaded = No se cargó
page-unreachable = No se pudo cargar esta página. Revisa tu conexión y recarga.
page-crashed = Algo salió mal
remedy-retry = Reintentar
remedy-new-round = Empezar otra ronda
remedy-settings = Cambiar los ajustes

home-greeting = ¡Juguemos al
home-wordmark = Ahorcado!
home-thanks = Gracias por jugar. Ya puedes cerrar esta página.
home-return = Volver al menú
page-daily = Palabra del día
languages-open = Idiomas: { $name }
languages-done = Listo
howto-letter = Prueba una letra. Si no está, pierdes un intento.
howto-key-answer = Prueba la respuesta completa. Si no es, pierdes un intento.
howto-help = Mira la pista y, después, pide consejo. No cuesta intentos, pero la ronda cuenta como jugada con ayuda.
howto-give-up = Ríndete y mira la palabra. La ronda cuenta como perdida.

storage-fault =
    { $fault ->
        [QuotaExceededError] El almacenamiento de este navegador está lleno.
        [VersionError] El almacenamiento de este navegador es de una versión más nueva del Ahorcado.
        [NotFoundError] El almacenamiento de este navegador está dañado.
        [TimeoutError] El almacenamiento de este navegador no responde.
       *[other] El almacenamiento de este navegador está bloqueado.
    }
storage-refused =
    { $fault ->
        [QuotaExceededError] No se puede hacer porque el almacenamiento de este navegador está lleno.
        [VersionError] No se puede hacer porque el almacenamiento de este navegador es de una versión más nueva del Ahorcado.
        [NotFoundError] No se puede hacer porque el almacenamiento de este navegador está dañado.
        [TimeoutError] No se puede hacer porque el almacenamiento de este navegador no responde.
       *[other] No se puede hacer porque el almacenamiento de este navegador está bloqueado.
    }
lists-gone = Esa lista de palabras ya no está guardada en este navegador.
bank-unreachable = No se pudieron cargar las palabras. Revisa tu conexión.
worker-unreachable = No se pudo cargar esa parte del juego. Revisa tu conexión.

board-picture =
    { $picture ->
        [snowman]
            { $maxMisses ->
                [one] El muñeco de nieve tras { $misses } de { $maxMisses } fallo
               *[other] El muñeco de nieve tras { $misses } de { $maxMisses } fallos
            }
        [flower]
            { $maxMisses ->
                [one] La flor tras { $misses } de { $maxMisses } fallo
               *[other] La flor tras { $misses } de { $maxMisses } fallos
            }
       *[gallows]
            { $maxMisses ->
                [one] La horca tras { $misses } de { $maxMisses } fallo
               *[other] La horca tras { $misses } de { $maxMisses } fallos
            }
    }
board-misses = Fallos: { $letters }
controls-clue = Ver pista
controls-advice = Consejo
controls-next-letter = Letra siguiente
controls-hear = Oír la palabra
controls-cover = Tapar la palabra
controls-full-screen = Pantalla completa
controls-answer = Resolver
controls-answer-title = Adivina la respuesta completa
controls-answer-field = Tu respuesta
controls-answer-cost = Una respuesta incorrecta cuesta un intento.
controls-answer-empty = La respuesta estaba vacía, así que no costó nada.
controls-answer-confirm = Probar
controls-give-up = Rendirse
give-up-warning = Verás la palabra, y la ronda contará como perdida.
give-up-confirm = Sí, me rindo
play-caption = Adivina la palabra
result-word = La palabra era: { $word }
result-again = Otra vez
between-next = Siguiente palabra
result-share = Compartir
result-challenge-back = Devolver el reto

spoken-keyboard = Letras
spoken-key =
    { $state ->
        [hit] { $letter }, está en la palabra
        [missed] { $letter }, no está en la palabra
       *[untried] { $letter }
    }
spoken-space = espacio
spoken-hyphen = guion
spoken-apostrophe = apóstrofo
spoken-comma = coma
spoken-full-stop = punto
spoken-exclamation-mark = signo de exclamación
spoken-question-mark = signo de interrogación
spoken-blank = hueco
spoken-word =
    { $count ->
        [one] { $count } letra: { $cells }
       *[other] { $count } letras: { $cells }
    }

page-review = Repaso
page-more = Más
page-challenge = Reto
page-practice = Práctica
page-settings = Ajustes
settings-missing-list = Tu lista
rounds-resume = Continuar
rounds-review = Repasar
live-join = Entrar en una sala
