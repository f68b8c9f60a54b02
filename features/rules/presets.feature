Feature: Three ways to play
  A teacher chooses one of them, and the link carries its rules.

  Background:
    Given my teacher has shared the list "Week 3" of "tent"

  Scenario: First words gives the first letter, and many chances
    Given the link has the preset "first-words"
    When I open the link
    Then the word shows "t__t"
    And I have 10 chances left

  Scenario: Spelling shows the clue, and takes the letters in order
    Given the link has the preset "spelling"
    When I open the link
    Then I read "A clue to it"
    When I guess "t"
    Then the word shows "t___"
