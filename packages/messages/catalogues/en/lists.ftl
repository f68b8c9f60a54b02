### Reading, keeping and sharing a word list of one's own. Both apps use these.

## Files that are no word list

-save-list-as = Save the list as text, CSV or xlsx.
list-is-pdf = The file is a PDF. { -save-list-as }
list-is-rtf = The file is rich text (RTF). { -save-list-as }
list-is-old-office = The file is a binary Office file that cannot be read: an old Word document, or one with a password. { -save-list-as }
list-is-web-page = The file is a web page. { -save-list-as }
list-is-binary = The file is binary, or in an encoding that was not recognised. { -save-list-as }
list-holds-nul = The file is binary or damaged: it holds a NUL byte. { -save-list-as }
list-file-empty = The file is empty.
list-json-damaged = The file is JSON that is damaged or cut short.
list-too-large = The file is larger than { $megabytes } MB.
list-too-large-unpacked = The file is larger than { $megabytes } MB when unpacked.
list-zip-damaged = The file is a zip, spreadsheet or document that is damaged or cut short.
list-is-other-xml = The file is XML, but not KVTML. { -save-list-as }
list-xml-too-deep = The XML is damaged or cut short at line { $line }: nested too deeply.
# $cause comes from the XML parser, in English.
list-xml-damaged = The XML is damaged or cut short at line { $line }: { $cause }.
list-too-many-cells = The list has more than { NUMBER($max, useGrouping: 0) } lines or cells.
list-no-such-sheet = There is no sheet "{ $name }" with anything in it. Sheets: { $sheets }.
list-unknown-encoding = "{ $name }" is not an encoding that can be read. Try utf-8, utf-16le or windows-1252.
list-is-other-archive = The file is a binary document or archive other than xlsx, ods or docx. { -save-list-as }
list-workbook-empty = The workbook is empty.
list-without-sheets = The file is not a spreadsheet, so it has no sheets to choose from.

## Lines of a list that are skipped

# A cell of a table. The cell before it holds the line, or skipped-more.
skipped-because =
    { $why ->
        [too-many] are too many to list
        [heading] is a heading
        [comment] is a comment
        [word-count] is the count of words
        [forbidden] is forbidden by the dictionary's affix file
        [left-out] was left out
        [duplicate] is a duplicate
        [possessive] is the possessive of another entry
        [lost-character] has a character that was lost in saving
        [clue-without-word] is a clue without a word
        [row-without-word] is in a row without a word
        [extra-column] is in an extra column
        [hidden] is in a hidden row
        [unused-column] is in a column that is not used
        [shortened] was shortened
        [left-over] belongs to an entry that was skipped
        [other-sheet] is another sheet, and only one is read
        [too-long] is longer than { $max } characters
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
        [forbidden] The list has no usable entry: "{ $text }" is forbidden by the dictionary's affix file.
        [left-out] The list has no usable entry: "{ $text }" was left out.
        [possessive] The list has no usable entry: "{ $text }" is the possessive of another entry.
        [lost-character] The list has no usable entry: "{ $text }" has a character that was lost in saving.
        [clue-without-word] The list has no usable entry: "{ $text }" is a clue without a word.
        [row-without-word] The list has no usable entry: "{ $text }" is in a row without a word.
        [extra-column] The list has no usable entry: "{ $text }" is in an extra column.
        [hidden] The list has no usable entry: "{ $text }" is in a hidden row.
        [unused-column] The list has no usable entry: "{ $text }" is in a column that is not used.
        [other-sheet] The list has no usable entry: "{ $text }" is another sheet, and only one is read.
        [too-long] The list has no usable entry: "{ $text }" is longer than { $max } characters.
        [wide] The list has no usable entry: "{ $text }" is in a wide script, which has no small alphabet to guess from.
       *[no-letter] The list has no usable entry: "{ $text }" has no letter.
    }

## Doubts about how a list is read

doubt-split = Lines such as "{ $text }" can be divided in more than one way.
doubt-header = The first row, "{ $text }", may be a title or header, or it may be an entry.
doubt-columns = It is not clear which parts of "{ $text }" are words, and which are clues.
doubt-pair = "{ $text }" may be two words, or a word and its clue.
doubt-sheet = The sheet "{ $text }" was read, but another may hold the list.
doubt-signs = "{ $text }" has brackets, signs or numbers that may be no part of the word.
doubt-sentence = "{ $text }" looks more like a sentence than a word to guess.
doubt-scripts = "{ $text }" has letters that do not belong together.
doubt-unlike = "{ $text }" is unlike the rest, and may be no entry.
doubt-skipped = "{ $text }" was skipped, but it may belong in the list.
doubt-encoding = "{ $text }" may have wrong letters, if the file is in the old encoding of another language.
# $taken and $other are options, such as --header yes.
doubt-with-options = { $cause } It was read as with { $taken }. The other way is { $other }.
doubt-with-third = { $cause } A third is { $other }.
# Heads one of the readings that a doubt offers.
way-name =
    { $way ->
        [keep] As it is written
        [trim] Only the word itself
        [split] Each part is a word
        [skip] Without what looks odd
        [words] Every column holds words
        [columns] One column holds the words
        [header] The first row is a heading
        [entry] The first row is an entry
        [divided] Divided by: { $name }
        [sheet] Sheet: { $name }
       *[encoding] Encoding: { $name }
    }

## Options and commands of the terminal app

command-lists = Show the lists that you have kept, or remove one.
option-columns = What each column of the list holds: word, clue, category or skip. Where several are word, their headers are categories.
option-header = Whether the list's first row names its columns.
option-split = What divides a line of the list. With lines, a clue is on the line after its word.
option-sheet = The sheet of a workbook to read.
option-encoding = The encoding of the list, such as windows-1250.
option-odd = What to do with entries that look odd: keep them, trim them to their word, split them into words, or skip them.
option-keep = Keep the list under this name, with its language and spelling rules.
option-remove = Remove the kept list of this name.
wrong-option-columns = --{ $name } takes word, clue, category or skip for each column, with commas between and at least one word, not "{ $given }".
needs-list = --{ $name } says how to read a list, so it needs --words FILE.

## The full screen's preview

key-accept-reading = Use it
key-other-reading = The other way
preview-word = Word
preview-clue = Clue
preview-category = Category

## Kept lists

list-nameless = Give the list a name.
list-name-taken = You already have a list named "{ $title }".
list-kept = Kept as "{ $title }", in the language { $lang }. Give that name to --words, or choose it in the options.
no-kept-list = You have no list named "{ $title }". "hangman lists" shows those that you have.
no-kept-lists = You have kept no list. Keep one with "hangman words FILE --keep NAME".
kept-list-removed = Removed "{ $title }".
kept-list-damaged = The list in { $path } is damaged.
kept-list-size =
    { $count ->
        [one] { $count } word
       *[other] { NUMBER($count, useGrouping: 0) } words
    }
form-list-file = A file…
form-keep-list = Keep this list
keep-question = Type a name for the list. Enter alone calls it "{ $title }".
keep-prompt = Name:{" "}
erase-keeps-lists =
    { $count ->
        [one] Your kept list stays. "hangman lists --remove NAME" removes it.
       *[other] Your { $count } kept lists stay. "hangman lists --remove NAME" removes one.
    }

## Lists and settings in an export

exported-lists =
    { $lists ->
        [one] Exported { $lists } word list.
       *[other] Exported { $lists } word lists.
    }
exported-settings = Your settings are in the file too.
imported-lists =
    { $lists ->
        [one] Added { $lists } word list.
       *[other] Added { $lists } word lists.
    }
imported-settings =
    { $settings ->
        [one] Took over { $settings } setting.
       *[other] Took over { $settings } settings.
    }
import-kept-settings = Settings not taken over, because you have chosen your own: { $keptSettings }.
export-list-damaged = The file is cut short or damaged at word list { $number }.

## The web app's preview

doubt-answer-first = Choose how the list is read before you save it.
preview-change = How it is read
preview-sheet = Sheet
preview-odd = Entries that look odd
preview-encoding = Encoding
preview-split = A line is divided by
preview-split-name =
    { $split ->
        [tab] Tabs
        [comma] Commas
        [semicolon] Semicolons
        [pipe] Upright bars
        [dash] A dash, colon or equals sign
        [spaces] Spaces
        [first] The space after the first word
        [brackets] Brackets
        [lines] Nothing: the clue is on the next line
       *[none] Nothing
    }
preview-header = The first row names the columns
preview-rows = Rows of the list
# Heads a column of tick boxes.
preview-use = Use
preview-use-row = Use { $text }
preview-column = Column { $number }
preview-role =
    { $role ->
        [word] Word
        [clue] Clue
        [category] Category
       *[skip] Skip
    }

## Editing a list on the web

page-edit-list = Edit a list
lists-edit = Edit
lists-edit-named = Edit { $title }
list-download = Download the list
link-list-kept = It is in your word lists as "{ $title }".
edit-entries = Entries
edit-word = Word { $number }
edit-clue = Clue { $number }
edit-category = Category { $number }
edit-remove = Remove { $word }
edit-find = Find a word
edit-show-more = Show more
edit-more = More words, one on each line
edit-add = Add them
edit-undo = Undo my changes
edit-copy = Save as a copy
edit-save = Save the changes
edit-unsaved = Your changes are not saved yet.
edit-copied = Saved a copy as "{ $title }". This list is as it was.
edit-word-missing = Row { $number } has a clue but no word. Type the word, or remove the row.
edit-row-fault = Row { $number }: { $cause }
edit-merged = The list was also changed in another tab. Your changes were added to those.
edit-repeated = "{ $word }" is in the list twice.
edit-look-first = Look at the new words before you save. Any that were skipped are still in the box.

## Links that may not arrive

send-local = This link works only on this computer
send-local-about = The game is running on this computer's own address, which nobody else can open. Send the code instead: it plays in any copy of Hangman, under Challenge.
send-long = This link has { NUMBER($count, useGrouping: 0) } characters, more than some chat apps take. Send it by email, or as a file.
send-list-file = Or send the list as a file, without the rules. It opens in Hangman and in any spreadsheet.
send-copy-code = Copy code
