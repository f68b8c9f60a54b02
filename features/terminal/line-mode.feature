Feature: Line mode
  On pipes, or when asked, the game goes line by line in one of three styles.

  Scenario Outline: The sample run <sample>
    When I run `hangman <options>` with the input of the sample "<sample>"
    Then it prints the sample "<sample>" byte for byte

    Examples:
      | sample       | options                                 |
      | classic-win  | --word hangman                          |
      | classic-lose | --word hangman                          |
      | mystery-lose | --style mystery --word comply           |
      | detailed-win | --style detailed --word computerscience |

  Scenario: The detailed style draws its stand, and tells a loser the word
    When I run `hangman --style detailed --art stand --word cat` and type "b, d, d, e, f, g, h"
    Then it prints:
      """
      _____
      |/  |
      |   O
      |  /|\
      |  / \
      |
      +-----+
      _ _ _
      Correct letters: []
      Incorrect letters: ['b', 'd', 'e', 'f', 'g', 'h']
      Chances: 6/6 (0 left)
      """
    And it prints "The correct word was: cat"

  Scenario: The mystery style counts its chances in words
    When I run `hangman --style mystery --misses 21 --word cat` and type "c, a, t"
    Then it prints "You get twenty-one chances"
    And it prints "The mystery word was 'CAT.'"

  Scenario: An empty line and several letters are refused, and cost nothing
    When I run `hangman --word cat --misses 1` and type "2, , xyz, c, a, t"
    Then it prints "Please type a letter."
    And it prints "'xyz' is more than one letter."
    And it prints "You win!"

  Scenario: A wrong choice brings the menu again
    When I run `hangman` and type "9, 3"
    Then it prints "Please choose 1, 2 or 3."
    And it prints "Bye!"

  Scenario: Asking for the length offers those that exist, and asks again after a wrong one
    Given a list "list.txt" of "cat, frog, giraffe"
    When I run `hangman --words list.txt --length ask` and type "2, 5, many, 7, !"
    Then it prints "Word length (3-4, 7):" 3 times
    And it prints "There is no word of length 5."
    And it prints "The correct word was: giraffe"
