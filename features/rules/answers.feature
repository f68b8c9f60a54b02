Feature: The whole answer, and giving up

  Background:
    Given the word is "ice cream"
    And I start a round

  Scenario: The right answer wins at once, in any case
    When I answer "Ice Cream"
    Then I win
    And the word shows "ice cream"

  Scenario: A wrong answer costs one chance, and shows no letter
    When I answer "ice water"
    Then the misses are '"ice water"'
    And the word shows "___ _____"
    And I have 5 chances left

  Scenario: The same wrong answer again is free
    When I answer "ice water"
    And I answer "ICE WATER"
    Then I read "You already tried 'ice water'."
    And I have 5 chances left

  Scenario: Giving up loses, and shows the word
    When I give up
    Then I lose, and learn that the word was "ice cream"
