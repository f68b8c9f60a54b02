### Live rooms in the web app.

## Joining

live-join-about = Type the code that the host shows.
live-code = Room code
live-code-empty = Give the room's code.
live-name = Your name
live-join-confirm = Join
live-connecting = Connecting…
live-who-plays = Who is playing?
live-not-me = I am not { $name }
live-return-player = Return to room { $code } as { $name }
live-return-host = Return to room { $code } as the host
live-join-another = Join another room
live-needs-server = Rooms need a server, and this site has none. Ask the host for the room's link, or start a server with the command "hangman serve".
live-seat-not-kept = This browser cannot keep your seat, so do not reload or close this page.

## Opening a room

live-host = Host a room
live-host-about = A class or friends play live, each on their own device.
live-mode = Game
live-mode-name =
    { $mode ->
        [together] Together
        [duel] Duel
       *[race] Race
    }
live-one-each = One each
live-host-plays = I play too
live-host-key = Host key
live-open = Open the room

## The host's screen

# The server's address follows on a line of its own, and then the room's code.
live-go-to = Open this address, choose "Join a room" and type the code.
live-join-short = Join at { $address } with the code { $code }
live-only-here = This address works only on this computer, and not on phones. Start the server with --host 0.0.0.0 and open the address that it prints.
live-players = Players
live-player-count =
    { $count ->
        [0] Nobody has joined yet.
        [one] { $count } player has joined.
       *[other] { $count } players have joined.
    }
live-finished-count = Finished: { $count } of { $total }
live-tools = The host's controls
live-start = Start the game
live-skip = Skip the word
live-skip-turn = Skip this turn
live-pause = Pause
live-resume = Resume
live-see-name = Show the name
live-see-link = Show its QR code
live-renew = Use these
live-lock = Lock the room
live-unlock = Unlock the room
live-remove-who = Player
live-remove-confirm = Remove
live-end-warning = Everyone will see the final standings. The room stays open.
live-close = Close the room
live-close-question = Close the room?
live-close-warning = Everyone will leave the room.
live-close-confirm = Close it

## A player's screen

live-watching = You have no board for this word, so you watch.
live-set-confirm = Set the word
live-own-place = Your place: { $rank }. Your score: { $score }.
live-podium = Podium
live-podium-place = Place { $rank }
# More players share a step of the podium than it has room for.
live-podium-shared = { $names } and others
