Feature: At home in a browser

  Scenario: The back button
    When I visit the site
    And I choose "How to play"
    And I go back
    Then I read "Welcome to Hangman!"
    When I choose "Exit"
    And I press "Back to the menu"
    Then I am offered the menu
    When I choose "Start game"
    And I give up
    And I press "Start game"
    Then I have 6 chances left
    When I go back
    Then I read "Welcome to Hangman!"
    When I go back
    Then I have left the site

  Scenario: Forward returns to the round as it stood
    When I start a round
    And I guess "a, z"
    Then the misses are "z"
    When I go back
    And I go forward
    Then the word shows "_a___a_"
    And the misses are "z"

  Scenario: Shortcuts are never guesses
    When I open a challenge to guess "otter"
    And I use the keys "Control+r, Control+l, Meta+t, Alt+e, ArrowLeft, F2, Escape, Shift"
    And I guess "o"
    Then the word shows "o____"
    And there are no misses

  Scenario: The menu has the terminal's number keys
    When I open the game
    And I use the keys "1"
    Then I read "The goal of the game"
    When I use the keys "2"
    Then the word shows "_______"

  Scenario: The second half of a double click is not a guess
    When I open a challenge to guess "cat"
    And I guess "c, a, t"
    Then I win
    When I double-click "Start game" slowly
    Then no key has been used

  Scenario: Settings are remembered
    When I go to "Settings"
    And I set "Misses allowed" to "9"
    And I set "Shortest length" to "5"
    And I set "Longest length" to "5"
    And I set "Picture" to "Snowman"
    And I close the tab and come back
    And I choose "Start game"
    Then I have 9 chances left
    And the word has 5 letters
    And the picture is "The snowman after 0 of 9 misses"

  Scenario: An address that names nothing leads to the menu
    When I open the address "#constructor"
    Then I am offered the menu
