Feature: For everyone

  Scenario: A screen reader hears the word, and each guess
    When I open a challenge to guess "hangman"
    And I guess "a"
    Then the word reads as "7 letters: blank, a, blank, blank, blank, a, blank"
    And I hear "Yes, 'a' appears 2 times. 6 chances left."
    When I guess "z"
    Then I hear "No, there is no 'z'. 5 chances left."
    And the keys "a", "z" and "b" differ by name and by more than colour

  Scenario: The focus is never lost
    When I open the game
    And I choose "Start game"
    Then the focus is on "My list"
    When I press the key "z" from the keyboard
    Then the focus is on "z, not in the word"
    When I answer "hamster"
    Then the focus is on "z, not in the word"
    When I answer "hangman"
    Then the focus is on "You win!"
    When I press "Start game"
    Then the focus is on "My list"
    When I leave for the menu
    Then the focus is on "Welcome to Hangman!"

  Scenario: A win is celebrated
    Given I have not asked for reduced motion
    When I open a challenge to guess "ox"
    And I guess "z, o, x"
    Then I win
    And these have played: "draw, reveal, flutter"

  Scenario: Reduced motion is honoured
    Given I have asked for reduced motion
    When I open a challenge to guess "ox"
    And I guess "z, o, x"
    Then I win
    And nothing has moved

  Scenario: Every screen, light
    Given my colour scheme is light
    Then every screen passes axe, takes the focus and fits the width

  Scenario: Every screen, dark, on a phone
    Given my colour scheme is dark
    And my screen is a phone's, 360 by 640
    Then every screen passes axe, takes the focus and fits the width
