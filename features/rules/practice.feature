@not-in-a-room
Feature: Practice
  The words that beat me come back.

  Background:
    Given the word is "badger"
    And I start a round
    And I give up
    And I lose, and learn that the word was "badger"

  Scenario: A lost word is due until it is won without help
    When I practise
    And I ask for help
    Then I read "likely to be in the word"
    When I answer "badger"
    Then I win
    When I practise
    And I answer "badger"
    Then I win
    When I practise
    Then I read "Nothing to practise now. The next word comes back on"

  Scenario: Coming back goes on with the same round
    When I practise
    And I guess "b, z"
    Then the misses are "z"
    When I practise
    Then the word shows "b_____"
    And the misses are "z"
