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
    Then my lists are "My list, To teach again (Zoë Roy)"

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
