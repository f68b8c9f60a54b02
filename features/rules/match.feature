Feature: A match
  A set of words, each played once, with a score and an end.

  Background:
    Given my list is "ox, cat, frog"

  Scenario: A list is played through to its report
    When I begin a match
    Then I read "Word 1 of 3"
    When I win the word
    And I go on
    Then I read "Word 2 of 3"
    When I lose the word
    And I go on
    And I win the word
    And I go on
    Then I read "You won 2 of 3 words."
    And I have had each word once
    And I can read each word with its result

  Scenario: A won word scores a point for each chance that is left
    When I begin a match
    And I win the word with 2 misses
    Then I read "4 points."
    And I read "Score: 4"
    When I go on
    And I lose the word
    Then I read "No points."
    And I read "Score: 4"

  Scenario: A shorter match
    Given the match has 2 words
    When I begin a match
    Then I read "Word 1 of 2"

  @not-in-a-room
  Scenario: The missed words come again
    When I begin a match
    And I lose the word
    And I go on
    And I win the next 2 words
    And I play the missed words again
    Then I read "Word 1 of 1"
    And it is the word that I lost
    When I win the word
    And I go on
    Then I read "You won 1 of 1 word."

  @not-in-a-room
  Scenario: Teams take a word each in turn, and the best wins
    Given the players are "Reds, Blues"
    And the match has 2 words
    When I begin a match
    Then I read "Reds to guess"
    When I win the word with 3 misses
    Then I read "3 points for Reds."
    When I go on
    Then I read "Blues to guess"
    When I win the word with 1 miss
    Then I read "Score: Reds has 3, Blues has 5"
    When I go on
    Then I read "Blues wins!"

  @not-in-a-room
  Scenario: Teams get equal turns, whatever the number of words
    Given the players are "Reds, Blues"
    When I begin a match
    Then I read "Word 1 of 2"
    When I win the word with 1 miss
    And I go on
    And I win the word
    And I go on
    Then I read "Blues wins!"

  @not-in-a-room
  Scenario: A missed word goes back to the team that missed it
    Given the players are "Reds, Blues"
    When I begin a match
    And I win the next 1 word
    And I lose the word
    And I go on
    And I play the missed words again
    Then I read "Blues to guess"
    And it is the word that I lost

  @not-in-a-room
  Scenario: In team survival a loss puts out only that team
    Given my list is "ox, cat, frog, horse"
    And the players are "Reds, Blues"
    And the match is a survival run
    When I begin a match
    And I lose the word
    Then I read "Reds is out."
    When I go on
    And I win the next 1 word
    Then I read "Blues to guess"
    When I lose the word
    And I go on
    Then I read "Blues wins!"

  Scenario: Leaving in the middle of a word loses nothing
    When I begin a match
    And I win the word
    And I go on
    And I guess "z"
    Then the misses are "z"
    When I leave and resume
    Then I read "Word 2 of 3"
    And the misses are "z"
    When I win the word
    Then I read "Score: 11"
    When I go on
    And I win the word
    Then I have had each word once

  Scenario: A word that takes too long is lost
    Given each word has 10 seconds
    When I begin a match
    And I let the time run out
    Then I read "Time is up."
    And I read "No points."

  @not-in-a-room
  Scenario: A survival run ends with its first loss, and keeps a personal best
    Given the match is a survival run
    When I begin a match
    And I win the next 2 words
    And I lose the word
    And I go on
    Then I read "You survived 2 words."
    And I read "A new personal best!"
    When I begin a match
    And I lose the word
    And I go on
    Then I read "You survived 0 words."
    And I read "Personal best: 2"
