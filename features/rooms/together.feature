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

  Scenario: A team may think for as long as the host lets it, and keeps its later turns
    When 900 seconds pass
    Then Ann is told "It is your turn."
    And the host is waiting for "Ann"
    When the host says "pass"
    And Ben types "t"
    Then Ann is told "It is your turn."

  Scenario: A team is passed over only while it has no connection
    When Ann goes away
    And 5 seconds pass
    And Ben types "t, o"
    Then Ben sees "ott__" with 0 misses
    When Ann comes back
    And Ben types "e"
    Then Ann is told "It is your turn."

  Scenario: Each team's misses and points are its own, also in a word that is skipped
    When Ann types "t"
    And Ben types "z"
    And Ann types "o"
    And Ben types "=otter"
    And the host says "next"
    And Ann types "b"
    And Ben types "q"
    And the host says "skip"
    Then the report is:
      | name | score | misses | otter | badger |
      | Ann  | 4     | 0      | 3     | 1      |
      | Ben  | 2     | 2      | 2     | 0      |

  Scenario: The turn of a player who is removed passes at once
    When the host removes "Ann"
    Then Ben is told "It is your turn."
