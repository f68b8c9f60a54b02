Feature: A duel in a room
  The players take turns setting the word for the others.

  Background:
    Given the mode is "duel"

  Scenario: Two friends set a word each
    Given the host plays as "Ann"
    And "Ben" is in a room
    When the host says "start"
    Then Ben is told "Ann is setting a word."
    When Ben sets the word "emu"
    Then Ben is told "It is not your turn."
    When Ann sets the word "otter" with the clue "It floats"
    And Ann types "=otter"
    Then Ann is told "You have no word to guess just now."
    And Ben does not know the word
    And Ann is told "Ben is guessing your word."
    When Ben types "?"
    Then Ben is told "It floats"
    When Ben types "z, t"
    Then Ann sees "_tt__" with 1 miss
    When Ben types "=otter"
    And the host says "next"
    And Ben sets the word "emu"
    And Ann types "!"
    Then the match is over
    And the standings are "1 Ben 5, 2 Ann 0"

  Scenario: It takes two
    Given "Ann" is in a room
    When the host says "start"
    Then the host is told "The game needs 2 players."

  Scenario: A word or a clue that is unfit for a class is asked for again
    Given "Ann, Ben" are in a room
    When the host says "start"
    And Ann sets the word "otter" with the clue "Oh shit"
    Then Ann is told "That cannot be shown to a class."
    And Ann is told "Set a word for the others."

  Scenario: A player who leaves the page between words still sets theirs
    Given "Ann, Ben" are in a room
    When the host says "start"
    And Ann sets the word "otter"
    And Ben types "=otter"
    And Ben goes away
    And 17 seconds pass
    And the host says "next"
    And 900 seconds pass
    Then the host is waiting for "Ben"
    When Ben comes back
    Then Ben is told "Set a word for the others."

  Scenario: Whoever the host passes over sets their word last
    Given "Ann, Ben" are in a room
    When the host says "start"
    And the host says "skip"
    And Ben sets the word "emu"
    And Ann types "=emu"
    And the host says "next"
    Then Ann is told "Set a word for the others."

  Scenario: Turns stay equal when a player is removed
    Given "Dee, Ann, Ben" are in a room
    When the host says "start"
    And Dee sets the word "emu"
    And Ann types "=emu"
    And Ben types "=emu"
    And the host removes "Dee"
    And the host says "next"
    And Ann sets the word "otter"
    And Ben types "=otter"
    And the host says "next"
    And Ben sets the word "yak"
    And Ann types "=yak"
    Then the host has the standings "1 Ann 12, 1 Ben 12"
    And Ann is told "The match is over."
