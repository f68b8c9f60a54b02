Feature: A shared list is homework
  It is a match with an end, and its result goes back to the teacher as a code.

  Background:
    Given my teacher has shared the list "Week 3" of "ox, cat, frog"

  Scenario: It says what it is, and it ends
    When I open the link
    Then I was told "Week 3" and "3 words"
    When I win the next 3 words
    Then I read "You won 3 of 3 words."
    And I have had each word once
    When I open the link again
    Then I read "You won 3 of 3 words."

  Scenario: Closing it in the middle of a word skips nothing
    When I open the link
    And I win the next 1 word
    And I guess "z"
    Then the misses are "z"
    When I open the link again
    Then I read "Word 2 of 3"
    And the misses are "z"
    When I leave and resume
    And I win the next 2 words
    Then I read "You won 3 of 3 words."
    And I have had each word once

  Scenario: Another list with some of the same words has each of its own once
    When I open the link
    And I win the next 3 words
    Given my teacher has shared the list "Week 4" of "cat, frog, horse, badger"
    When I open the link
    And I win the next 4 words
    Then I have had each word once

  Scenario: The link sets the rules
    Given the link shows clues from the start, and allows no advice
    When I open the link
    Then I read "A clue to it"
    When I ask for help
    Then I read "This word is played without advice."

  Scenario: Coming back to a challenge of one word goes on with it
    Given a friend has challenged me to guess "otter"
    When I open the link
    And I guess "t"
    Then the word shows "_tt__"
    When I open the link again
    Then the word shows "_tt__"

  @not-in-a-room
  Scenario: The teacher gets a report, in which each odd code is named
    When I open the link
    And I lose the word
    And I go on
    And I win the next 2 words
    And I hand it in as "Ann"
    And the teacher reads a mail with my code twice, a cut code, and codes from Ben and for another list
    Then the report has the players "Ben, Ann"
    And its hardest word is the one that I lost
    And I read "repeats that of Ann"
    And I read "is cut short or damaged"
    And I read "Week 2"
