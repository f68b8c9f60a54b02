### Playing in the terminal. A prompt ends in the space after which the player types.

## The board and the menu

# These five stand before a column. Keep them short.
label-word = Word:
label-misses = Misses:
label-guess = Guess:
label-clue = Clue:
label-topic = Topic:
choice-prompt = Enter your choice:{" "}
wrong-choice = That is not an option. Please choose 1, 2 or 3.
choose-a-number = Please choose 1, 2 or 3.
length-question = How many letters should the word have?
length-prompt = Word length ({ $lengths }):{" "}

## Words that the player types, in lower case. The English ones always work too.

typed-yes = yes
typed-no = no
typed-undo = undo
typed-end = end

## The mystery style

# English spells the number out. Another language may use figures and its plural forms.
mystery-welcome =
    Welcome to hangman. You get { $count ->
        [1] one chance
        [2] two chances
        [3] three chances
        [4] four chances
        [5] five chances
        [6] six chances
        [7] seven chances
        [8] eight chances
        [9] nine chances
        [10] ten chances
        [11] eleven chances
        [12] twelve chances
        [13] thirteen chances
        [14] fourteen chances
        [15] fifteen chances
        [16] sixteen chances
        [17] seventeen chances
        [18] eighteen chances
        [19] nineteen chances
        [20] twenty chances
        [21] twenty-one chances
        [22] twenty-two chances
        [23] twenty-three chances
        [24] twenty-four chances
        [25] twenty-five chances
       *[26] twenty-six chances
    } to guess the mystery word.
mystery-prompt = Pick a letter -->{" "}
mystery-guessed = Guessed letters: { $letters }
mystery-repeated = Sorry, you already guessed '{ $input }'
mystery-not-a-letter = '{ $input }' is not a valid letter
mystery-several-letters = '{ $input }' has more than one letter.
mystery-won = Congratulations. You got it!
mystery-lost = So sorry. You struck out.
mystery-word = The mystery word was '{ $word }.'

## The detailed style

detailed-prompt = Guess a letter:{" "}
detailed-hit = Good!
detailed-miss = Nope!
detailed-correct = Correct letters: [{ $letters }]
detailed-incorrect = Incorrect letters: [{ $letters }]
detailed-chances = Chances: { $misses }/{ $maxMisses } ({ $chancesLeft } left)
detailed-won = You got it!  Great job!
detailed-lost = You lose!  The correct word was: { $word }

## Matches and duels

next-prompt = Press Enter for the next word:{" "}
# "end" is typed-end.
press-enter = That word is over. An empty line goes on to the next, and "end" ends the match.
retry-how = To play the missed words again: hangman match --retry
duel-look-away = { $name }, look away. Enter alone ends the duel.
duel-clue-how = For a clue, press Tab after the word and type it.
duel-prompt = { $name }, set a word (hidden):{" "}
duel-over = The duel is over.
clue-question = Add a clue, or press Enter for none.
clue-prompt = Clue:{" "}
# Heads the names of those who got the points.
column-for = For
result-code-how = Send this result code to whoever set the words:
hand-in-open =
    { $way ->
        [box] To hand in at { $name }, open this link and press Hand in:
        [form] To hand in, open this form at { $name } and send it:
       *[mail] To hand in, open this mail to { $name } and send it:
    }
hand-in-or-code = Or send this result code to whoever set the words:
name-how = To put your name in it, open the challenge again with --name NAME.
name-question = Whose result is this?
name-kept = This is the result of { $name }. Enter alone keeps that name.
name-prompt = Your name:{" "}
report-unfinished = unfinished
report-hardest = Hardest words first

## The computer guesses. "no" and "undo" are typed-no and typed-undo.

shape-question = Think of a word, and tell me its length.
shape-phrase = For a phrase, give each: 3 5.
shape-prompt = Letters:{" "}
places-how = Type the positions of '{ $letter }' (such as 1 3), no, or undo.
finish-prompt = Press Enter to finish, or type undo:{" "}
guessing-misses =
    { $misses ->
        [0] none ({ $misses }/{ $maxMisses })
       *[other] { $missed } ({ $misses }/{ $maxMisses })
    }

## A review

review-line = Step { $index } of { $last }: { $event }
review-word = The word was: { $word }
# The keys b and q are the same in every language.
review-prompt = [Enter] next, [b] back, [q] quit:{" "}
review-caption = Review · step { $index } of { $last }
review-ending = The word was: { $word }. { $verdict }

## The full screen

screen-title = Hangman
screen-more = more
screen-right-to-left = The full screen cannot lay out a word that runs from right to left. It plays in the web app, and line by line: { $command }
title-options = Options
title-statistics = Statistics
title-history = History
title-teachers = For teachers
# $problem is a whole sentence.
options-not-saved = This choice lasts only until you exit. { $problem }
options-set-aside = Your saved choice of words is set aside for now. { $problem }
paste-not-played = Pasted text is not played. To try it as the whole answer, press = and paste it again.
copied-maybe = Copied, if your terminal allows it. It is also printed on exit.

## What a key does, in the footer

key-options = options
key-resume = resume
round-waiting = A round to resume
give-up-prompt = Type yes to give up:{" "}
key-match = match
key-teams = two teams
key-daily = daily
key-practice = practice
key-stats = stats
key-history = history
key-challenge = challenge
key-duel = duel
key-guessing = computer guesses
key-teachers = for teachers
# Stays as it is: it must make sense to someone who cannot read the language in use.
key-languages = en/de/es/…
key-start = start game
key-menu = menu
key-guess = guess
key-answer = whole answer
key-clue = clue
key-advice = advice
key-next-letter = next letter
key-hear = hear it
key-cover = cover it
key-give-up = give up
key-try-answer = try this answer
key-letters = back to letters
key-review = review
key-copy-result = copy result
key-result-code = result code
key-begin = start
key-go-on = go on
key-end-match = stop here
key-hand-in = hand in
key-missed = play the missed words again
key-again = play again
key-add-clue = add a clue
key-back = back
key-next = next
key-leave = leave
key-done = done
key-move = move
key-choose = choose
key-change = change
key-open = review or resume

## The full screen's forms

form-start = Start
form-words = Words
form-language = Language
form-category = Category
form-level = Level
form-length = Length
form-players = Players
form-on = on
form-off = off
form-any = any
form-ask = ask
form-built-in = built-in
form-one-word = word
form-usual-words = 10, or all of a list
form-until-ended = until you stop
form-alone = only me
form-no-names = two, unnamed
list-question = Type the path of your own list.
list-kinds = It may be plain text, a spreadsheet, a Word document or flash cards.
list-built-in-how = Enter alone chooses the built-in words.
file-prompt = File:{" "}
players-question = Name { $min } to { $max } players or teams, with commas between them.
duel-players-question = Name both players, with a comma between them.
players-prompt = Names:{" "}

## Challenges in the full screen

challenge-play = Play a code or link
challenge-set = Set a word for a friend
challenge-results = Read result codes
code-question = Paste the code or the whole link.
code-prompt = Code:{" "}
challenge-question = Set a word or phrase for a friend. It is played with your current options.
challenge-send = Send this code to a friend:
challenge-either-app = It plays in either app.
challenge-on-exit = Your challenge: hangman --code { $code }
results-question = Type the path of a file that holds result codes, or paste them on one line.
results-prompt = Results:{" "}

## For teachers

teach-list = Use your own word list
teach-homework = Set homework
teach-room = Play live with a class
homework-make = Make the code
homework-how = Send this code to your pupils. It plays in either app, and at the end gives each a result code to hand in.
teach-room-serve = Start a server in another terminal. It prints an address, and a QR code for phones.
teach-room-host = Open that address in a browser to host a room, or host one from a terminal:
