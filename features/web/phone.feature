Feature: On a phone

  Background:
    Given my screen is a phone's, 360 by 640

  Scenario Outline: The picture, the word and the whole keyboard show at once
    Given the language is "<language>"
    And its clue is "A clue that is long enough to need a second line on a phone"
    When I open a challenge to guess "<word>"
    And I ask for help
    Then I read "second line on a phone"
    And the picture, the word and every key show without scrolling
    And no word is broken across lines

    Examples:
      | language | word                                        |
      | en       | hangman                                     |
      | en       | a bird in the hand is worth two in the bush |
      | ru       | достопримечательность                       |
      | pl       | żółw                                        |

  Scenario: A timed match of teams fits too
    Given my list is "ox, cat, frog, horse"
    And I open the game
    And the players are "Reds, Blues, Greens, Yellows"
    And each word has 600 seconds
    When I begin a match
    Then the picture, the word and every key show without scrolling

  Scenario: Playing by touch
    Given the word is "cat"
    When I start a round
    And I tap the keys "z, c, a, t"
    Then I win
    When I press "Start game"
    Then the word shows "___"
    When I press "Whole answer"
    And I type "cow" into "Your answer"
    And I press "Guess"
    Then the misses are '"cow"'
    When I press "Give up"
    And I press "Yes, give up"
    Then I lose, and learn that the word was "cat"

  Scenario: A double tap neither zooms nor costs twice
    When I open a challenge to guess "cat"
    And I double-tap the key "z"
    Then I read "You already guessed 'z'."
    And I have 5 chances left
    And double taps cannot zoom the page
