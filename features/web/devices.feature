Feature: Whatever the device does

  Scenario: Nothing that I type is corrected
    Given my browser corrects what I type unless a field forbids it
    When I go to "Challenge"
    Then "Word or phrase" is not corrected
    When I go to "Your word lists"
    Then "Words, one on each line" is not corrected

  Scenario: A duel's word can be shown, for a keyboard that a hidden field refuses
    Given the players are "Ann, Bob"
    When I open the game
    And I begin a duel
    And I tick "Show the word as I type"
    Then "Secret word or phrase" is a plain field

  Scenario Outline: Option types a letter on a Mac, and Alt is a shortcut elsewhere
    Given my computer is a "<platform>"
    And the language is "pl"
    When I open a challenge to guess "żaba"
    And I type "ż" with Alt held
    And I guess "a"
    Then the word shows "<word>"

    Examples:
      | platform | word |
      | MacIntel | ża_a |
      | Win32    | _a_a |

  Scenario: How to play names the keys where there is a keyboard
    When I visit the site
    And I choose "How to play"
    Then I read "Whole answer ="

  Scenario: The browser closes its storage in the background
    Given my browser may close its storage
    When I start a round
    And I guess "a"
    Then the word shows "_a___a_"
    When the browser closes its storage
    And I guess "n"
    Then the word shows "_an__an"
    And I cannot read "Not saving"
    When I reload the page
    Then the word shows "_an__an"
    When the browser closes its storage
    And I go to "Your word lists"
    Then I can follow "Edit My list"

  Scenario: I am told that my lists may be deleted
    Given my browser refuses to keep a site's data for good
    When I open the game
    And I go to "Your word lists"
    Then I read "Safari does if you use it for seven days without coming here."
    When I follow "Export a copy to keep."
    Then I read "Move your rounds"

  Scenario: The browser is asked to keep my lists, and not before I have one
    Given my browser agrees to keep a site's data for good
    When I go to "Your word lists"
    Then the browser has not been asked to keep my data
    When I paste the list "otter, badger"
    And I press "Save the list"
    Then I can follow "Edit My list"
    And the browser has been asked to keep my data
    And I cannot read "seven days"

  Scenario Outline: What failed to load can be tried again
    Given the site's <files> cannot be reached
    When I open the address "<address>"
    Then I read "could not be loaded"
    When the site can be reached again
    And I press "Try again"
    Then I read "<text>"

    Examples:
      | files      | address   | text             |
      | words      | #round    | 6 chances left   |
      | words      | #daily    | 6 chances left   |
      | words      | #settings | to deal from     |
      | daily page | #daily    | 6 chances left   |
      | more page  | #more     | Play together    |

  Scenario: Back from a review, History is where I left it
    Given an export "old.jsonl" of 70 rounds
    When I go to "Saved data"
    And I import "old.jsonl"
    Then I read "70 new"
    When I go to "History"
    And I press "Show older rounds"
    And I review round 60 of the history
    And I follow "Back"
    Then round 60 of the history is in view

  Scenario: The snowman melts with each miss, and is whole after a win
    When I go to "Settings"
    And I set "Picture" to "Snowman"
    And I open a challenge to guess "cat"
    Then the snowman is whole
    When I guess "z"
    Then the snowman has shrunk
    When I answer "cat"
    Then the snowman is whole
    When I open a challenge to guess "dog"
    And I give up
    Then the snowman is a puddle
