### Live rooms, in both apps.

## The room

room-title = Room { $code }
rule-advance = Seconds until the next word
rule-advance-unset = by hand
room-mode =
    { $mode ->
        [together] Together: one board, and the players take turns.
        [duel] Duel: the players take turns setting the word for the others.
       *[race] Race: everyone has their own board on the same word.
    }
room-welcome = You are in, { $name }. The host will start the game.
room-players =
    { $count ->
        [0] Nobody has joined yet.
        [one] { $count } player: { $names }
       *[other] { $count } players: { $names }
    }
room-is-locked = The room is locked.
room-is-open = The room is open.
room-your-turn = It is your turn.
room-set-word = Set a word for the others.
room-is-setting = { $name } is setting a word.
room-others-guess = The others are guessing your word.
room-watching = { $name } is guessing your word.
room-wait-for-others = The word is shown once everyone has finished.
room-wait-for-host = The host will start the next word.
room-next-soon = The next word comes by itself after { $seconds } s.
room-word-was = The word was "{ $word }".
room-finished = The match is over.
room-paused = The host has paused the game.
room-unattended = The game is paused until the host is back.
room-goes-on = The game goes on.
room-awaited = Waiting for: { $names }
room-late = joined late
room-choose = Other words or rules
room-list-cut = The list has { $count } entries. A room takes { $max } of them, chosen at random.
room-move = Host from another device
room-move-how = Whoever opens this link is the host, so keep it off the projector.
room-asked = The host has been asked to let you in. Wait a moment.
room-ask =
    { $about ->
        [seat] { $name } asks to return to their seat.
        [removed] { $name } was removed, and asks to come back.
       *[name] { $name } asks to join.
    }
room-ask-hidden = Somebody asks to join.
room-admit = Admit
room-refuse = Refuse
room-connection-lost = The connection is lost. Trying again…
room-connection-back = The connection is back.
# A player's progress, on the host's screen.
room-progress =
    { $state ->
        [won] solved
        [lost] finished
        [away] away
       *[unfinished] found: { $found }, misses: { $misses }
    }
column-rank = Place

## In a terminal. The words start, next, skip, remove, lock, unlock, again and end are typed as they are.

room-code-line = Room code: { $code }
room-join-at = Join at { $link }
room-returned = You are back in your room.
room-host-words = Type start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock or end.
room-host-next = Type next for the next word, or end.
room-host-again = Type again to play again, or end to close the room.
room-ask-how = Type admit { $name } or refuse { $name }.
room-host-other = For another game with the same seats, type words FILE, or host and its options.
room-words-kept = The match goes on with the words that it began with. Once it is over, you can choose the list again.
room-word-prompt = Word (hidden):{" "}
room-remove-title = Remove a player
room-end-title = End the match now?
room-end-no = Play on
room-end-yes = End the match
key-room-remove = remove
key-room-lock = lock
key-room-unlock = unlock
key-room-skip = skip the word
key-room-pass = pass the turn
key-room-pause = pause
key-room-answer = answer
key-room-choose = other words
key-room-move = other device
key-room-host = host
key-room-close = close the room
key-room-leave = leave
room-how-to-return = The same command returns to your seat in room { $code }.
room-seat-not-kept = Your seat could not be saved, so you cannot return to it once you leave.
room-right-to-left = This word is written from right to left. Add --plain to the same command to play it.
room-needs-option = { $command } needs --{ $name }. See hangman { $command } --help.
room-needs-server = { $command } needs --server, with the address that "hangman serve" prints.
room-wrong-server = The server must be a web address such as http://localhost:4265, not "{ $given }".
serve-address-refused = The address "{ $given }" is not one of this computer's. Choose another with --host.
serve-redis-unreachable = Redis cannot be reached at the address given with --redis.
serve-redis-cluster = Redis Cluster is not supported. Give --redis a single Redis.
serve-redis-refused = Redis refuses what the server needs: { $cause }
serve-folder-taken = Another server is using this folder. Stop it, or give this one its own HANGMAN_HOME.
serve-cannot-save = Nothing can be saved, so guesses are refused: { $cause }
serve-saves-again = Saving works again.
serve-redis-wrong = --redis must be an address such as redis://localhost:6379.
serve-only-here = Only this computer can reach it. For phones, add --host 0.0.0.0.
serve-for-phones = Phones on the same network can open:
serve-how-to-host = To host a room, open the address in a browser, or give it to hangman host --server.

## Refusals

room-host-stays = The host cannot be removed.
room-too-empty =
    { $needed ->
        [one] The game needs { $needed } player. Wait for someone to join.
       *[other] The game needs { $needed } players. Wait for someone to join.
    }
room-name-empty = Give a name.
room-name-taken = The name "{ $name }" is taken. Choose another.
room-unfit-text = That cannot be shown to a class.
room-locked = The host has locked this room.
room-full = The room is full. It holds { $max } players.
room-unknown = There is no room with the code "{ $code }". Check it with the host.
room-no-seat = You have no seat in room { $code }. Join with a name.
room-no-such-name = Nobody here is called "{ $name }".
room-end-first = End this match first.
room-no-such-ask = Nobody called "{ $name }" is asking for a seat.
room-not-admitted = The host has not let you in.
room-not-your-turn = It is not your turn. { $name } is next.
room-no-board = You have no word to guess just now.
room-no-giving-up = The board is everyone's, so one player cannot give up.
room-too-late = That word is over, so your guess was not counted.
room-host-only = Only the host can do that.
room-no-evil = A room cannot be played against the evil host.
room-list-too-big = The list is too big for a room. The limit is { $max } kB.
room-needs-key = This server opens rooms only for those who have its host key.
room-too-fast = That was too fast. Wait a moment.
room-too-many-tries = There have been too many tries from your network. Wait a minute.
room-server-full = The server has all the rooms that it can hold. Try again later.
room-bad-message = The server did not understand the message.
room-other-version = The server runs another version of Hangman. Reload the page or update the game.

## Faults and ends

room-unreachable = The server cannot be reached. Check its address and your connection.
room-not-sent = There is no connection, so that was not sent.
room-no-answer = The server did not answer. The board will show whether that was counted.
room-not-saved = The server cannot save just now. Try again in a moment.
room-damaged = The room's log is damaged, so the room cannot go on.
room-worn-out = The room has had all the moves that it can hold. Open a new one.
room-gone = The room no longer exists.
room-expired = The room was closed because nothing happened in it.
room-closed = The host has closed the room.
room-removed = The host has removed you from the room.
room-seat-moved = The host has given your seat to another device.
room-report-not-kept = The report could not be saved on this device.
room-report-only = { $id } was played in a room, and only its report is saved.
room-seat-elsewhere = Your seat is open in too many other places.
