Feature: Guessing letters
  A right letter shows wherever it occurs. A wrong one costs a chance.

  Background:
    Given the word is "hangman"
    And I start a round

  Scenario: The round opens with one blank for each letter
    Then the word shows "_______"
    And there are no misses
    And I have 6 chances left

  Scenario Outline: A right letter, in either case, is free
    When I guess "<letter>"
    Then the word shows "_a___a_"
    And there are no misses
    And I have 6 chances left

    Examples:
      | letter |
      | a      |
      | A      |

  Scenario: The chances and the letters stay right after every guess
    When I guess "T"
    Then the misses are "t"
    And I have 5 chances left
    When I guess "n"
    Then the word shows "__n___n"
    And I have 5 chances left
    When I guess "b"
    Then the misses are "t, b"
    And the word shows "__n___n"
    And I have 4 chances left

  Scenario: The synopsis' player wins
    When I guess "A, B, C, D, E, F, G, H, N"
    Then the word shows "hang_an"
    And I have 1 chance left
    When I guess "M"
    Then I win
    And the word shows "hangman"
    And the misses are "b, c, d, e, f"

  Scenario: The synopsis' player loses
    When I guess "A, B, C, D, E, F, G, H, N, T"
    Then I lose, and learn that the word was "hangman"
    And the misses are "b, c, d, e, f, t"

  Rule: Input that is refused costs nothing, and says why

    Scenario: The same wrong letter several times in a row
      When I guess "z, z, Z"
      Then I read "You already guessed 'z'."
      And the misses are "z"
      And I have 5 chances left

    Scenario: The same right letter again
      When I guess "a, a"
      Then I read "You already guessed 'a'."
      And the word shows "_a___a_"
      And I have 6 chances left

    Scenario Outline: Something that is not one of the letters
      When I guess "<input>"
      Then I read "<reason>"
      And there are no misses
      And I have 6 chances left

      Examples:
        | input | reason                                       |
        | 4     | '4' is not a letter                          |
        | %     | '%' is not a letter                          |
        | ж     | 'ж' is not a letter of this round's alphabet |

    Scenario: A space
      When I guess " "
      Then I read "A space is not a letter."
      And I have 6 chances left
