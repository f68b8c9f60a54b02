@not-in-a-room
Feature: My own list

  Scenario: No word comes twice until the list is used up
    Given my list is "ox, cat, frog, horse"
    When I open the game
    And I play 4 rounds
    Then I have had each word once
