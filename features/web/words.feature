Feature: Choosing words, and my own lists

  Scenario: A category, with clues from the start
    When I go to "Settings"
    And I set "Category" to "Animals"
    And I tick "Show clues from the start"
    And I choose "Start game"
    Then I read "Animals"
    And I read "Clue:"
    And I have 6 chances left

  Scenario: Another language brings its own keyboard
    When I go to "Settings"
    And I set "Language or list" to "Español"
    And I choose "Start game"
    Then the keyboard is "abcdefghijklmnñopqrstuvwxyz"

  Scenario: An empty choice names what exists
    Given my list is "cat, dog, alligator"
    When I open the game
    And I go to "Settings"
    And I set "Shortest length" to "9"
    And an earlier version has left my "level" at "hard"
    And I reload the page
    Then I read "There is no hard word of"
    And I read "Lengths: 3."
    When I choose "Start game"
    And I follow "Change the settings"
    And I set "Level" to "Any"
    And I choose "Start game"
    Then the word has 9 letters

  Scenario: A preview says what was taken, and what was skipped and why
    When I go to "Your word lists"
    And I paste the list "otter, 1234, badger, otter"
    Then I read "2 words taken, 2 skipped"
    And I read "1234 has no letter"
    And I read "otter is a duplicate"

  Scenario: Several named lists, from a picked file and a dropped one
    Given a file "rivers.csv" that holds "word,clue\nnile,It flows through Egypt"
    And a file "trees.txt" that holds "larch"
    When I go to "Your word lists"
    And I pick the list "rivers.csv"
    And I press "Save the list"
    Then I read 'Saved "rivers".'
    When I drop the list "trees.txt"
    And I type "rivers" into "Name of the list"
    And I press "Save the list"
    Then I read 'You already have a list named "rivers".'
    When I type "Week 2" into "Name of the list"
    And I press "Save the list"
    Then I read 'Saved "Week 2".'
    When I reload the page
    And I press "Play rivers"
    And I press "Start the match"
    Then the word shows "____"
    When I ask for help
    Then I read "It flows through Egypt"
    When I go to "Your word lists"
    And I press "Delete rivers"
    And I press "Delete the list"
    Then I read 'Deleted "rivers".'
    When I press "Play Week 2"
    And I press "Start the match"
    Then the word shows "_____"

  Scenario: Playing a list leaves the settings alone
    When I go to "Your word lists"
    And I paste the list "zzz"
    And I press "Save the list"
    And I press "Play My list"
    And I press "Start the match"
    Then the word shows "___"
    When I go to "The computer guesses"
    Then I read "Words: English."
    When I go to "Settings"
    Then "Language or list" holds "en"

  Scenario: The menu says that my list is in use, and offers the way back
    Given my list is "zz"
    When I open the game
    Then I read "Words from your list: My list"
    When I press "Use the built-in words"
    And I choose "Start game"
    Then I have 6 chances left
    And I cannot read "My list"

  Scenario: The computer says that it guesses from my list, and offers the way back
    Given my list is "zz"
    When I open the game
    And I go to "The computer guesses"
    Then I read "Words from your list: My list"
    When I press "Use the built-in words"
    And I type "5" into "How many letters?"
    And I press "Start guessing"
    Then I read "words fit."

  Scenario: Files that are no list
    Given a file "empty.txt" that holds ""
    And a file "zeros.bin" of 1 MB
    And a file "huge.txt" of 33 MB
    When I go to "Your word lists"
    And I pick the list "empty.txt"
    Then I read "empty.txt: The file is empty."
    When I pick the list "zeros.bin"
    Then I read "zeros.bin: The file is binary"
    When I pick the list "huge.txt"
    Then I read "huge.txt: The file is larger than 12 MB."

  Scenario: Markup stays text
    Given its clue is "<img src=x onerror=alert(1)>"
    When I open a challenge to guess "<b>hi</b>"
    And I ask for help
    Then I read "<img src=x onerror=alert(1)>"
    When I give up
    Then I lose, and learn that the word was "<b>hi</b>"
    When I go to "Your word lists"
    And I paste the list "<marquee>otter</marquee>"
    And I pick the reading "As it is written"
    And I type "<h1>Title</h1>" into "Name of the list"
    And I press "Save the list"
    And I press "Play <h1>Title</h1>"
    And I press "Start the match"
    Then the word has 19 letters
    And I read "<h1>Title</h1>"
    And every request went to the site, and was answered
