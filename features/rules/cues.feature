Feature: A head start
  A word that is guessed can be shown first, or begin with some of its letters.

  Scenario Outline: Letters that are shown count as given, wherever they stand
    Given the word is "<word>"
    And <letters> shown
    When I start a round
    Then the word shows "<pattern>"
    When I guess "<given>"
    Then I read "'<given>' was given from the start."
    And I have 6 chances left

    Examples:
      | letters             | word   | pattern | given |
      | the first letter is | tent   | t__t    | t     |
      | both ends are       | banana | ba_a_a  | a     |
      | the vowels are      | yellow | _e__o_  | u     |

  Scenario: At least one letter stays hidden
    Given the word is "ox"
    And both ends are shown
    When I start a round
    Then the word shows "o_"

  Scenario: I look first, and then guess in any order
    Given the word is "otter"
    And I look at each word first
    When I start a round
    Then I am shown "otter"
    When I cover the word
    And I guess "t"
    Then the word shows "_tt__"
    And I am not shown "otter"

  Scenario: A graded list keeps its order
    Given my list is "ox, cat, bird, horse, badger"
    And its words come in order
    When I begin a match
    And I win the next 5 words
    Then I have had the words in the list's order
