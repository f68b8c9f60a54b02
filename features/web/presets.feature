Feature: Three choices, not twenty

  Scenario: A teacher sets first words from a theme, and a child plays them without reading
    When I go to "Settings"
    And I unfold "More settings"
    And I tick "Capital letters"
    And I open the address "#share-list"
    And I follow "Use the built-in words"
    Then the single rules are folded away
    When I set "Category" to "Animals"
    And I tick "First words"
    And I follow the link once it has pictures of "animals"
    Then the picture is not a gallows
    When I start as "Ann"
    Then the clue is drawn as large as the picture
    And I have 10 chances left
    And the keyboard is "abcdefghijklmnopqrstuvwxyz"
    And the keys' letters are at least 36 px
    And I am not offered "Whole answer"
    When I use the keys "!"
    Then I read "Not this time."
    And "Next word" is a sign
    When I leave for the menu
    And I press "How to play"
    Then I read "before your chances run out"
    And I cannot read "hanged"

  Scenario: A match's form takes the place of the settings, and leaves them as they were
    When I go to "Settings"
    And I unfold "More settings"
    And I set "Letters shown" to "Both ends"
    And I go to "Match"
    And I set "Words" to "Deutsch"
    And I set "Category" to "Tiere"
    And I tick "Spelling"
    And I reload the page
    And I press "Start the match"
    Then I read "Tiere"
    And I read "Spell the word, letter by letter."
    And no letter is shown
    When I go to "Settings"
    Then "Language or list" holds "en"
    And "Letters shown" holds "ends"
