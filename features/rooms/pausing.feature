Feature: The clock runs only while the host lets it

  Background:
    Given the host's words are "otter, badger, walrus"
    And the room gives each word 60 seconds

  Scenario: The host pauses, and the time that was left is still left
    Given "Ann, Ben" are in a room
    When the host says "start"
    And 20 seconds pass
    And the host says "pause"
    And 300 seconds pass
    And Ann types "t"
    Then Ann is told "The host has paused the game."
    And Ann sees "_____" with 0 misses
    And Ann has 40 seconds left
    When the host says "resume"
    And 39 seconds pass
    And Ann types "=otter"
    And 1 second passes
    Then the standings are "1 Ann 6, 2 Ben 0"
    And Ben has played 1 word

  Scenario: The room pauses while the host is gone
    Given the room goes on by itself after 5 seconds
    And "Ann" is in a room
    When the host says "start"
    And 20 seconds pass
    And the host goes away
    And 300 seconds pass
    Then Ann is told "The game is paused until the host is back."
    And Ann has 40 seconds left
    When the host comes back
    And Ann types "=otter"
    Then the standings are "1 Ann 6"

  Scenario: A pause outlasts the host's reload
    Given "Ann" is in a room
    When the host says "start"
    And the host says "pause"
    And the host goes away
    And 10 seconds pass
    And the host comes back
    And Ann types "t"
    Then Ann is told "The host has paused the game."

  Scenario: Time with the server down is charged to nobody
    Given "Ann" is in a room
    When the host says "start"
    And 20 seconds pass
    And Ann types "t"
    And the server is down for 95 seconds
    And Ann comes back
    And 30 seconds pass
    Then Ann has 40 seconds left
    When the host comes back
    And Ann types "=otter"
    Then the standings are "1 Ann 6"

  Scenario: The next word comes by itself if the host chose that, but not in a pause
    Given the room goes on by itself after 5 seconds
    And "Ann" is in a room
    When the host says "start"
    And Ann types "=otter"
    Then Ann is told "The next word comes by itself after 5 s."
    When 4 seconds pass
    And the host says "pause"
    And 60 seconds pass
    And the host says "resume"
    Then everyone learns that the word was "otter"
    When 1 second passes
    Then Ann sees "______" with 0 misses
