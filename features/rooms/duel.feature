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
    When Ben types "?"
    Then Ben is told "It floats"
    When Ben types "z, =otter"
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

  Scenario: Somebody who sets no word is passed over, by the clock or by the host
    Given "Ann, Ben, Cem" are in a room
    When the host says "start"
    And 90 seconds pass
    Then Ben is told "Set a word for the others."
    When the host says "skip"
    Then Cem is told "Set a word for the others."
