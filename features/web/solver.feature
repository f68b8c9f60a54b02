Feature: The solver

  Scenario: The computer guesses my word, and I can undo a slip
    When I go to "The computer guesses"
    And I type "many" into "How many letters?"
    And I press "Start guessing"
    Then I read "Give the number of letters"
    When I type "8" into "How many letters?"
    And I press "Start guessing"
    And I press "No, there is none"
    Then I read "5 chances left"
    When I reload the page
    Then I read "5 chances left"
    When I press "Undo"
    Then I read "6 chances left"
    When I answer the computer truthfully for "elephant"
    Then I read "I win! Your word is: elephant"

  Scenario: My word's places run from right to left in Hebrew
    Given the language is "he"
    And my list is "שלום, ילדה"
    When I open the game
    And I go to "The computer guesses"
    And I type "4" into "How many letters?"
    And I press "Start guessing"
    Then "Position 1" stands to the right of "Position 2"

  Scenario: It carries on when my word is not in its list
    Given my list is "cat, dog"
    When I open the game
    And I go to "The computer guesses"
    And I type "4" into "How many letters?"
    And I press "Start guessing"
    Then I read "No word that I know fits"
    When I answer the computer truthfully for "jinx"
    Then I read "You win! I am stumped."

  Scenario: Waiting for advice blocks neither a letter nor the menu
    When I start a round
    And the connection stalls
    And I ask for help
    Then I read "Thinking…"
    When I guess "a, z"
    Then the word shows "_a___a_"
    And the misses are "z"
    When I ask for help
    Then I read "Thinking…"
    When I leave and resume
    Then I have 5 chances left

  Scenario: Solving a pattern
    Given my list is "bat, cab, van, jam, dog"
    When I open the game
    And I go to "Solve a pattern"
    And I type "_a_" into "Pattern"
    And I type "a" into "Missed letters"
    And I press "Find the best letter"
    Then I read "The letter 'a' is both shown and missed."
    When I type "___" into "Pattern"
    And I type "o" into "Missed letters"
    And I press "Find the best letter"
    Then I read "The best letter is 'a'"
    And I read "4 words fit."
    When I type "_ a _" into "Pattern"
    And I type "b" into "Missed letters"
    And I press "Find the best letter"
    Then I read "Words that fit: van, jam"
