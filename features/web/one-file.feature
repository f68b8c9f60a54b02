Feature: The game as one file, with no terminal and no network

  Scenario: A teacher sets homework from the file, and a pupil plays it from another
    When I visit the site
    And I follow "More"
    And I download the whole game, and open it with no network
    And I choose "Start game"
    And I give up
    Then I read "You lose!"
    When I leave for the menu
    And I follow "More"
    And I find "Your word lists" under "For teachers"
    And I paste the list "otter"
    And I type "</script><b>Rivers" into "Name of the list"
    And I press "Save the list"
    And I read 'Saved "</script><b>Rivers".'
    And I reload the page
    And I follow "Share </script><b>Rivers"
    Then I am not offered "Copy link"
    When I press "Save as a file" and get the file "script b Rivers.html"
    And a pupil opens the file "script b Rivers.html"
    Then I read "</script><b>Rivers 1 word"
    And I cannot read "Menu"
    When I start as "Ann"
    And I guess "t, z"
    And I reload the page once the word shows "_tt__"
    Then "otter" is kept from me
    When I answer "otter"
    And I go on
    And I hand it in as "Ann"
    Then I cannot read "Result link"
    And nothing was asked of any network
    When the teacher adds that code to the class report in the file
    Then I read "Ann 1/1"

  Scenario: One word, packed in German, gives advice without a bank
    Given I pack the challenge "otter" as "word.html", with the screens in "de"
    When a pupil opens the file "word.html"
    And I press "Tipp holen"
    Then I read "im Wort."
    When I answer "otter"
    Then I read "Gewonnen"
