Feature: Playing with a thumb

  Background:
    Given my screen is a phone's, 360 by 640

  Scenario: A letter tapped just after the last miss does not skip the result
    Given the word is "cat"
    And the round is lost at miss 1
    When I start a round
    And no time passes between my taps
    And I tap the keys "z"
    And my finger lands on "Start game"
    And a moment passes
    Then I lose, and learn that the word was "cat"
    When my finger lands on "Start game"
    Then the word shows "___"

  Scenario: A double tap on Start game guesses no letter
    When I start a round
    And I give up
    Then I lose, and learn that the word was "hangman"
    When no time passes between my taps
    And a moment passes
    And my finger lands on "Start game"
    And my finger lands on "q"
    Then no key has been used

  Scenario: A double tap answers one of the computer's questions
    Given my list is "cat, dog, hen"
    When I open the game
    And I go to "The computer guesses"
    And I type "3" into "How many letters?"
    And I press "Start guessing"
    Then I read "3 words fit."
    When no time passes between my taps
    And a moment passes
    And my finger lands on "No, there is none"
    Then I read "2 words fit."
    When my finger lands on "No, there is none"
    And a moment passes
    And my finger lands on "Undo"
    Then I read "6 chances left"

  Scenario: Giving up asks first
    When I open a challenge to guess "cat"
    And I press "Give up"
    And I press "Cancel"
    And I tap the keys "a"
    Then the word shows "_a_"
    When I press "Give up"
    And I press "Yes, give up"
    Then I read "You gave up. The correct word was: cat"

  Scenario: Giving up the daily puzzle warns that it has one try
    When I go to "Daily puzzle"
    And I press "Give up"
    Then I read "There is no second try."

  Scenario: How to play names the buttons and their costs, and no keys
    When I visit the site
    And I choose "How to play"
    Then I read "Whole answer Guess the whole answer."
    And I read "It costs no chance, but the round counts as helped."
    And I read "Give up Give up and see the word. The round counts as lost."
    And I cannot read "a–z"

  Scenario: An empty whole answer
    When I open a challenge to guess "cat"
    And I press "Whole answer"
    And I press "Guess"
    Then I read "The answer was empty, so it cost nothing."
    And I have 6 chances left

  Scenario: The daily result goes to the share sheet, with a link to that day's puzzle
    Given my phone has a share sheet
    When I open the address "#daily=2026-03-14"
    And I give up
    And I press "Share"
    Then the share sheet was given "Hangman 2026-03-14" and a link to "#daily=2026-03-14"

  Scenario: A share sheet that is refused leaves the result on the clipboard
    Given my phone has a share sheet that is not allowed to open
    When I go to "Daily puzzle"
    And I give up
    And I press "Share"
    Then I read "Copied."

  Scenario: A result is handed in through the share sheet
    Given my phone has a share sheet
    When I open a challenge to guess "cat"
    And I answer "cat"
    And I press "Hand in"
    And I hand it in as "Ann"
    And I press "Share"
    Then the share sheet was given the result link
