Feature: A new version arrives without breaking a round

  Background:
    Given the site is hosted under "/hangman/"
    And my browser keeps sites for offline use
    And I visit the site
    And the site has been kept

  Scenario: At the menu, it arrives at once and works offline
    When a new version is published
    And I come back to the tab
    Then I see the new version
    When I go offline
    And I reload the page
    Then I see the new version
    When I open a challenge to guess "otter"
    And I ask for help
    Then I read "likely to be in the word"

  Scenario: A round goes on in the old version while another tab has the new one
    Given I open a challenge to guess "otter"
    And I guess "t"
    When a new version is published
    And I open the site in a second tab
    Then I see the new version
    When I switch to the first tab
    And I guess "z"
    And I ask for help
    Then I read "likely to be in the word"
    And this tab still runs the old version
    When I leave for the menu
    Then I see the new version
    When I follow "Resume"
    Then the word shows "_tt__"
    And the misses are "z"

  Scenario: A version that is only half uploaded changes nothing
    When a new version is published without its solver
    And the browser has tried to fetch it
    And I go offline
    And I reload the page
    Then this tab still runs the old version
    When I open a challenge to guess "otter"
    And I ask for help
    Then I read "likely to be in the word"

  Scenario: Old versions do not pile up
    When a new version is published
    And I come back to the tab
    Then I see the new version
    When I leave the site
    Then the browser keeps the new version's files and no others
