@not-in-a-room
Feature: The evil host
  It keeps changing its word, and never contradicts what it has shown.

  Background:
    Given the host is evil

  Scenario: It dodges a letter that most words have
    Given my list is "ally, beta, cool, deal, else, flew, good, hope, ibex"
    When I start a round
    And I guess "e"
    Then the misses are "e"
    And the word shows "____"

  Scenario: It can be cornered
    Given my list is "cat, bat"
    When I start a round
    And I guess "a, t, b"
    Then the misses are "b"
    And the word shows "_at"
    When I guess "c"
    Then I win

  Scenario: It dodges a whole answer too
    Given my list is "cat, bat"
    When I start a round
    And I answer "cat"
    And I give up
    Then I lose, and learn that the word was "bat"

  Scenario: It is still evil after I leave and resume
    Given my list is "cat, bat"
    When I start a round
    And I guess "a, t"
    Then the word shows "_at"
    When I leave and resume
    And I guess "c"
    Then the misses are "c"
