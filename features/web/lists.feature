Feature: Reading, correcting and sharing my lists

  Background:
    When I go to "Your word lists"

  Scenario: A correction after the preview is what gets saved
    When I paste the list "oter"
    Then I read "1 word taken"
    When I type "otter" into "Words, one on each line"
    And I press "Save the list"
    And I follow "Edit My list"
    Then "Word 1" holds "otter"

  Scenario: The name and the language outlast another preview, and a reload
    When I paste the list "chat"
    And I type "Semaine 1" into "Name of the list"
    And I set "Language" to "Français"
    And I paste the list "chat, chien"
    Then I read "2 words taken"
    And "Name of the list" holds "Semaine 1"
    And "Language" holds "fr"
    When I reload the page
    And I press "Preview"
    Then I read "2 words taken"
    And "Name of the list" holds "Semaine 1"

  Scenario: Two quick taps save one list
    When I paste the list "otter"
    And I tap "Save the list" twice at once
    Then I read 'Saved "My list".'
    And my lists are "My list"

  Scenario: The language is suggested by the words
    When I paste the list "niño, mañana"
    Then "Language" holds "es"

  Scenario: I settle a doubt, choose a role and leave a row out
    When I paste these lines:
      """
      cat,dog
      bird,fish
      frog,goat
      """
    Then I read 'It is not clear which parts of "cat, dog" are words'
    When I press "Save the list"
    Then I read "Choose how the list is read before you save it."
    When I pick the reading "Every column holds words"
    Then I read "6 words taken"
    And I cannot read "It is not clear"
    When I set "Column 1" to "Clue"
    And I untick "Use bird"
    Then I read "2 words taken, 1 skipped"
    When I press "Save the list"
    And I follow "Edit My list"
    Then "Word 2" holds "goat"
    And "Clue 2" holds "frog"

  Scenario: Answers, names and files belong to one list, and not to the next
    When I paste these lines:
      """
      cat,dog
      bird,fish
      frog,goat
      """
    And I pick the reading "Every column holds words"
    And I paste these lines:
      """
      oak,a tall tree
      fig,a sweet fruit
      """
    Then I read "2 words taken"
    When I pick a French list from Excel on a Mac
    And I pick the reading "Encoding: macintosh"
    Then I read "élève Il apprend"
    When I type "Semaine 1" into "Name of the list"
    And I type "otter" into "Words, one on each line"
    Then I read "1 word taken"
    And "Name of the list" holds "My list"

  Scenario: I add clues to a saved list, and undo a mistake
    When I paste the list "otter, stoat"
    And I press "Save the list"
    And I follow "Edit My list"
    And I type "otter - it swims" into "More words, one on each line"
    And I press "Add them"
    Then "Clue 1" holds "it swims"
    When I type "river, it flows to the sea" into "More words, one on each line"
    And I press "Add them"
    And I pick the reading "One column holds the words"
    Then "Clue 3" holds "it flows to the sea"
    When I press "Save the changes"
    Then I read 'Saved "My list".'
    When I type "" into "Word 3"
    And I press "Save the changes"
    Then I read "Row 3 has a clue but no word."
    When I press "Undo my changes"
    Then "Word 3" holds "river"
    And I cannot read "Row 3"

  Scenario: Two tabs edit one list, and both changes are kept
    When I paste the list "oter, stoat"
    And I press "Save the list"
    And I follow "Edit My list"
    And I type "it is brown" into "Clue 2"
    And I open the same address in a second tab
    And I type "otter" into "Word 1"
    And I press "Save the changes"
    Then I read 'Saved "My list".'
    When I switch to the first tab
    And I press "Save the changes"
    Then I read "also changed in another tab"
    And "Word 1" holds "otter"
    And "Clue 2" holds "it is brown"

  Scenario: How a plain list is read stays out of the way until I ask
    When I paste the list "otter, stoat, otter"
    Then I read "Skipped Reason otter is a duplicate"
    And I cannot read "The first row names the columns"
    When I unfold "How it is read"
    And I untick "Use stoat"
    Then I read "1 word taken, 2 skipped"

  Scenario: I choose another sheet
    When I pick a workbook with several sheets
    Then I read "where ships rest"
    When I set "Sheet" to "Read me"
    Then I read "Words is another sheet"

  Scenario: I correct a saved list, add to it and rename it, with an interruption
    When I paste the list "oter, stoat"
    And I press "Save the list"
    And I follow "Edit My list"
    And I type "otter" into "Word 1"
    And I press "Remove stoat"
    And I reload the page
    Then I read "Your changes are not saved yet."
    When I type "42" into "More words, one on each line"
    And I press "Save the changes"
    Then I read '"42" has no letter'
    When I type "heron - a tall bird" into "More words, one on each line"
    And I type "River" into "Name of the list"
    And I press "Save the changes"
    Then I read 'Saved "River".'
    When I reload the page
    Then "Word 1" holds "otter"
    And "Clue 2" holds "a tall bird"
    When I press "Save as a copy"
    Then I read 'Saved a copy as "River (2)".'
    And my lists are "River, River (2)"

  Scenario: A correction counts in the next round
    When I paste the list "oter"
    And I press "Save the list"
    And I press "Play My list"
    And I press "Start the match"
    Then the word shows "____"
    When I go to "Your word lists"
    And I follow "Edit My list"
    And I type "otter" into "Word 1"
    And I press "Save the changes"
    Then I read 'Saved "My list".'
    When I go to "Your word lists"
    And I press "Play My list"
    And I press "Start the match"
    Then the word shows "_____"

  Scenario: A downloaded list reads the same again, and its name stays a name
    When I paste the list "sum - =1+1"
    And I type "../a: b" into "Name of the list"
    And I press "Save the list"
    And I follow "Edit ../a: b"
    And I press "Download the list" and get the file "a b.csv"
    And I go to "Your word lists"
    And I pick the list "a b.csv"
    And I press "Save the list"
    And I follow "Edit a b"
    Then "Clue 1" holds "=1+1"

  Scenario: A link keeps its rules after I have tried it
    When I paste the list "otter, stoat"
    And I press "Save the list"
    And I follow "Share My list"
    And I unfold "Change the rules"
    And I set "Misses allowed" to "3"
    And I type "45" into "Seconds per word"
    And I note the link
    And I follow "Try it yourself"
    And I go back
    Then "Misses allowed" holds "3"
    And "Seconds per word" holds "45"
    And the link is the one that I noted

  Scenario: A link to this computer's own address is not ready to send
    When I paste the list "otter"
    And I press "Save the list"
    And I follow "Share My list"
    Then I read "This link works only on this computer"
    And "Save as a file" is offered before "Copy link"
    And I cannot read "Ready to send"
    And I cannot read "more than some chat apps take"

  Scenario: A long link comes with a warning, and as a file
    When I save a list "Long" of 100 words with clues
    And I follow "Share Long"
    Then I read "more than some chat apps take"
    When I press "Save as a file" and get the file "Long.html"
    And a pupil opens the file "Long.html"
    Then I read "Long 100 words"

  Scenario: A link carries the list's rules, and whoever gets it can keep the list
    When I paste the list "der Bär, der Hut"
    And I set "Language" to "Deutsch"
    And I unfold "Change the rules"
    And I tick "Give articles"
    And I press "Save the list"
    And I follow "Share My list"
    And a pupil opens that link on another device
    And I press "Keep this list"
    Then I read 'It is in your word lists as "My list".'
    When I press "Keep this list"
    Then my lists are "My list"
    When I press "Play My list"
    And I press "Start the match"
    Then the word shows "der ___"

  Scenario: Lists and settings come back after export, erase and import
    When I paste the list "otter"
    And I press "Save the list"
    Then I read 'Saved "My list".'
    When I go to "Settings"
    And I set "Misses allowed" to "9"
    And I go to "Saved data"
    And I export my rounds to "all.jsonl"
    And I press "Erase everything"
    And I press "Erase"
    Then I read "Everything was erased."
    When I import "all.jsonl"
    Then I read "Added 1 word list. Took over 1 setting."
    And my lists are "My list"
    When I go to "Settings"
    Then "Misses allowed" holds "9"
    When in the terminal I run "import all.jsonl"
    Then the terminal says "Added 1 word list."
