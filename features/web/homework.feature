Feature: Homework, from the teacher's list to the class report

  Background:
    Given my list is "ox, cat, frog"
    And its clue is "An animal"
    And I open the game
    And I go to "Your word lists"
    And I follow "Share My list"

  Scenario: A teacher finds the way from the menu, without the manual
    When I visit the site
    And I follow "More"
    And I find "Set homework" under "For teachers"
    And I follow "Add a list"
    And I paste the list "oak, elm"
    And I type "Trees" into "Name of the list"
    And I press "Save the list"
    And a pupil opens that link on another device
    Then I read "Trees 2 words"

  Scenario: The link carries the teacher's rules
    When I unfold "Change the rules"
    And I tick "Show clues from the start"
    And I type "600" into "Seconds per word"
    Then there is a QR code
    When a pupil opens that link on another device
    Then I read "My list 3 words"
    And I read "You have 600 seconds for each word."
    When I start as "Ann"
    Then I read "Clue: An animal"
    And I read "s left"
    And I am not offered "Get advice"

  Scenario: The teacher opens each result link, and the report stays out of the statistics
    Given the pupils "Ann, =1+1" have played that link and handed it in
    When I open each result link in a new tab
    And I reload the page
    Then I read "2 players"
    And I cannot read "Remarks"
    And the downloaded report has a row that starts with "\"'=1+1\",18,3,3"
    When I go to "History"
    Then I read "No rounds have been saved yet."

  Scenario: Dropped files are added, and one without a code is named
    Given the pupils "Ann, Ben" have played that link and handed it in
    And each result link is in a file named after its pupil
    And a file "notes.txt" that holds "milk, eggs"
    When I follow "Class report"
    And I drop the files "Ann.txt, notes.txt, Ben.txt"
    Then the report has the players "Ann, Ben"
    And I read "notes.txt: There is no result code in the text."
    When I press "Delete the class"
    And I press "Delete"
    Then I read "No results yet."

  Scenario: Text without a usable code stays in the box
    When I follow "Class report"
    And I type "Here is mine: HR120-5D3RGA1T" into "Text with result codes"
    And I press "Add to the report"
    Then I read "is cut short or damaged"
    And "Text with result codes" holds "Here is mine: HR120-5D3RGA1T"
    And I read "a determined pupil can cheat"

  Scenario: Erasing everything clears the report
    Given the pupils "Ann" have played that link and handed it in
    When I open each result link in a new tab
    And I go to "Saved data"
    And I press "Erase everything"
    And I press "Erase"
    Then I read "Everything was erased."
    When I go to "Class report"
    Then I read "No results yet."

  Scenario: A challenge of one word is handed in too, and needs a name
    When I open a challenge to guess "otter"
    And I answer "otter"
    Then I win
    And I cannot read "Score"
    When I press "Hand in"
    And I press "Hand in"
    Then I read "Type your name first"
    When I hand it in as "Ann"
    And I open my result link
    Then the report has the players "Ann"
