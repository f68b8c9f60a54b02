Feature: The word is a secret
  It is not merely left undrawn: no view, packet, byte or markup that reaches the player holds it.

  Scenario: Through hits, misses and refusals
    Given the word is "walrus"
    When I start a round
    And I guess "a, z, z"
    And I answer "badger"
    Then I have 4 chances left
    And "walrus" is kept from me

  Scenario: The words of a match that are still to come
    Given my list is "walrus, giraffe"
    When I begin a match
    Then I read "Word 1 of 2"
    And "walrus" is kept from me
    And "giraffe" is kept from me
