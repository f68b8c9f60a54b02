Feature: A duel
  Two players take turns setting a word for each other.

  @not-in-a-room
  Scenario: Names, a clue, a number of words and a winner
    Given the players are "Ann, Ben"
    And the match has 2 words
    When I begin a duel
    Then I read "Ann, set a word"
    When I set the word "otter" with the clue "It floats"
    Then the word shows "_____"
    And I read "Ben to guess"
    And "otter" is kept from me
    And "It floats" is kept from me
    When I ask for help
    Then I read "It floats"
    When I answer "otter"
    Then I read "Score: Ann has 0, Ben has 1"
    When I go on
    And I set the word "emu"
    And I give up
    Then I read "Score: Ann has 0, Ben has 2"
    When I go on
    Then I read "Ben wins!"

  @not-in-a-room
  Scenario: A clue cannot give its word away
    When I begin a duel
    And I set the word "otter" with the clue "An otter floats"
    And I ask for help
    Then I read "An ___ floats"
    And "otter" is kept from me

  Scenario: A word that cannot be played is asked for again
    When I begin a duel
    And I set the word "123"
    Then I read "has no letter"
    When I set the word "cat"
    Then the word shows "___"

  @not-in-a-room
  Scenario: Leaving at two all keeps the score, and the duel goes on
    When I begin a duel
    And we each guess 2 of the other's words
    And I set the word "walrus"
    And I guess "w"
    Then the word shows "w_____"
    When I leave and resume
    And I answer "walrus"
    Then I read "Score: Player 1 has 2, Player 2 has 3"
    When I go on
    Then I read "Player 2, set a word"

  @not-in-a-room
  Scenario: Nobody wins before both have had a turn
    When I begin a duel
    And I set the word "cat"
    And I answer "cat"
    And I go on
    And I end the duel
    Then I read "Nobody wins."

  @not-in-a-room
  Scenario: A duel without a number of words lasts until it is ended
    When I begin a duel
    And we each guess 1 of the other's words
    And I end the duel
    Then I read "It is a draw: Player 1, Player 2."
