### The game itself, in both apps.
### A $date shows as 2026-03-14 unless it is written as DATETIME($date, dateStyle: "long").

## The specification's screen texts

welcome = Welcome to Hangman!
choose = Please choose an option:
how-to-play = How to play
start-game = Start game
exit = Exit
you-win = You win!
you-lose = You lose!
not-this-time = Not this time.
correct-word = The correct word was: { $word }
bye = Bye!
# Line mode keeps the line breaks of these two paragraphs, so no line may pass 79 columns.
rules-goal =
    The goal of the game is to correctly guess a word by suggesting letters. The
    word to guess is represented by a row of dashes which represent each letter of
    the word.
rules-play =
    You need to suggest letters which occur in the word. It gets written into all
    its correct positions. If the suggested letter does not occur in the word, one
    element of a hanged man stick figure is drawn as a tally mark. You must guess
    each letter to make up the whole word before the hangman is fully drawn!
rules-play-gently = Suggest a letter. If it is in the word, it is written into all its places. If not, it costs a chance. Find the whole word before your chances run out!

## A round

chances-left =
    { $count ->
        [one] { $count } chance left
       *[other] { $count } chances left
    }
letter-found =
    { $count ->
        [1] Yes, '{ $letter }' appears once.
       *[other] Yes, '{ $letter }' appears { $count } times.
    }
letter-missed = No, there is no '{ $letter }'.
letter-is-next = Yes, '{ $letter }'.
letter-not-next = No, '{ $letter }' does not come next.
next-letter-given = The next letter is '{ $letter }'.
word-covered = The word is covered.
spell-in-order = Spell the word, letter by letter.
cover-first = Look at the word, and then cover it.
no-voice = This device has no voice to say the word.
answer-right = That's it!
answer-wrong = No, it is not '{ $answer }'.
# A wrong whole answer among the missed letters.
quoted-answer = "{ $answer }"
clue-given = Clue: { $clue }
advice-given = Try '{ $letter }': { $chance } likely to be in the word.
advice-against-evil = Try '{ $letter }'. It is your best try, but the host may dodge it.
percent = { $percent }%
gave-up = You gave up.
give-up-warning-daily = You will see the word, and the puzzle counts as lost. There is no second try.
give-up-question = Give up this word?
time-up = Time is up.
caption-daily = Daily puzzle { $date }
caption-challenge = Challenge
caption-practice = Practice
caption-evil = Evil host
duel = Duel

## Settings that both apps name alike

language-of-screens = Language of the screens
language-of-words = Language of the words
strict-accents = Strict accents
give-articles = Give articles
rule-word-count = How many words
rule-misses = Misses allowed
rule-time = Seconds per word
rule-picture = Picture
rule-show-clues = Show clues from the start
rule-picture-clues = Picture clues
rule-without-advice = No advice
rule-spell = Spell it
rule-say = Say it
rule-look = Look first
rule-show = Letters shown
rule-in-order = In the list's order
rule-no-reading = No reading needed
unknown-rule = The rule "{ $name }" needs a newer version of Hangman.
rule-out-of-range = { $rule }: it must be from { $min } to { $max }, not { $value }.

## Why a move is refused

no-round = This round is already over.
no-letter-typed = Please type a letter.
space-typed = A space is not a letter. Spaces show from the start.
not-a-letter = '{ $input }' is not a letter.
several-letters = '{ $input }' is more than one letter. To try the whole answer, start with =.
foreign-letter = '{ $input }' is not a letter of this round's alphabet.
repeated-letter = You already guessed '{ $input }'.
letter-given = '{ $input }' was given from the start.
empty-answer = Type the whole answer after =.
long-answer = That answer is too long.
repeated-answer = You already tried '{ $input }'.
no-clue = There is no clue left to show.
no-advice = This word is played without advice.
contradiction = The host may not contradict what it has shown.
host-silent = The host did not answer, so that guess cost nothing. Check your connection and try again.
moved-on-elsewhere = This game went on in another window, so that guess cost nothing.
not-now = That cannot be done now.

## Why a round cannot start

bad-limit = The miss limit must be from { $min } to { $max }, not { $limit }.
unwinnable = That word cannot be won with this alphabet.
word-refused =
    { $why ->
        [too-long] The word "{ $word }" is longer than { $max } characters.
        [wide] The word "{ $word }" has Chinese characters or Korean syllables, which have no small alphabet to guess from. Japanese plays in kana.
       *[no-letter] The word "{ $word }" has no letter.
    }
not-a-number = '{ $input }' is not a number.
no-such-length = There is no word of length { $length }.
nothing-to-resume = There is no unfinished round to resume.
nothing-to-practise = Nothing to practise. Words that you lose or need help with will come here.
nothing-due = Nothing to practise now. The next word comes back on { $date }.
just-seen = You have just seen the word that is due. Play another one first.
puzzle-done = Today's puzzle is done
puzzle-waiting = Today's puzzle is waiting
words-due =
    { $count ->
        [one] { $count } word to practise
       *[other] { $count } words to practise
    }
# An error that nobody planned for, in the system's own words.
unforeseen = { $detail }

## The daily puzzle's text to share

share-title = Hangman { $date }
# $edition is the puzzle's language, such as DE.
share-title-edition = Hangman { $edition } { $date }
share-won = Won: { $misses }/{ $maxMisses } misses
share-won-helped = Won: { $misses }/{ $maxMisses } misses, with help
share-lost = Lost: { $misses }/{ $maxMisses } misses
share-lost-helped = Lost: { $misses }/{ $maxMisses } misses, with help
share-streak =
    { $days ->
        [one] Daily streak: { $days } day
       *[other] Daily streak: { $days } days
    }

## A match

match = Match
untitled = Untitled
bad-deck-size = A match has { $min } to { $max } words.
no-such-player = The match has no such player.
no-next-word = There is no word to play next.
no-time-limit = This match has no time limit.
no-missed-words = That match has no missed word to play again.

## Challenge codes

challenge-empty = A challenge needs a word.
challenge-too-big = A challenge holds at most { $max } entries, and this list has { $count }.
challenge-not-one-word = A challenge that is not a list holds one word.
challenge-bad-language = "{ $tag }" is not a language tag.
challenge-too-long = The challenge is too long for a code. Shorten its clues.
link-without-code = The link holds no challenge: it should end in #play= and a code.
code-too-long = The challenge code is too long.
code-empty = The challenge code is empty.
code-mistyped = The challenge code is cut short or mistyped. Copy all of it again.
code-newer = The challenge code is from a newer version of Hangman. Update to play.
code-unversioned = The challenge code is damaged: it has no version.
code-unpackable = The challenge code is damaged: it cannot be unpacked.
code-is-result = That is a result code, not a challenge. It opens in a report.

## The computer guesses

guessing = The computer guesses
guessing-known =
    { $count ->
        [0] No word that I know fits, but I will keep trying.
        [one] { $count } word fits.
       *[other] { $count } words fit.
    }
# Says that one of the player's own lists is in use.
using-list = Words from your list: { $title }

## Review

round-begins = The round begins.
nothing-to-review = There is no finished round to review yet.
review-unfinished = Round { $id } is unfinished, so it can be resumed but not reviewed.
not-a-round = "{ $id }" is not a round. The history names each round of a match.

## Saved rounds and matches

# $cause is a whole sentence.
not-saving = Not saving: { $cause } You can still play.
log-erased = This game has been erased.
write-lost = What was written is gone.
no-such-log =
    { $kind ->
        [match] There is no saved match "{ $id }".
       *[round] There is no saved round "{ $id }".
    }
# The $log of the messages below.
log-name =
    { $kind ->
        [match] Match { $id }
       *[round] Round { $id }
    }
log-newer = { $log } was saved by a newer version of Hangman.
log-empty = { $log } is damaged: it has no whole record.
record-malformed = { $log } is damaged: record { $position } is malformed.
record-missing = { $log } is damaged: record { $position } is missing.
record-impossible = { $log } is damaged: record { $position } could not have happened ({ $reason }).

## What advice rests on

grounds-spelling = No listed word fits, so this goes by how words are spelt.
grounds-planned = '{ $letter }' ({ $chance }) is not the likeliest letter, but it leads to the most wins.
