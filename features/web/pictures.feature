Feature: Playing before I can read

  Scenario: A British child spells what a large picture shows, on a small phone
    Given my screen is a phone's, 320 by 568
    And my browser's languages are "en-GB, en"
    When I go to "Settings"
    Then "Language or list" holds "en-GB"
    When I tick "Picture clues"
    And I set "Category" to "Transport"
    And I set "Shortest length" to "9"
    And I set "Longest length" to "9"
    And I choose "Start game"
    Then the clue is drawn as large as the picture
    And the picture, the word and every key show without scrolling
    When I guess "a, e"
    Then there are no misses

  Scenario: A teacher accepts the pictures that fit her words
    When I go to "Your word lists"
    And I paste these lines:
      """
      cat - It purrs
      mouse - You click with it
      because
      """
    And I press "Save the list"
    And I follow "Edit My list"
    And I press "Suggest pictures"
    And I untick "🐁 mouse"
    And I press "Add the pictures"
    And I press "Save the changes"
    Then I read 'Saved "My list".'
    When I reload the page
    Then "Clue 1" holds "🐈 It purrs"
    And "Clue 2" holds "You click with it"
    And "Clue 3" holds ""
