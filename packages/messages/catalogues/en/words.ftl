### Word banks, word lists and the solver's patterns. Both apps use these.

## Choosing words

no-bank = There are no built-in words for "{ $tag }". Use your own list, or one of: { $known }.
no-daily = There is no daily puzzle for "{ $tag }". Use one of: { $known }.
not-a-length = "{ $text }" is not a length. Give a number from 1 to { $max }, or a range such as 4-8.
not-a-date = "{ $text }" is not a date. Give a real one as YYYY-MM-DD.
no-word-to-deal = There is no word to deal.
no-word-in-list = The list is empty.
no-categories = There is no category "{ $category }". This list has no categories.
no-such-category =
    { $more ->
        [0] There is no category "{ $category }". Categories: { $named }.
       *[other] There is no category "{ $category }". Categories: { $named } and { NUMBER($more, useGrouping: 0) } more.
    }
# $span is a number or a range such as 4-8, and $max is its upper end.
no-word-of-length =
    { $level ->
        [easy]
            { $max ->
                [one] There is no easy word of { $span } letter. Lengths: { $lengths }.
               *[other] There is no easy word of { $span } letters. Lengths: { $lengths }.
            }
        [normal]
            { $max ->
                [one] There is no normal word of { $span } letter. Lengths: { $lengths }.
               *[other] There is no normal word of { $span } letters. Lengths: { $lengths }.
            }
        [hard]
            { $max ->
                [one] There is no hard word of { $span } letter. Lengths: { $lengths }.
               *[other] There is no hard word of { $span } letters. Lengths: { $lengths }.
            }
       *[any]
            { $max ->
                [one] There is no word of { $span } letter. Lengths: { $lengths }.
               *[other] There is no word of { $span } letters. Lengths: { $lengths }.
            }
    }
no-word-of-length-in-category =
    { $level ->
        [easy]
            { $max ->
                [one] There is no easy word of { $span } letter in "{ $category }". Lengths: { $lengths }.
               *[other] There is no easy word of { $span } letters in "{ $category }". Lengths: { $lengths }.
            }
        [normal]
            { $max ->
                [one] There is no normal word of { $span } letter in "{ $category }". Lengths: { $lengths }.
               *[other] There is no normal word of { $span } letters in "{ $category }". Lengths: { $lengths }.
            }
        [hard]
            { $max ->
                [one] There is no hard word of { $span } letter in "{ $category }". Lengths: { $lengths }.
               *[other] There is no hard word of { $span } letters in "{ $category }". Lengths: { $lengths }.
            }
       *[any]
            { $max ->
                [one] There is no word of { $span } letter in "{ $category }". Lengths: { $lengths }.
               *[other] There is no word of { $span } letters in "{ $category }". Lengths: { $lengths }.
            }
    }
no-word-of-level =
    { $level ->
        [easy] There is no easy word. Levels: { $levels }.
        [normal] There is no normal word. Levels: { $levels }.
       *[hard] There is no hard word. Levels: { $levels }.
    }
no-word-of-level-in-category =
    { $level ->
        [easy] There is no easy word in "{ $category }". Levels: { $levels }.
        [normal] There is no normal word in "{ $category }". Levels: { $levels }.
       *[hard] There is no hard word in "{ $category }". Levels: { $levels }.
    }
# One of the $levels above.
level-on-offer =
    { $level ->
        [easy] easy
        [normal] normal
       *[hard] hard
    }

## Files that are no word list

-save-list-as = Save the list as text, CSV or xlsx.
list-is-pdf = The file is a PDF. { -save-list-as }
list-is-rtf = The file is rich text (RTF). { -save-list-as }
list-is-old-office = The file is an old or password-protected Office file, which is binary. { -save-list-as }
list-is-web-page = The file is a web page. { -save-list-as }
list-is-binary = The file is binary, or not in UTF-8, UTF-16 or Windows-1252. { -save-list-as }
list-holds-nul = The file is binary or damaged: it holds a NUL byte. { -save-list-as }
list-file-empty = The file is empty.
list-is-json = The file is JSON. { -save-list-as }
list-too-large = The file is larger than { $megabytes } MB.
list-too-large-unpacked = The file is larger than { $megabytes } MB when unpacked.
list-zip-damaged = The file is a zip or xlsx that is damaged or cut short.
list-is-other-xml = The file is XML, but not KVTML. { -save-list-as }
list-xml-too-deep = The XML is damaged or cut short at line { $line }: nested too deeply.
# $cause comes from the XML parser, in English.
list-xml-damaged = The XML is damaged or cut short at line { $line }: { $cause }.
list-too-many-rows = The table has more than { NUMBER($max, useGrouping: 0) } rows.
list-too-many-columns = The sheet has more than { NUMBER($max, useGrouping: 0) } columns. Put one entry a row.
list-is-other-archive = The file is a binary document or archive other than xlsx. { -save-list-as }
list-workbook-empty = The workbook is empty.

## Lines of a list that are skipped

# A cell of a table. The cell before it holds the line, or skipped-more.
skipped-because =
    { $why ->
        [too-many] are too many to list
        [heading] is a heading
        [comment] is a comment
        [word-count] is the count of words
        [duplicate] is a duplicate
        [possessive] is the possessive of another entry
        [lost-character] has a character that was lost in saving
        [clue-without-word] is a clue without a word
        [row-without-word] is in a row without a word
        [extra-column] is in an extra column
        [other-sheet] is another sheet, and only one is read
        [too-long] is longer than { $max } characters
        [right-to-left] is in a right-to-left script, which the board cannot show
        [wide] is in a wide script, which has no small alphabet to guess from
       *[no-letter] has no letter
    }
skipped-more = { NUMBER($count, useGrouping: 0) } more
list-unusable = The list has no usable entry.
list-unusable-because =
    { $why ->
        [heading] The list has no usable entry: "{ $text }" is a heading.
        [comment] The list has no usable entry: "{ $text }" is a comment.
        [word-count] The list has no usable entry: "{ $text }" is the count of words.
        [possessive] The list has no usable entry: "{ $text }" is the possessive of another entry.
        [lost-character] The list has no usable entry: "{ $text }" has a character that was lost in saving.
        [clue-without-word] The list has no usable entry: "{ $text }" is a clue without a word.
        [row-without-word] The list has no usable entry: "{ $text }" is in a row without a word.
        [extra-column] The list has no usable entry: "{ $text }" is in an extra column.
        [other-sheet] The list has no usable entry: "{ $text }" is another sheet, and only one is read.
        [too-long] The list has no usable entry: "{ $text }" is longer than { $max } characters.
        [right-to-left] The list has no usable entry: "{ $text }" is in a right-to-left script, which the board cannot show.
        [wide] The list has no usable entry: "{ $text }" is in a wide script, which has no small alphabet to guess from.
       *[no-letter] The list has no usable entry: "{ $text }" has no letter.
    }

## Patterns for the solver

every-letter-tried = Every letter has been tried.
pattern-unreadable =
    { $what ->
        [missed] The list of missed letters "{ $text }" holds a character that cannot be shown.
        [line] The line "{ $text }" holds a character that cannot be shown.
        [shape] The shape "{ $text }" holds a character that cannot be shown.
       *[pattern] The pattern "{ $text }" holds a character that cannot be shown.
    }
pattern-foreign-letter = '{ $letter }' is not a letter of the alphabet in use ({ $lang }).
pattern-empty = The pattern is empty. Write one such as _a___a_.
pattern-too-long = The pattern is longer than { $max } characters.
pattern-complete = The pattern "{ $pattern }" is already complete: write _ for a hidden letter.
pattern-without-blanks = The pattern "{ $pattern }" has nothing to guess: write _ for a hidden letter.
pattern-missed-sign = The missed letters hold '{ $sign }', which is no letter.
pattern-shown-and-missed = The letter '{ $letter }' is both shown and missed.
pattern-no-letter-left = Every letter is shown or missed, so none is left to fill the blanks.
