Feature: A race
  Everyone has their own board on the same word.

  Background:
    Given the host's words are "otter, badger"

  Scenario: Two words, the standings between them, and a report
    Given "Ann, Ben" are in a room
    When the host says "start"
    And Ann types "t, z"
    Then Ann sees "_tt__" with 1 miss
    And Ben sees "_____" with 0 misses
    And the host sees the progress "Ann found: 2, misses: 1; Ben found: 0, misses: 0"
    And the host sees "_____" with 0 misses
    When Ann types "=otter"
    Then Ann is told "The word is shown once everyone has finished."
    When Ben types "!"
    Then everyone learns that the word was "otter"
    And the standings are "1 Ann 5, 2 Ben 0"
    When the host says "next"
    And Ben types "=badger"
    And Ann types "!"
    Then the match is over
    And the standings are "1 Ben 6, 2 Ann 5"
    And the report has the words "otter, badger"

  Scenario: A host who plays learns no word early
    Given the host plays as "Kim"
    And "Ann" is in a room
    When the host says "start"
    And Kim types "!"
    Then Kim does not know the word
    When Ann types "=otter"
    Then everyone learns that the word was "otter"

  Scenario: A latecomer joins at the word in play
    Given "Ann" is in a room
    When the host says "start"
    And Ann types "=otter"
    And the host says "next"
    And "Ben" joins
    Then Ben sees "______" with 0 misses
    When Ben types "z, =badger"
    And Ann types "!"
    Then the standings are "1 Ann 6, 2 Ben 5"

  Scenario: Time runs out for everyone at once, a latecomer too
    Given the room gives each word 60 seconds
    And "Ann" is in a room
    When the host says "start"
    And 59 seconds pass
    And "Ben" joins
    And Ben types "=otter"
    And 1 second passes
    Then everyone learns that the word was "otter"
    When Ann types "=otter"
    Then Ann is told "You have no word to guess just now."
    And the standings are "1 Ben 6, 2 Ann 0"

  Scenario: In a survival run, whoever loses a word watches the rest
    Given the host's words are "otter, badger, buzz"
    And the room is a survival run
    And "Ann, Ben" are in a room
    When the host says "start"
    And Ann types "=otter"
    And Ben types "!"
    And the host says "next"
    And Ben types "b"
    Then Ben is told "You have no word to guess just now."
    When Ann types "!"
    Then the match is over
    And the report has the words "otter, badger"
