Feature: Leaving a round
  Nothing is lost, and nothing is gained.

  Scenario: It goes on where it stood, under its own rules
    Given the word is "banana"
    And the round is lost at miss 2
    When I start a round
    And I guess "a, z"
    Then the misses are "z"
    When I leave and resume
    Then the word shows "_a_a_a"
    And the misses are "z"
    When I guess "q"
    Then I lose, and learn that the word was "banana"

  Scenario: A clue that I asked for is still there
    Given the word is "otter"
    And its clue is "It floats"
    When I start a round
    And I ask for help
    Then I read "It floats"
    When I leave and resume
    Then I read "It floats"
    And "otter" is kept from me
