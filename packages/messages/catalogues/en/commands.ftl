### The terminal app's help, arguments and commands other than play.

## Help: the page

help-usage = Usage: hangman [command] [options]
help-command-usage = Usage: { $command } [options]
help-about = Guess the word, one letter at a time. Without a command, it opens the menu.
help-more = hangman COMMAND --help shows a command's own options.
help-commands = Commands:
help-playing = To play:
help-teaching = To teach, with your own lists and homework:
help-rooms = To play in a live room:
help-records = To look back:
help-other = Other commands:
help-options = Options:
help-common = Common options:
help-choosing = Choosing words:
help-rules = Rules:
help-reading = Reading a list:
help-other-options = Other options:
help-during-round = During a round:
help-letter-term = a letter
help-letter = Guess it.
# The player types = before the answer.
help-answer-term = =ANSWER
help-answer = Try the whole answer. A wrong one costs one miss.
help-hint = Show the clue, or else the solver's advice.
help-give-up = Give up.

## Help: commands. Words in capitals stand for what is typed, and stay as they are.

command-play = Open the menu.
command-match = Play a set of words to its end, each once, and then show the report. In line mode, an empty line goes on to the next word.
command-report = Show the report of a saved match, the newest by default, or a class's report over result codes: typed, or in texts, spreadsheets and mail.
command-resume = Go on with an unfinished round, match or duel under its own rules. By default it is the one last played.
command-daily = Play the day's puzzle, which has the same word and rules for everyone.
command-challenge = Print a code that holds a word for a friend, or a list as homework. Without WORD it asks, hiding what you type.
command-duel = Two players at one keyboard take turns setting the word.
command-guess = The computer guesses a word that you think of.
command-solve = Name the best next letter for a pattern such as _a___a_. With -, read PATTERN MISSED on each line, where MISSED is left out or - for none.
command-words = Show how a list is read. Without FILE, show the built-in bank.
command-stats = Show your totals and streaks.
command-history = List your rounds and matches, newest first.
command-review = Step through a finished round with the coach, the newest by default.
command-export = Write all your rounds, matches, lists and settings to a file, or to standard output.
command-import = Add the rounds, matches, lists and settings that either app exported.
command-erase = Delete every saved round, match and imported class. It asks first. Kept lists stay.
command-web = Serve the web app on 127.0.0.1 and print its URL.
command-serve = Serve the web app and live rooms, and print the address.
command-host = Open a live room on a server. Line mode reads start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock, again, words, host and end.
command-join = Take a seat in a live room, by its code or its link. The same command returns to that seat.

## Help: options

option-plain = Play line by line, also in a terminal.
option-style = The wording of line mode, with its own default misses and picture. Implies --plain.
option-word = The secret word or phrase.
option-clue = A clue for the word that you set.
option-words = Your own word list: a file, or the name of a kept list.
option-code = Play a challenge, from its code or its whole link.
option-lang = The bank, and the alphabet of any word or list. Default: en, and in the full screen the saved one or that of the locale.
option-ui = The language of the screens. Without it the full screen follows its saved options and then the locale, and line mode is English.
option-accents = With strict, every accented letter of the language has its own key, and a whole answer must be spelt exactly.
option-give-articles = A leading article, such as der, el, l' or to, shows from the start.
option-spell = Spell the word: a letter fills only the next blank.
option-say = Speak the word. + says it again.
option-look = Show the word first, until Enter covers it.
option-show = Give the first letter, both ends or the vowels from the start.
option-in-order = Deal a list's words in its own order.
option-no-reading = For children who cannot read yet. The web app shows large lower-case keys, and signs to press.
option-preset = A set of rules. Other options change it.
option-edition = That language's daily puzzle. Default: en.
option-category = Only words of this category.
option-level = Only words of this level.
option-length = Letters in the word. With ask, you choose before each round.
option-misses = The miss that loses the round, 1 to 26. With auto, harder lengths get more.
option-art = The picture.
option-clues = Show each word's clue from the start.
option-picture-clues = Show each word's picture from the start. Of the built-in words, deal only easy ones that have a picture, unless --level is given.
option-evil = The host keeps changing its word, and never contradicts what it has shown.
option-practice = Deal the words that you lost or needed help with.
option-seed = The same seed, list and options give the same words in the same order.
option-no-save = Read and write no saved rounds.
option-rounds = How many words. By default the whole of your own list, or 10 from a bank. A duel lasts until it is ended.
option-players = One to eight players or teams, who take a word each in turn.
option-name = Your name, in a room or for the result code of a challenge. A host who gives one plays too.
option-seconds = A word that takes longer is lost.
option-advance = A room goes on to the next word by itself after so many seconds.
option-survive = The words get harder, and the first loss ends the match.
option-no-advice = The solver gives no advice.
option-advice = Allow the solver's advice in a list's challenge, which otherwise has none.
option-retry = Play the missed words of the newest match again.
option-date = Another day's puzzle.
option-hand-in = Hand in opens this https: or mailto: address, with the result's code in place of the word RESULT.
option-site = Also print a link to the web app at this address.
option-missed = The letters that were tried and are not in the word.
option-json = Print JSON. A command that plays writes one object a line.
option-csv = Print CSV, with a row for each player or entry.
option-port = The port to listen on. Default: 4264, and for serve 4265. With 0, any free one.
option-host = The address to listen on. Default: 127.0.0.1. With 0.0.0.0, phones on the network can reach it.
option-redis = Keep the rooms in this Redis, which any number of servers may share.
option-server = The address that hangman serve printed.
option-mode = Each on their own board, all on one board in turn, or in turn setting the word. Default: race.
option-yes = Do not ask first.
option-help = Show the help.
option-version = Show the version.

## Wrong commands and options

wrong-option-choice = --{ $name } must be one of { $names }, not "{ $given }".
wrong-option-language = --{ $name } must be a language tag such as en, fr or pt-BR, not "{ $given }".
wrong-option-length = --{ $name } must be a number of letters such as 6, a range such as 4-8, or ask, not "{ $given }".
wrong-option-date = --{ $name } must be a real date, written as YYYY-MM-DD, not "{ $given }".
wrong-option-port = --{ $name } must be a number from 0 to 65535, not "{ $given }".
wrong-option-misses = --{ $name } must be a number from { $min } to { $max }, or auto, not "{ $given }".
wrong-option-number = --{ $name } must be a number from { $min } to { NUMBER($max, useGrouping: 0) }, not "{ $given }".
wrong-option-names = --{ $name } has an empty name in "{ $given }".
wrong-option-value = --{ $name } cannot be "{ $given }".
unknown-option = Unknown option "{ $given }". See hangman --help.
misplaced-option = --{ $name } is not an option of { $command }. See hangman { $command } --help.
needless-value = --{ $name } takes no value.
missing-value = --{ $name } needs a value: { $value }.
conflicting-options = --{ $name } cannot be used with --{ $other }.
unknown-command = Unknown command "{ $given }". See hangman --help.
needless-operand = Unexpected argument "{ $given }".
second-operand = Unexpected argument "{ $given }". Put quotes around anything that holds a space.
missing-operand = { $command } needs a { $operand }. See hangman { $command } --help.
clue-without-word = --clue needs --word. Did you mean --clues?
needs-code = --{ $name } needs --code.
match-length-ask = --length must be a number or a range for a match.
not-results = "{ $given }" is not a file, a saved match or a whole result code.
cannot-write = Cannot write: { $cause }
needs-saved-rounds = --no-save cannot be used with { $command }.

## hangman completions, and the man page

command-completions = Print the script that completes commands and options in that shell.
unknown-shell = The shell must be one of { $names }, not "{ $given }".
man-summary = guess the word, in the terminal or a browser
man-synopsis = Synopsis
man-usage = hangman [command] [options]
man-description = Description
man-takes = Options: { $options }
man-common = Every command also takes { $options }.
man-environment = Environment
man-home = The folder for saved rounds and options, in place of the platform's usual data folder.
man-no-color = If it is set, the full screen uses no colour.
man-locale = The language of the full screen and of its words, unless one has been chosen.
man-term = With dumb, the game is played line by line.
man-exit-status = Exit status
man-exit-done = The run finished, or the input ended.
man-exit-refused = An option, file, code or pattern was wrong. One line on standard error says why.
man-exit-interrupted = Ctrl+C was pressed.

## hangman challenge

challenge-word-prompt = Word (hidden):{" "}
challenge-word-and-list = Give a WORD or --words, not both.

## hangman web

serve-port-refused =
    { $cause ->
        [EADDRINUSE] Port { $port } is already in use. Choose another with --port.
       *[other] Port { $port } cannot be opened ({ $cause }). Choose another with --port.
    }
serve-how-to-stop = Press Ctrl+C to stop.

## hangman words

words-bank-title = Hangman ({ $language })
words-untitled = Your list
words-heading =
    { $count ->
        [one] { $title }: { $count } entry
       *[other] { $title }: { NUMBER($count, useGrouping: 0) } entries
    }
words-skipped = Skipped: { NUMBER($count, useGrouping: 0) }
words-length-ask = --length must be a number or a range for words.

## Files

# $cause is a whole sentence.
file-fault = { $path }: { $cause }
file-system-fault =
    { $cause ->
        [ENOENT] There is no such file or folder.
        [EISDIR] It is a folder, not a file.
        [ENOTDIR] Part of the path is a file, not a folder.
        [EACCES] Permission is denied.
        [EPERM] Permission is denied.
        [EROFS] The disk is read-only.
        [ENOSPC] The disk is full.
        [EDQUOT] The disk quota is used up.
        [EFBIG] The limit on file size is reached.
        [ENAMETOOLONG] The name is too long.
       *[other] { $detail }
    }
file-too-big = The file is too big: the limit is { NUMBER($megabytes, useGrouping: 0) } MB.
file-entries-skipped =
    { $count ->
        [one] Skipped { $count } entry of the list. "hangman words FILE" says why.
       *[other] Skipped { NUMBER($count, useGrouping: 0) } entries of the list. "hangman words FILE" says why.
    }

## Statistics and history

stats-streak-and-best = { NUMBER($streak, useGrouping: 0) } (best { NUMBER($best, useGrouping: 0) })
stats-more-groups = and { NUMBER($count, useGrouping: 0) } more
# A cell in the table of rounds.
stats-outcome =
    { $outcome ->
        [won] won
        [lost] lost
       *[unfinished] unfinished
    }
match-finished = finished
column-id = Id
column-started = Started
column-outcome = Outcome

## hangman export, import and erase

# $problem is a whole sentence.
not-exported = { $problem } It was not exported.
import-progress =
    { $stage ->
        [checking] Checked { NUMBER($done, useGrouping: 0) } of { NUMBER($total, useGrouping: 0) } rounds
       *[saving] Saved { NUMBER($done, useGrouping: 0) } of { NUMBER($total, useGrouping: 0) } rounds
    }
# "yes" is typed-yes.
erase-prompt =
    { $rounds ->
        [one] Erase { $rounds } saved round? This cannot be undone. Type yes to erase:{" "}
       *[other] Erase { NUMBER($rounds, useGrouping: 0) } saved rounds? This cannot be undone. Type yes to erase:{" "}
    }
erase-matches-prompt = Erase your saved rounds ({ $rounds }) and matches ({ $matches })? This cannot be undone. Type yes to erase:{" "}
erase-declined = Nothing was erased.
erased =
    { $rounds ->
        [one] Erased { $rounds } saved round.
       *[other] Erased { NUMBER($rounds, useGrouping: 0) } saved rounds.
    }
erased-matches = Erased your saved rounds ({ $rounds }) and matches ({ $matches }).
