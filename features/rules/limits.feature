Feature: The miss limit
  Any limit from 1 to 26 can be played.

  Scenario: Sudden death
    Given the word is "cat"
    And the round is lost at miss 1
    When I start a round
    Then I have 1 chance left
    When I guess "z"
    Then I lose, and learn that the word was "cat"

  Scenario: The mystery word's seven chances
    Given the word is "comply"
    And the round is lost at miss 7
    When I start a round
    And I guess "e, a, e, i, o, u, y, 4, l, s, r"
    Then the word shows "_o__ly"
    And I have 1 chance left
    When I guess "k"
    Then I lose, and learn that the word was "comply"

  Scenario: The most forgiving game
    Given the word is "cat"
    And the round is lost at miss 26
    When I start a round
    And I guess "b, d, e, f, g, h, i"
    Then I have 19 chances left
