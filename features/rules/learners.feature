Feature: Spelling rules for learners

  Scenario Outline: In German, <answer> is right for <word>
    Given the language is "de"
    And the word is "<word>"
    When I start a round
    And I answer "<answer>"
    Then I win

    Examples:
      | word  | answer |
      | schön | schoen |
      | Mütze | Muetze |

  Scenario: With strict accents, é has its own key and the answer must have it
    Given the language is "fr"
    And accents are strict
    And the word is "élève"
    When I start a round
    And I guess "e, é"
    Then the word shows "é___e"
    When I answer "eleve"
    Then I have 5 chances left
    When I answer "élève"
    Then I win

  Scenario: A given article shows from the start, and is no part of the puzzle
    Given the language is "de"
    And articles are given
    And the word is "der Hund"
    When I start a round
    Then the word shows "der ____"
    When I guess "d, e"
    Then the word shows "der ___d"
    And the misses are "e"
    When I answer "Hund"
    Then I win
