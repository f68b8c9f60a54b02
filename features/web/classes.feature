Feature: A class over a term

  Scenario: Two weeks of homework, with a mended word, a stray name and words to teach again
    Given I go to "Class report"
    And I set the roster "Ann Lee, Zoë Roy, Ben Ito"
    And I go to "Your word lists"
    And I paste the list "ox, cta"
    And I press "Save the list"
    And I follow "Share My list"
    And "ann  lee" plays that link and gives up "ox, cta"
    When I follow "Mend a word"
    And I type "cat" into "Word 2"
    And I press "Save the changes"
    And I read 'Saved "My list".'
    And I open the address "#share-list"
    And I follow "My list"
    And I go on with the earlier homework
    And I press "Take the changes"
    And I unfold "Change the rules"
    And I set "Misses allowed" to "3"
    And "ZOE ROY" plays that link and gives up "ox"
    And I open the address "#share-list"
    And I follow "My list"
    And I press "Set it as a new homework"
    And "Annie" plays that link and gives up "cat"
    And I add their results
    And I set "Who is \"Annie\"?" to "Ann Lee"
    And I press "Assign: Annie"
    And I read '"Annie" counts as Ann Lee from now on.'
    And I reload the page
    Then the class has done:
      | Ann Lee | 1/2     | 0/2     |
      | Zoë Roy | missing | 1/2     |
      | Ben Ito | missing | missing |
    And I read "To teach again ox 2: Ann Lee, Zoë Roy cat 1: Ann Lee Make a list"
    When I follow "Zoë Roy"
    And I press "Change: Zoë Roy, My list"
    And I press "Remove this result"
    Then I read "You removed a result of ZOE ROY."
    And I cannot read "Missed: ox"
    When I press "Undo"
    Then I read "Missed: ox"
    When I press "Make a list of these words"
    Then I read "It is in your word lists"
    And my lists are "My list, To teach again (Zoë Roy)"

  Scenario: A homework that I only looked at is not set, and the next one is played like the last
    Given I go to "Class report"
    And I set the roster "Ann Lee"
    And I go to "Your word lists"
    And I paste the list "ox, cat"
    And I press "Save the list"
    And I follow "Share My list"
    When I follow "Class report"
    Then I read "No results yet."
    And I cannot read "missing"
    When I follow "Set homework"
    And I follow "My list"
    And I tick "Spelling"
    And I press "Copy link"
    And I follow "Class report"
    Then the class has done:
      | Ann Lee | missing |
    When I follow "Set homework"
    And I follow "Use the built-in words"
    And a pupil opens that link on another device
    Then I read "Clues show from the start."
    When I start as "Ann"
    Then I read "Spell the word"

  Scenario: With storage blocked, I am told that the homework is not saved
    Given my browser's storage is blocked
    When I go to "Class report"
    And I follow "Set homework"
    And I follow "Use the built-in words"
    Then I read "This homework is not saved"

  Scenario: The results that an older version stored become a class, which outlasts erasing
    Given my browser holds the results of two lists, as version 1 saved them
    And I go to "Saved data"
    When I export my rounds to "all.jsonl"
    And I press "Erase everything"
    And I press "Erase"
    And I read "Everything was erased."
    And in the terminal I run "import all.jsonl"
    And in the terminal I run "export carried.jsonl"
    And I import "carried.jsonl"
    Then I read "Classes imported: 1."
    When I go to "Class report"
    Then the class has done:
      | Ann | 0/1     | 1/1 |
      | Ben | missing | 0/1 |
    When I press "Download for Excel" and keep it as "class.xlsx"
    Then the spreadsheet "class.xlsx" has the row "Ben, 0/1, missing"
