### The web app's menu and single round, which are its first load.

## On every page

nav-menu = Menu
nav-back = Back
nav-to-menu = Go to the menu
page-loading = Loading…
dialog-cancel = Cancel
page-title = { $title } · Hangman
page-description = Guess the word, one letter at a time. Free, private and offline.
copy-field = Text to copy
copy-done = Copied. Paste it to a friend.
copy-by-hand = The clipboard is not available. Copy this text:
# $name is a language or a list.
words-in-use = Words: { $name }.
words-in-use-change = Change the words
words-built-in = Use the built-in words
thinking = Thinking…
page-unloaded = Not loaded
page-unreachable = This page could not be loaded. Check your connection and reload.
page-crashed = Something went wrong
remedy-retry = Try again
remedy-new-round = Start a new round
remedy-settings = Change the settings

## The menu, how to play and the goodbye

# These two are drawn for the eye, where a screen reader hears welcome.
home-greeting = Welcome to
home-wordmark = Hangman!
home-thanks = Thanks for playing. You can close this page now.
home-return = Back to the menu
page-daily = Daily puzzle
# The button with a globe. $name is the screens' language, such as Deutsch.
languages-open = Languages: { $name }
languages-done = Done
howto-letter = Guess a letter. A wrong one costs a chance.
howto-key-answer = Guess the whole answer. A wrong one costs a chance.
howto-help = Show the clue, and after that get advice. It costs no chance, but the round counts as helped.
howto-give-up = Give up and see the word. The round counts as lost.

## Faults of the browser

storage-fault =
    { $fault ->
        [QuotaExceededError] This browser's storage is full.
        [VersionError] This browser's storage belongs to a newer version of Hangman.
        [NotFoundError] This browser's storage is damaged.
        [TimeoutError] This browser's storage does not answer.
       *[other] This browser's storage is blocked.
    }
storage-refused =
    { $fault ->
        [QuotaExceededError] That cannot be done, because this browser's storage is full.
        [VersionError] That cannot be done, because this browser's storage belongs to a newer version of Hangman.
        [NotFoundError] That cannot be done, because this browser's storage is damaged.
        [TimeoutError] That cannot be done, because this browser's storage does not answer.
       *[other] That cannot be done, because this browser's storage is blocked.
    }
lists-gone = That word list is no longer saved in this browser.
bank-unreachable = The words could not be loaded. Check your connection.
worker-unreachable = That part of the game could not be loaded. Check your connection.

## The board

board-picture =
    { $picture ->
        [snowman] The snowman after { $misses } of { $maxMisses } misses
        [flower] The flower after { $misses } of { $maxMisses } misses
       *[gallows] The gallows after { $misses } of { $maxMisses } misses
    }
board-misses = Misses: { $letters }
controls-clue = Show clue
controls-advice = Get advice
controls-next-letter = Next letter
controls-hear = Hear the word
controls-cover = Cover the word
controls-full-screen = Full screen
controls-answer = Whole answer
controls-answer-title = Guess the whole answer
controls-answer-field = Your answer
controls-answer-cost = A wrong answer costs one chance.
controls-answer-empty = The answer was empty, so it cost nothing.
# A button.
controls-answer-confirm = Guess
controls-give-up = Give up
give-up-warning = You will see the word, and the round counts as lost.
give-up-confirm = Yes, give up
play-caption = Guess the word
result-word = The word was: { $word }
result-again = Play again
between-next = Next word
result-share = Share
result-challenge-back = Challenge back

## What a screen reader hears

spoken-keyboard = Letters
spoken-key =
    { $state ->
        [hit] { $letter }, in the word
        [missed] { $letter }, not in the word
       *[untried] { $letter }
    }
spoken-space = space
spoken-hyphen = hyphen
spoken-apostrophe = apostrophe
spoken-comma = comma
spoken-full-stop = full stop
spoken-exclamation-mark = exclamation mark
spoken-question-mark = question mark
# A letter that is still hidden.
spoken-blank = blank
spoken-word =
    { $count ->
        [one] { $count } letter: { $cells }
       *[other] { $count } letters: { $cells }
    }

## Links to the other pages

page-review = Review
page-more = More
page-challenge = Challenge
page-practice = Practice
page-settings = Settings
settings-missing-list = Your list
rounds-resume = Resume
rounds-review = Review
live-join = Join a room
