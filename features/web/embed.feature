Feature: The game in somebody else's page

  Scenario: A teacher pastes a list's HTML into a blog, which hears how it went
    Given my list is "on, no"
    And I open the game
    And I go to "Your word lists"
    And I follow "Share My list"
    When I unfold "Put it in a web page"
    And a reader opens a blog with that HTML far down
    Then the blog has kept its place and its focus
    When in frame 1 I start as "Ann"
    Then frame 1 does not offer "Menu"
    When in frame 1 I tap the keys "o, n"
    And in frame 1 I follow "Review"
    And in frame 1 I follow "Back"
    And the blog is reloaded
    And in frame 1 I press "Go on as Ann (1 of 2)"
    And in frame 1 I press "Next word"
    And in frame 1 I tap the keys "o, n"
    And in frame 1 I press "See the results"
    Then frame 1 does not offer "Keep this list"
    When the blog is reloaded
    And in frame 1 I press "Go on as Ann (2 of 2)"
    Then frame 1 says "Play again"
    And the blog has heard each of these once:
      | word won on     |
      | word won no     |
      | finished 2 of 2 |

  Scenario: Two games in one page leave each other, and the page, alone
    Given a reader opens a blog that embeds "?embed&ui=de" and "?embed"
    When in frame 2 I press "Start game"
    And in frame 1 I press "Spiel starten"
    And in frame 2 I follow "Menu"
    Then frame 2 says "Resume"
    And frame 2 does not offer "Settings"
    And frame 1 says "Aufgeben"
    And the blog's history has not grown

  Scenario: A sandbox that allows only scripts
    Given the host lets any page read its files
    And a reader opens a blog that embeds the word "otter" with the sandbox "allow-scripts"
    When in frame 1 I press "Get advice"
    Then frame 1 says "likely to be in the word"
    When in frame 1 I answer "badger"
    And in frame 1 I answer "otter"
    Then the blog has heard each of these once:
      | word won otter  |
      | finished 1 of 1 |

  Scenario: A sandbox that cannot load the game says what is missing
    Given a reader opens a blog that embeds the word "otter" with the sandbox "allow-scripts"
    Then frame 1 says "Its sandbox needs allow-same-origin"

  Scenario: A word whose time runs out while the reader is away is heard of too
    Given a reader opens a blog that embeds the word "otter" with 60 seconds to guess it
    And in frame 1 I press "Start"
    And frame 1 says "s left"
    When the reader leaves the blog, and comes back after 2 minutes
    Then the blog has heard each of these once:
      | word lost otter |
      | finished 0 of 1 |
