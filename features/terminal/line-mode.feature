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

  Scenario Outline: A phrase shows its spaces in the <style> style
    When I run `hangman --style <style> --word 'go on' | tr ' ' .` and type "<input>"
    Then it prints "<board>"

    Examples:
      | style    | input | board     |
      | classic  | 2, o  | _o.o_     |
      | mystery  | o     | _.O...O._ |
      | detailed | o     | _.o...o._ |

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

  Scenario: Lines may end as on Windows
    When I run `printf '2\r\nc\r\na\r\nt' | hangman --word cat`
    Then it prints "You win!"

  Scenario Outline: The end of input is a quiet ending
    When I run `printf '<input>' | hangman <options>`
    Then it exits with 0 and no complaint

    Examples:
      | options         | input  |
      |                 |        |
      |                 | 2\\na  |
      | --length ask    | 2\\n   |
      | --style mystery |        |
      | duel            | cat\\n |
      | guess           | 5\\n   |

  Scenario: So is a closed pipe
    When I run `hangman < <(yes 1) | head -1`
    Then it exits with 0 and no complaint

  Scenario: A 20 MB line is refused without being echoed whole
    When I run `(echo 2; head -c 20000000 /dev/zero | tr '\0' x; echo; echo =cat) | hangman --word cat`
    Then it prints "is more than one letter"
    And it prints "You win!"
    And it prints fewer than 2000 characters

  Scenario: Control characters never come back as escape codes
    When I run `printf '\e[2J\n2\n\e]0;x\a\n=\e[31mred\n?\n!\n' | hangman --word $'c\e[1mat' --clue $'\e[2Jpet'`
    Then it prints "You lose!"
    And it prints no control character

  Scenario Outline: In a terminal it writes no escape codes
    Given the variable TERM is "<term>"
    When I start `hangman <options>` in a terminal
    And I type "2" and Enter
    Then the screen shows "Guess:"
    And the terminal was sent no escape code
    When I press "Ctrl+C"
    Then the game ends with 130, and the terminal is as it was

    Examples:
      | term  | options |
      | xterm | --plain |
      | dumb  |         |
