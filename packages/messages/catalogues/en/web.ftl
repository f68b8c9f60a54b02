### The web app's pages beyond the menu and a single round.

## A review

review-thinking = The coach is thinking…
review-begin = Step forward to hear the coach.
review-previous = Previous step
review-next = Next step
review-step = Step { $index } of { $last }

## The computer guesses

guess-think = Think of a word, and keep it secret
guess-shape = How many letters?
guess-shape-hint = Such as 7, or 3 5 for a phrase
guess-start = Start guessing
guess-your-word = Your word
guess-position = Position { $position }
guess-filled = { $letter }, position { $position }
guess-pondering = Let me see.
guess-mark = Mark each place where it goes.
guess-none = No, there is none
guess-all = Yes, that is all
guess-undo = Undo
guess-misses =
    { $count ->
        [one] I made { $count } miss.
       *[other] I made { $count } misses.
    }

## Setting up a match or a duel

page-new-match = New match
page-new-match-about = Several words and a score, alone or in teams
# $words is a language or a list, with its category and level.
setup-all-words = All
setup-until-ended = Until ended
setup-players = Players or teams
setup-name = Name { $number }
setup-start = Start the match
setup-duel-about = Take turns to set a word for the other player.
setup-duel-start = Start the duel

## Playing a match

intro-title = A shared list
intro-start = Start
between-finish = See the results
between-end = End the match
between-end-question = End the match now?
between-end-warning = It cannot go on afterwards. To play on later, go to the menu instead.
between-end-confirm = End it
set-word-heading = { $name }, set a word
set-word-look-away = { $name }, look away!
set-word-secret = Secret word or phrase
set-word-show = Show the word as I type
set-word-pass = Pass to { $name }
finish-standings = Standings
finish-words = Words
finish-guesser = guesser: { $name }
finish-csv = Download as CSV

## Handing in a result

hand-in-offer = Hand in
hand-in-heading = Hand in your result
hand-in-name = Your name
hand-in-nameless = Type your name first, so that the result is known to be yours.
hand-in-link = Result link
hand-in-code = Result code
hand-in-copied = Copied. Paste it into a message.

## The class report

page-class-report = Class report
page-class-report-about = Gather the results of a list that you shared
class-empty = No results yet.
class-add-heading = Add results
class-add-about = Open each result link, paste any text with the codes, or drop mails or a form's spreadsheet here. Nothing leaves this device.
class-text = Text with result codes
class-add = Add to the report
class-pick = Pick files
class-too-large = The text is larger than { NUMBER($megabytes, useGrouping: 0) } MB.
# $cause is storage-fault.
class-unsaved = These results last until you close this page. { $cause }
class-remarks = Remarks
class-players = Players
class-words = Words, hardest first
class-cheating = Each result is replayed from its moves, but a determined pupil can cheat: the link holds the words, and a list can be played again. Use it for practice, not for marks.

## More, and the names of its pages

more-together = Play together
more-for-teachers = For teachers
more-to-play = More to play
more-your-rounds = Your rounds
page-challenge-about = Send a word as a link, or play a code
page-duel = Duel
page-duel-about = Two players take turns on one device
page-lists = Your word lists
page-lists-about = Paste or drop your own words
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
page-history-about = Resume a round or a match, or review it
page-data = Saved data
page-data-about = Export, import or erase
more-credits = Credits and licences

## Settings

# Any category, level or length.
settings-any = Any
settings-words = Words
settings-source = Language or list
settings-category = Category
settings-level = Level
settings-shortest = Shortest length
settings-longest = Longest length
settings-add-list = Add your own list
settings-rules = Rules
settings-capitals = Capital letters
settings-usual-keys = Usual key order
settings-usual-keys-hint = As on the keyboard of the words' language, such as QWERTY.
settings-own-list = Your list: { $title }
settings-level-name =
    { $level ->
        [easy] Easy
        [normal] Normal
       *[hard] Hard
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
# The language that the friend has chosen.
send-own-language = Their own
send-ready = Ready to send
send-link = Link
send-code = Code
send-copy = Copy link
send-qr = QR code of the link
send-qr-too-long = This link is too long for a QR code. Send the link itself.
send-try = Try it yourself
homework-set = Set homework
homework-about = Send a list as a link, and get the results back
homework-choose = Choose a list, and send its link to the class.
send-list-about = Whoever opens the link plays this list, by these rules.
send-list-results = The class report gathers the results.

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
lists-unsaved = "{ $title }" lasts until you close this page. { $cause }
lists-may-vanish = A browser may delete these lists. Safari does if you use it for seven days without coming here.
lists-export-copy = Export a copy to keep.
lists-deleted = Deleted "{ $title }".

## Adding a list

new-list-unreadable = The file cannot be read. Is it a folder?
new-list-heading = Add a list
new-list-about = Paste words, pick a file, or drop one here: plain text, a spreadsheet, a Word document, flash cards from Anki or Quizlet, JSON or KVTML. It never leaves this device.
new-list-words = Words, one on each line
new-list-preview = Preview
new-list-pick = Pick a file
new-list-reading = Reading…
new-list-taken = Taken
new-list-skipped = Skipped
new-list-name = Name of the list
new-list-default-name = My list
new-list-save = Save the list
new-list-reason = Reason
new-list-example =
    otter - It floats on its back
    badger - It digs a sett
new-list-more = and { NUMBER($count, useGrouping: 0) } more
new-list-counts =
    { $count ->
        [one] { $count } word taken, { NUMBER($skipped, useGrouping: 0) } skipped
       *[other] { NUMBER($count, useGrouping: 0) } words taken, { NUMBER($skipped, useGrouping: 0) } skipped
    }
# $cause is a whole sentence.
new-list-file-fault = { $name }: { $cause }
new-list-empty = Type or paste some words first.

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

figure-win-rate = Win rate
figure-best-streak = Best streak
chart-empty = Finish a round, and its result is drawn here.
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
rounds-resume-named = Resume { $pattern }
rounds-review-named = Review { $word }
rounds-list = Rounds
matches-list = Matches
matches-older = Show older matches
matches-finished = Finished
matches-report = Report
matches-report-named = Report of { $title }
matches-resume-named = Resume { $title }
rounds-older = Show older rounds
rounds-all-shown = That is all of them

## Saved data

data-checking = Checking rounds
data-saving = Saving rounds
data-adding-up = Adding up the statistics
data-exporting = Exporting rounds
data-reading = Reading the file
data-move = Move your rounds
data-move-about = The file holds your rounds, word lists, classes and settings. It works in another browser and in the terminal app.
data-export = Export
data-import = Import
data-device = On this device
data-device-about = Rounds, matches, word lists, settings and the class report stay in this browser. Nothing is sent anywhere.
data-save = Save my rounds
data-save-hint = When this is off, new rounds last until the page is closed.
data-saving-off = Saving is off, so History and Export hold only the rounds of this visit. Any saved earlier come back when it is turned on.
data-imported-unsaved = They last until this page is closed.
data-erase = Erase everything
data-erase-question = Erase everything?
data-erase-warning = Every saved round, match, word list and setting will be gone, and so will the class report. This cannot be undone.
data-erase-keep = Keep my word lists, classes and settings
data-erase-confirm = Erase
data-rounds-erased = All rounds were erased.
data-all-erased = Everything was erased.
data-file-too-large = { $name } is larger than { NUMBER($megabytes, useGrouping: 0) } MB.
