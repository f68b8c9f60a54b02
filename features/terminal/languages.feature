Feature: The terminal in my language

  Scenario: The full screen takes the screens and the words from my locale
    Given the variable LANG is "de_DE.UTF-8"
    When I start `hangman` in a terminal
    Then the screen shows "Willkommen"
    When I press "o"
    Then the screen shows "Deutsch"

  Scenario: A British terminal starts with British spelling, unless a seed is given
    Given the variable LANG is "en_GB.UTF-8"
    When I start `hangman` in a terminal
    And I press "o"
    Then the screen shows "Language English (UK)"
    When I press "Esc, 3"
    And I start `hangman --seed 1` in a terminal
    And I press "o"
    Then the screen shows "Language English Category"

  Scenario: I find my language without reading English, and it is kept
    When I start `hangman` in a terminal
    And I press "l"
    Then the screen shows all of:
      | Deutsch | Español | Русский |
    When I press "Down, Enter, Enter"
    Then the screen shows "Willkommen"
    When I press "3"
    And I start `hangman` in a terminal
    Then the screen shows "Willkommen"

  Scenario: A German child learns Spanish words
    When I start `hangman --ui de --lang es` in a terminal
    Then the screen shows "Willkommen"
    When I press "2"
    Then the screen shows "n ñ o"
