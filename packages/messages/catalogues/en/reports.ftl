### Reports, exports and statistics, in both apps.

## A report, and its spreadsheet

column-name = Name
column-score = Score
column-played = Played
column-won = Won
column-misses = Misses
column-mistakes = Misspelt as
column-helped = Helped
column-word = Word
column-result = Result
column-points = Points
report-size =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
no-results = There is no result code in the text. A result code starts with HR and a number, as in HR120-.
# $start is how the code begins.
result-damaged = The code { $start } on line { $line } is cut short or damaged. Ask for it again.
result-newer = The code { $start } on line { $line } is from a newer version of Hangman.
result-repeated = The code of { $name } on line { $line } repeats that of { $earlier } on line { $first }. It counts once.
result-namesakes = { $count } different results have the name { $name }. All of them are counted.
result-too-long = This match is too long for a result code.

## Export and import

export-empty = The file is empty.
not-an-export = The file is not a Hangman export.
export-newer = The file was exported by a newer version of Hangman.
export-cut-short = The file is cut short: it should hold { $total } rounds, not { $count }.
export-too-long = The file has extra lines: it should hold { $total } rounds, not { $count }.
export-damaged = The file is cut short or damaged at round { $number }.
export-bad-id = Round { $number } of the file has an invalid id.
exported-rounds =
    { $rounds ->
        [one] Exported { $rounds } round.
       *[other] Exported { NUMBER($rounds, useGrouping: 0) } rounds.
    }
exported-matches =
    { $matches ->
        [one] Exported { $matches } match.
       *[other] Exported { $matches } matches.
    }
imported-rounds = Rounds imported: { NUMBER($added, useGrouping: 0) } new, { NUMBER($extended, useGrouping: 0) } extended, { NUMBER($unchanged, useGrouping: 0) } already here.
imported-matches = Rounds and matches imported: { NUMBER($added, useGrouping: 0) } new, { NUMBER($extended, useGrouping: 0) } extended, { NUMBER($unchanged, useGrouping: 0) } already here.
import-mended = Mended from the file, with the damaged copy set aside ({ $count }): { $ids }.
import-conflicts = Kept your own copy of { $count } that went another way: { $ids }.

## Statistics

stats-played = Played
stats-won = Won
stats-lost = Lost
stats-unfinished = Unfinished
stats-helped-wins = Helped wins
stats-streak = Streak
stats-daily-streak = Daily streak
# $edition is a language's tag in the terminal, and its name on the web.
stats-edition-streak = Daily streak ({ $edition })
stats-misses-per-win = Misses per win
stats-by-group = Won, by category or list
stats-left-out = Team games and duels are left out.

no-matches = No match has been saved yet.
not-a-match = "{ $id }" is not a match.
# In the statistics, the rounds that have neither a list nor a category.
no-group = other
# A day and a time of day in a table.
date-and-time = { $date }
no-rounds = No rounds have been saved yet.
log-unreadable = { $log } cannot be read ({ $cause }).
rounds-unopened =
    { $count ->
        [one] { $count } round could not be opened. Nothing was deleted.
       *[other] { NUMBER($count, useGrouping: 0) } rounds could not be opened. Nothing was deleted.
    }
