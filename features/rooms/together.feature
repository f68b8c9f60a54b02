Feature: Together
  There is one board, and the players take turns.

  Background:
    Given the host's words are "otter, badger"
    And the mode is "together"
    And "Ann, Ben" are in a room
    And the host says "start"

  Scenario: Each scores the letters that they reveal
    When Ben types "t"
    Then Ben is told "It is not your turn. Ann is next."
    When Ann types "t"
    And Ben types "z"
    Then Ann sees "_tt__" with 1 miss
    And the host sees "_tt__" with 1 miss
    When Ann types "o"
    And Ben types "=otter"
    Then everyone learns that the word was "otter"
    And the standings are "1 Ann 3, 2 Ben 2"

  Scenario: A letter that somebody has tried costs no chance and no turn
    When Ann types "z"
    And Ben types "z"
    Then Ben is told "You already guessed 'z'."
    And Ben sees "_____" with 1 miss
    And Ben is told "It is your turn."

  Scenario: One player cannot give up for all, or put a rude answer on the board
    When Ann types "!"
    Then Ann is told "one player cannot give up"
    When Ann types "=shit"
    Then Ann is told "That cannot be shown to a class."
    And Ben sees "_____" with 0 misses

  Scenario: A latecomer gets a turn
    When "Cem" joins
    And Ann types "t"
    And Ben types "o"
    Then Cem is told "It is your turn."

  Scenario: A turn that is not taken passes on, and its player comes back by guessing
    When 29 seconds pass
    And Ben types "t"
    Then Ben is told "It is not your turn."
    When 1 second passes
    Then Ben is told "It is your turn."
    When Ann types "o"
    And Ben types "t"
    Then Ann is told "It is your turn."

  Scenario: The turn of a player who is removed passes at once
    When the host removes "Ann"
    Then Ben is told "It is your turn."
