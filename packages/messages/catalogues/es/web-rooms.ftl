live-join-about = Escribe el código que muestra el anfitrión.
live-code = Código de sala
live-code-empty = Escribe el código de la sala.
live-name = Tu nombre
live-join-confirm = Entrar
live-connecting = Conectando…
live-who-plays = ¿Quién juega?
live-not-me = No soy { $name }
live-return-player = Volver a la sala { $code } como { $name }
live-return-host = Volver a la sala { $code } como anfitrión
live-join-another = Entrar en otra sala
live-needs-server = Las salas necesitan un servidor, y este sitio no tiene. Pide al anfitrión el enlace de la sala, o inicia un servidor con el comando «hangman serve».
live-seat-not-kept = Este navegador no puede guardar tu lugar, así que no recargues ni cierres esta página.

live-host = Crear una sala
live-host-about = Una clase o unos amigos juegan en vivo, cada cual en su dispositivo.
live-mode = Juego
live-mode-name =
    { $mode ->
        [together] En equipo
        [duel] Duelo
       *[race] Carrera
    }
live-one-each = Una por jugador
live-host-plays = Yo también juego
live-host-key = Clave de anfitrión
live-open = Abrir la sala

live-go-to = Abre esta dirección, elige «Entrar en una sala» y escribe el código.
live-join-short = Entra en { $address } con el código { $code }
live-only-here = Esta dirección solo funciona en este equipo, no en teléfonos. Inicia el servidor con --host 0.0.0.0 y abre la dirección que muestre.
live-players = Jugadores
live-player-count =
    { $count ->
        [0] Aún no ha entrado nadie.
        [one] Ha entrado { $count } jugador.
       *[other] Han entrado { $count } jugadores.
    }
live-finished-count = Han terminado: { $count } de { $total }
live-tools = Controles del anfitrión
live-start = Empezar el juego
live-skip = Saltar palabra
live-skip-turn = Saltar turno
live-pause = Pausar
live-resume = Reanudar
live-see-name = Mostrar el nombre
live-see-link = Mostrar su código QR
live-renew = Usar esto
live-lock = Bloquear la sala
live-unlock = Desbloquear la sala
live-remove-who = Jugador
live-remove-confirm = Quitar
live-end-warning = Todos verán la clasificación final. La sala seguirá abierta.
live-close = Cerrar la sala
live-close-question = ¿Cerrar la sala?
live-close-warning = Todos saldrán de la sala.
live-close-confirm = Cerrar

live-watching = No tienes tablero para esta palabra, así que te toca mirar.
live-set-confirm = Poner la palabra
live-own-place = Tu puesto: { $rank }. Tus puntos: { $score }.
live-podium = Podio
live-podium-place = Puesto { $rank }
live-podium-shared = { $names } y más
