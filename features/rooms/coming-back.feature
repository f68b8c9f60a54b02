Feature: Nobody is lost, and nobody waits for ever

  Background:
    Given the host's words are "otter, badger, walrus"
    And "Ann, Ben" are in a room
    And the host says "start"

  Scenario: A reload returns to the same seat, board and score
    When Ann types "=otter"
    And Ben types "!"
    And the host says "next"
    And Ann types "a, z"
    And Ann comes back
    Then Ann sees "_a____" with 1 miss
    And the standings are "1 Ann 6, 2 Ben 0"

  Scenario: The host comes back as the host
    When the host goes away
    And 60 seconds pass
    And the host comes back
    And the host says "skip"
    Then everyone learns that the word was "otter"

  Scenario: A guess that is sent again after a reload is charged once
    When Ann types "z"
    And Ann comes back
    And Ann types "z"
    Then Ann is told "You already guessed 'z'."
    And Ann sees "_____" with 1 miss

  Scenario: A phone that sleeps for a moment keeps its word
    When Ben goes away
    And Ann types "=otter"
    And 14 seconds pass
    And Ben comes back
    And 14 seconds pass
    And Ben types "=otter"
    Then the standings are "1 Ann 6, 1 Ben 6"

  Scenario: Nobody waits for a player who has gone, who can still play the next word
    When Ben goes away
    And Ann types "=otter"
    And 15 seconds pass
    Then Ann is told "The host will start the next word."
    When the host says "next"
    And Ben comes back
    Then Ben sees "______" with 0 misses

  Scenario: Nobody waits for a player who does nothing
    When Ann types "=otter"
    And 90 seconds pass
    Then everyone learns that the word was "otter"

  Scenario: Without its host, the match goes on by itself
    When the host goes away
    And 15 seconds pass
    And Ann types "=otter"
    And Ben types "!"
    And 10 seconds pass
    Then Ann sees "______" with 0 misses
