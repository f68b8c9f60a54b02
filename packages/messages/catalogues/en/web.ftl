### The web app's pages.

## On every page

nav-menu = Menu
nav-back = Back
nav-to-menu = Go to the menu
page-loading = Loading…
dialog-cancel = Cancel
page-title = { $title } · Hangman
copy-field = Text to copy
copy-done = Copied. Paste it to a friend.
copy-by-hand = The clipboard is not available. Copy this text:
# $name is a language or a list.
words-in-use = Words: { $name }.
words-in-use-change = Change the words

## Faults of the browser

# It follows a colon, as in "Not saving: ", and has no full stop.
storage-fault =
    { $fault ->
        [QuotaExceededError] this browser's storage is full.
        [VersionError] this browser's storage belongs to a newer version of Hangman.
        [NotFoundError] this browser's storage is damaged.
        [TimeoutError] this browser's storage does not answer.
       *[other] this browser's storage is blocked.
    }
storage-refused =
    { $fault ->
        [QuotaExceededError] That cannot be done, because this browser's storage is full.
        [VersionError] That cannot be done, because this browser's storage belongs to a newer version of Hangman.
        [NotFoundError] That cannot be done, because this browser's storage is damaged.
        [TimeoutError] That cannot be done, because this browser's storage does not answer.
       *[other] That cannot be done, because this browser's storage is blocked.
    }
bank-unreachable = The words could not be loaded. Check your connection.
worker-unreachable = That part of the game could not be loaded. Check your connection.
rounds-unopened =
    { $count ->
        [one] { $count } round could not be opened. Nothing was deleted.
       *[other] { NUMBER($count, useGrouping: 0) } rounds could not be opened. Nothing was deleted.
    }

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
controls-answer = Whole answer
controls-answer-title = Guess the whole answer
controls-answer-field = Your answer
controls-answer-cost = A wrong answer costs one chance.
# A button.
controls-answer-confirm = Guess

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

## More, and the names of its pages

page-more = More
more-together = Play together
more-to-play = More to play
more-your-rounds = Your rounds
page-challenge = Challenge
page-challenge-about = Send a word as a link, or play a code
page-duel = Duel
page-duel-about = Two players take turns on one device
page-lists = Your word lists
page-lists-about = Paste or drop your own words
page-practice = Practice
page-practice-about = The words that beat you come back
page-past-puzzles = Past puzzles
page-past-puzzles-about = The daily word of any date
page-guess = The computer guesses
page-guess-about = You think of the word
page-solve = Solve a pattern
page-solve-about = The best letter for any position
page-statistics = Statistics
page-statistics-about = Wins, streaks and misses
page-history = History
page-history-about = Resume a round, or review it with the coach
page-data = Saved data
page-data-about = Export, import or erase
more-credits = Credits and licences

## Settings

page-settings = Settings
# Any category, level or length.
settings-any = Any
settings-words = Words
settings-source = Language or list
settings-missing-list = Your list
settings-category = Category
settings-level = Level
settings-shortest = Shortest length
settings-longest = Longest length
settings-add-list = Add your own list
settings-rules = Rules
settings-misses = Misses allowed
settings-misses-auto = By length
settings-picture = Picture
settings-clues = Show clues from the start
settings-evil = Evil host
settings-evil-hint = It keeps changing its word, but never contradicts what it has shown.
settings-own-list = Your list: { $title }
settings-level-name =
    { $level ->
        [easy] Easy
        [normal] Normal
       *[hard] Hard
    }
settings-picture-name =
    { $picture ->
        [gallows] Gallows
        [snowman] Snowman
        [flower] Flower
       *[none] None
    }
settings-word-count =
    { $count ->
        [one] { $count } word to deal from
       *[other] { NUMBER($count, useGrouping: 0) } words to deal from
    }

## Making and sending a challenge

send-heading = Set a word for a friend
send-word = Word or phrase
send-clue = Clue (optional)
field-language = Language
send-make = Make the link
send-received = Were you sent one?
send-received-code = Code or link to play
send-received-play = Play it
# The picture that the friend has chosen.
send-own-picture = Their own
send-ready = Ready to send
send-link = Link
send-code = Code
send-copy = Copy link
send-qr = QR code of the link
send-qr-too-long = This link is too long for a QR code. Send the link itself.
send-try = Try it yourself
page-share-list = Share a list
send-list-about = Whoever opens the link plays this list, by these rules.

## Word lists

lists-play = Play
lists-share = Share
lists-delete = Delete
lists-delete-confirm = Delete the list
lists-play-named = Play { $title }
lists-share-named = Share { $title }
lists-delete-named = Delete { $title }
lists-delete-question = Delete "{ $title }"?
lists-size =
    { $count ->
        [one] { $count } word · { $language }
       *[other] { NUMBER($count, useGrouping: 0) } words · { $language }
    }
lists-saved = Saved "{ $title }".
# $cause is storage-fault.
lists-unsaved = "{ $title }" lasts until you close this page: { $cause }.
lists-deleted = Deleted "{ $title }".
lists-gone = That word list is no longer saved in this browser.

## Adding a list

new-list-unreadable = The file cannot be read. Is it a folder?
new-list-heading = Add a list
new-list-about = Paste words, pick a file, or drop one here: plain text, a spreadsheet (CSV or xlsx), flash cards from Anki or Quizlet, or KVTML. It never leaves this device.
new-list-words = Words, one on each line
new-list-preview = Preview
new-list-pick = Pick a file
new-list-reading = Reading…
new-list-taken = Taken
new-list-word = Word
new-list-clue = Clue
new-list-category = Category
new-list-skipped = Skipped
new-list-name = Name of the list
new-list-default-name = My list
new-list-save = Save the list
# Heads the column of skipped-because.
new-list-reason = Because it
new-list-example =
    otter - It floats on its back
    badger - It digs a sett
new-list-more = and { NUMBER($count, useGrouping: 0) } more
new-list-counts =
    { $count ->
        [one] { $count } word taken, { NUMBER($skipped, useGrouping: 0) } skipped
       *[other] { NUMBER($count, useGrouping: 0) } words taken, { NUMBER($skipped, useGrouping: 0) } skipped
    }
new-list-nameless = Give the list a name.
new-list-name-taken = You already have a list named "{ $title }".
# $cause is a whole sentence.
new-list-file-fault = { $name }: { $cause }
new-list-empty = Type or paste some words first.

## Solve a pattern

solver-page-pattern = Pattern
solver-page-pattern-hint = Write _ for a hidden letter: _a___a_
solver-page-missed = Missed letters
solver-page-find = Find the best letter
solver-page-thinking = Thinking…
solver-page-odds = Chance of being in the word
solver-page-best = The best letter is '{ $letter }'

## Past puzzles

past-heading = The last four weeks
past-other-date = Any other date
past-play = Play that day
past-day =
    { $outcome ->
        [won] { DATETIME($day, month: "long", day: "numeric") }, won
        [lost] { DATETIME($day, month: "long", day: "numeric") }, lost
        [unfinished] { DATETIME($day, month: "long", day: "numeric") }, unfinished
       *[none] { DATETIME($day, month: "long", day: "numeric") }, not played
    }
past-month = { DATETIME($day, month: "short") }
past-streak =
    { $count ->
        [one] Daily streak: { $count } day.
       *[other] Daily streak: { NUMBER($count, useGrouping: 0) } days.
    }
past-best-streak =
    { $count ->
        [one] Best: { $count } day.
       *[other] Best: { NUMBER($count, useGrouping: 0) } days.
    }

## Statistics

figure-played = Played
figure-won = Won
figure-lost = Lost
figure-win-rate = Win rate
figure-streak = Streak
figure-best-streak = Best streak
figure-daily-streak = Daily streak
figure-helped-wins = Helped wins
figure-unfinished = Unfinished
chart-empty = Finish a round, and its result is drawn here.
chart-misses-per-win = Misses per win
chart-by-group = Wins by category or list
chart-misses =
    { $count ->
        [one] { $count } miss
       *[other] { $count } misses
    }
chart-wins =
    { $count ->
        [one] { $count } win
       *[other] { NUMBER($count, useGrouping: 0) } wins
    }
chart-won-of = { NUMBER($won, useGrouping: 0) } of { NUMBER($played, useGrouping: 0) }

## History

rounds-outcome =
    { $outcome ->
        [won] Won
        [lost] Lost
       *[unfinished] Unfinished
    }
rounds-outcome-helped =
    { $outcome ->
        [won] Won with help
        [lost] Lost with help
       *[unfinished] Unfinished with help
    }
rounds-misses = { $misses }/{ $maxMisses } misses
# Where the word came from.
rounds-mode =
    { $mode ->
        [practice] practice
        [daily] daily
        [challenge] challenge
        [duel] duel
       *[word] word
    }
rounds-resume = Resume
rounds-resume-named = Resume { $pattern }
rounds-review = Review
rounds-review-named = Review { $word }
rounds-list = Rounds
rounds-older = Show older rounds
rounds-all-shown = That is all of them

## Saved data

data-checking = Checking rounds
data-saving = Saving rounds
data-adding-up = Adding up the statistics
data-exporting = Exporting rounds
data-reading = Reading the file
data-exported =
    { $count ->
        [one] Exported { $count } round.
       *[other] Exported { NUMBER($count, useGrouping: 0) } rounds.
    }
data-move = Move your rounds
data-move-about = The same file works in another browser and in the terminal app.
data-export = Export
data-import = Import
data-device = On this device
data-device-about = Rounds, word lists and settings stay in this browser. Nothing is sent anywhere.
data-save = Save my rounds
data-save-hint = When this is off, new rounds last until the page is closed.
data-erase = Erase everything
data-erase-question = Erase everything?
data-erase-warning = Every saved round, word list and setting will be gone. This cannot be undone.
data-erase-keep = Keep my word lists and settings
data-erase-confirm = Erase
data-rounds-erased = All rounds were erased.
data-all-erased = Everything was erased.
data-file-too-large = { $name } is larger than { NUMBER($megabytes, useGrouping: 0) } MB.
