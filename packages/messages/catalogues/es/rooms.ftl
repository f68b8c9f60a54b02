room-title = Sala { $code }
rule-advance = Segundos hasta la siguiente palabra
rule-advance-unset = a mano
room-mode =
    { $mode ->
        [together] En equipo: un solo tablero, y se juega por turnos.
        [duel] Duelo: por turnos, cada cual pone la palabra a los demás.
       *[race] Carrera: cada cual tiene su tablero, con la misma palabra.
    }
room-welcome = Ya estás dentro, { $name }. El anfitrión empezará el juego.
room-players =
    { $count ->
        [0] Aún no ha entrado nadie.
        [one] { $count } jugador: { $names }
       *[other] { $count } jugadores: { $names }
    }
room-is-locked = La sala está bloqueada.
room-is-open = La sala está abierta.
room-your-turn = Te toca.
room-set-word = Pon una palabra para los demás.
room-is-setting = { $name } está poniendo una palabra.
room-others-guess = Los demás están adivinando tu palabra.
room-watching = { $name } está adivinando tu palabra.
room-wait-for-others = La palabra se verá cuando todos terminen.
room-wait-for-host = El anfitrión empezará la siguiente palabra.
room-next-soon = La siguiente palabra llega sola tras { $seconds } s.
room-word-was = La palabra era «{ $word }».
room-finished = La partida ha terminado.
room-paused = El anfitrión ha pausado el juego.
room-unattended = El juego está en pausa hasta que vuelva el anfitrión.
room-goes-on = El juego continúa.
room-awaited = Esperando a: { $names }
room-late = llegó tarde
room-choose = Otras palabras o reglas
room-list-cut = La lista tiene { $count } entradas. Una sala toma { $max } de ellas, al azar.
room-move = Dirigir desde otro dispositivo
room-move-how = Quien abra este enlace será el anfitrión, así que no lo proyectes.
room-asked = Se ha pedido al anfitrión que te deje entrar. Espera un momento.
room-ask =
    { $about ->
        [seat] { $name } pide volver a su sitio.
        [removed] { $name } pide volver tras su expulsión.
       *[name] { $name } pide unirse.
    }
room-ask-hidden = Alguien pide unirse.
room-admit = Admitir
room-refuse = Rechazar
room-connection-lost = Se perdió la conexión. Reintentando…
room-connection-back = Ya hay conexión otra vez.
room-progress =
    { $state ->
        [won] resuelta
        [lost] ha terminado
        [away] ausente
       *[unfinished] aciertos: { $found }, fallos: { $misses }
    }
column-rank = Puesto

room-code-line = Código de sala: { $code }
room-join-at = Entra en { $link }
room-returned = Has vuelto a tu sala.
room-host-words = Escribe start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock o end.
room-host-next = Escribe next para la siguiente palabra, o end.
room-host-again = Escribe again para jugar otra vez, o end para cerrar la sala.
room-ask-how = Escribe admit { $name } o refuse { $name }.
room-host-other = Para otro juego con los mismos sitios, escribe words ARCHIVO, o host y sus opciones.
room-words-kept = La partida sigue con las palabras con que empezó. Cuando termine, podrás elegir la lista de nuevo.
room-word-prompt = Palabra (oculta):{" "}
room-remove-title = Quitar a un jugador
room-end-title = ¿Terminar ya la partida?
room-end-no = Seguir jugando
room-end-yes = Terminar la partida
key-room-remove = quitar
key-room-lock = bloquear
key-room-unlock = abrir
key-room-skip = saltar palabra
key-room-pass = pasar el turno
key-room-pause = pausa
key-room-answer = responder
key-room-choose = otras palabras
key-room-move = otro dispositivo
key-room-host = dirigir
key-room-close = cerrar la sala
key-room-leave = salir
room-how-to-return = El mismo comando te devuelve a tu lugar en la sala { $code }.
room-seat-not-kept = No se pudo guardar tu lugar, así que no podrás volver a él si sales.
room-right-to-left = Esta palabra se escribe de derecha a izquierda. Añade --plain al mismo comando para jugarla.
room-needs-option = { $command } necesita --{ $name }. Consulta hangman { $command } --help.
room-needs-server = { $command } necesita --server, con la dirección que muestra «hangman serve».
room-wrong-server = El servidor debe ser una dirección web como http://localhost:4265, no «{ $given }».
serve-address-refused = La dirección «{ $given }» no es de este equipo. Elige otra con --host.
serve-redis-unreachable = No se puede conectar con Redis en la dirección indicada con --redis.
serve-redis-cluster = Redis Cluster no es compatible. Indica en --redis un único Redis.
serve-redis-refused = Redis rechaza lo que el servidor necesita: { $cause }
serve-folder-taken = Otro servidor está usando esta carpeta. Detenlo o dale a este su propio HANGMAN_HOME.
serve-cannot-save = No se puede guardar nada, así que se rechazan los intentos: { $cause }
serve-saves-again = Ya se puede guardar de nuevo.
serve-redis-wrong = --redis debe ser una dirección como redis://localhost:6379.
serve-only-here = Solo este equipo puede acceder. Para teléfonos, añade --host 0.0.0.0.
serve-for-phones = Los teléfonos de la misma red pueden abrir:
serve-how-to-host = Para crear una sala, abre la dirección en un navegador o pásala a hangman host --server.

room-host-stays = No se puede quitar al anfitrión.
room-too-empty =
    { $needed ->
        [one] El juego necesita { $needed } jugador. Espera a que entre alguien.
       *[other] El juego necesita { $needed } jugadores. Espera a que entre alguien.
    }
room-name-empty = Escribe un nombre.
room-name-taken = El nombre «{ $name }» ya está en uso. Elige otro.
room-unfit-text = Eso no se puede mostrar en clase.
room-locked = El anfitrión ha bloqueado esta sala.
room-full =
    { $max ->
        [one] La sala está llena. Cabe { $max } jugador.
       *[other] La sala está llena. Caben { $max } jugadores.
    }
room-unknown = No hay ninguna sala con el código «{ $code }». Compruébalo con el anfitrión.
room-no-seat = No tienes lugar en la sala { $code }. Entra con un nombre.
room-no-such-name = Aquí nadie se llama «{ $name }».
room-end-first = Termina antes esta partida.
room-no-such-ask = Nadie con el nombre «{ $name }» pide un sitio.
room-not-admitted = El anfitrión no te ha dejado entrar.
room-not-your-turn = No es tu turno. Le toca a { $name }.
room-no-board = Ahora no tienes ninguna palabra que adivinar.
room-no-giving-up = El tablero es de todos, así que nadie puede rendirse por su cuenta.
room-too-late = Esa palabra ya terminó, así que tu jugada no contó.
room-host-only = Solo el anfitrión puede hacer eso.
room-no-evil = En una sala no se puede jugar contra el anfitrión malvado.
room-list-too-big = La lista es demasiado grande para una sala. El límite es de { $max } kB.
room-needs-key = Este servidor solo abre salas a quien tiene su clave de anfitrión.
room-too-fast = Demasiado rápido. Espera un momento.
room-too-many-tries = Ha habido demasiados intentos desde tu red. Espera un minuto.
room-server-full = En el servidor no caben más salas. Inténtalo más tarde.
room-bad-message = El servidor no entendió el mensaje.
room-other-version = El servidor usa otra versión del Ahorcado. Recarga la página o actualiza el juego.

room-unreachable = No se puede conectar con el servidor. Revisa su dirección y tu conexión.
room-not-sent = No hay conexión, así que no se envió.
room-no-answer = El servidor no respondió. El tablero mostrará si eso contó.
room-not-saved = El servidor no puede guardar ahora. Inténtalo en un momento.
room-damaged = El registro de la sala está dañado, así que no puede continuar.
room-worn-out = La sala ya no admite más jugadas. Abre una nueva.
room-gone = La sala ya no existe.
room-expired = La sala se cerró por inactividad.
room-closed = El anfitrión ha cerrado la sala.
room-removed = El anfitrión te ha sacado de la sala.
room-seat-moved = El anfitrión ha dado tu sitio a otro dispositivo.
room-report-not-kept = No se pudo guardar el informe en este dispositivo.
room-report-only = { $id } se jugó en una sala, y solo se guarda su informe.
room-seat-elsewhere = Tu lugar está abierto en demasiados sitios.
