Feature: A static site that works anywhere, and offline

  Scenario: Under any path, with no outside request
    Given the site is hosted under "/school/games/hangman/"
    When I visit the site
    And I choose "Start game"
    And I ask for help
    And I ask for help
    Then I read "likely to be in the word"
    And every request went to the site, and was answered

  Scenario: The first round needs little
    When I visit the site
    And I choose "Start game"
    Then the page has loaded at most 110 kB, gzipped

  Scenario: The next round needs no connection, even before the site is kept
    Given I visit the site
    And I choose "Start game"
    And I have 6 chances left
    When I go offline
    And I give up
    And I press "Start game"
    Then I have 6 chances left

  Scenario: After one visit, everything works offline
    Given the site is hosted under "/hangman/"
    And my browser can install sites
    And my browser keeps sites for offline use
    And I visit the site
    And the site has been kept
    Then the site can be installed
    When I go offline
    And I reload the page
    And I choose "Start game"
    And I ask for help
    And I ask for help
    Then I read "likely to be in the word"
    When I open a challenge to guess "otter"
    And I guess "o, t, e, r"
    Then I win
    When I go to "Daily puzzle"
    Then I have 6 chances left
    When I go to "Your word lists"
    And I paste the list "badger, stoat"
    Then I read "2 words taken"

  Scenario: Offline, from a host that tidies its addresses and a link with a query
    Given the host redirects index.html to its folder
    And my browser keeps sites for offline use
    And I visit the site
    And the site has been kept
    When I go offline
    And I open the address "?from=newsletter"
    And I choose "Start game"
    Then I have 6 chances left

  Scenario: A connection that drops before anything is kept
    Given I open a challenge to guess "otter"
    When I go offline
    And I ask for help
    Then I read "could not be loaded. Check your connection."
    When I guess "o, t, e, r"
    Then I win

  Scenario: A game that cannot be loaded says why
    Given I visit the site
    When I go offline
    And I open the address "#guess"
    Then I read "This page could not be loaded. Check your connection and reload."

  Scenario: The terminal app serves the site
    When I visit the site that "hangman web" serves
    And I choose "Start game"
    Then I have 6 chances left
