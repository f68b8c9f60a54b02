@not-in-a-room
Feature: The daily puzzle
  One word and one try a day.

  Scenario: It says which day's it is, goes on where it stood, and then shows its result
    When I open the daily puzzle
    Then I read today's date
    When I answer "not this"
    Then I have 5 chances left
    When I open the daily puzzle
    Then I have 5 chances left
    When I give up
    Then I read "Lost: 1/6 misses"
    When I open the daily puzzle
    Then I read "You lose!"
    And I read "Lost: 1/6 misses"

  Scenario: Only looking at it does not take the place of my round
    Given the word is "banana"
    When I start a round
    And I guess "a"
    Then the word shows "_a_a_a"
    When I open the daily puzzle
    And I leave and resume
    Then the word shows "_a_a_a"
