Feature: Nobody loses by waiting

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

  Scenario: A phone that sleeps keeps its word, for as long as it takes
    When Ben goes away
    And Ann types "=otter"
    And 900 seconds pass
    Then the host is waiting for "Ben"
    When Ben comes back
    And Ben types "=otter"
    Then the standings are "1 Ann 6, 1 Ben 6"

  Scenario: A slow pupil loses neither this word nor the next
    When Ann types "=otter"
    And 900 seconds pass
    Then the host is waiting for "Ben"
    When the host says "skip"
    Then the word is unfinished for Ben
    And Ben has played 0 words
    When 900 seconds pass
    And the host says "next"
    And Ann types "=badger"
    And Ben types "=badger"
    Then the standings are "1 Ann 12, 2 Ben 6"

  Scenario: On a new device, the host admits a pupil to their seat, score and board
    When Ann types "=otter"
    And Ben types "!"
    And the host says "next"
    And Ann types "a, z"
    And Ann goes away
    And "ann" joins
    Then the newcomer is told "The host has been asked to let you in."
    And the host is asked by "ann"
    When the host admits "Ann"
    Then the newcomer sees "_a____" with 1 miss
    And the host is asked by ""
    When Ann comes back
    Then Ann is told "You have no seat"
    And the host has the standings "1 Ann 6, 2 Ben 0"

  Scenario: The host refuses somebody who asks for another's seat
    When Ann goes away
    And "ANN" joins
    And the host refuses "ann"
    Then the newcomer is told "The host has not let you in."
    When Ann comes back
    Then Ann sees "_____" with 0 misses

  Scenario: A seat is in one pair of hands, also if the old device wakes up
    When Ann goes away
    And "ANN" joins
    And Ann comes back
    And the host admits "Ann"
    Then Ann is told "The host has given your seat to another device."
    And the newcomer sees "_____" with 0 misses

  Scenario: A pupil who was removed by mistake comes back with their score, at the word in play
    When Ann types "=otter"
    And Ann goes away
    And the host removes "Ann"
    And Ben types "z, =otter"
    And the host says "next"
    And the host locks the room
    And Ann joins again from the same device
    And the host admits "Ann"
    Then Ann sees "______" with 0 misses
    And the standings are "1 Ann 6, 2 Ben 5"

  Scenario: The host sees who has come late
    When Ben types "!"
    And "Bob" joins
    Then the host sees the progress "Ann found: 0, misses: 0; Ben finished; Bob found: 0, misses: 0 · joined late"
