### Reading, keeping and sharing a word list of one's own. Both apps use these.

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
