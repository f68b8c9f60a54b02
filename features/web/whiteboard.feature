Feature: On a whiteboard

  Background:
    Given my screen is a whiteboard's, 1920 by 1080

  Scenario: Two teams play a theme within three presses of the menu
    When I visit the site
    And I follow "More"
    And I find "Two teams" under "Play together"
    And I press "Animals"
    Then I read "Team 1 to guess"
    When I press "Show clue"
    Then the word is at least 80 px, and the clue and 2 scores at least 40 px
    And the picture, the word and every key show without scrolling
    When I press "Full screen"
    Then the page fills the screen

  Scenario Outline: Eight teams see their scores, also beside <kind>
    Given my list is "<words>"
    And its clue is "A clue that is as long as a whole sentence, and then goes on for a little while longer still"
    And clues show from the start
    And I open the game
    When I go to "Match"
    And I set "Players or teams" to "8"
    And I type "The Remarkably Long Named Owls" into "Name 1"
    And I press "Start the match"
    Then the word is at least 80 px, and the clue and 8 scores at least 40 px
    And the picture, the word and every key show without scrolling

    Examples:
      | kind | words |
      | a long word | misunderstandings, characterisations, telecommunications, disappointments, responsibilities, internationalism, environmentalists, counterproductive |
      | a phrase | every cloud has a silver lining, every coat has a silver lining, every purse has a silver lining, every glove has a silver lining, every boot has a silver lining, every crown has a silver lining, every box has a silver lining, every hat has a silver lining |
