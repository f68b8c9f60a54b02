Feature: Nothing is lost, and storage never stops a round

  Scenario: A reload goes on where the round stood
    When I start a round
    And I guess "a, z"
    Then the misses are "z"
    When I reload the page
    Then the word shows "_a___a_"
    And the misses are "z"

  Scenario: Every guess that was shown outlives a crash
    When I open a challenge to guess "otter"
    And I guess "t, z"
    Then the misses are "z"
    When the tab crashes and I come back
    And I follow "Resume"
    Then the word shows "_tt__"
    And the misses are "z"

  Scenario: The rounds, lists and settings of storage version 1 open whole
    Given my browser holds what storage version 1 saved
    When I go to "History"
    Then the history is "_tt__, otter"
    When I visit the site
    And I choose "Start game"
    And I ask for help
    Then I read "It floats on its back"
    And I read "Week 3"
    And I have 3 chances left

  Scenario: The matches, guessing game and class report of storage version 2 open whole
    Given my browser holds what storage version 2 saved
    When I go to "History"
    And I follow "Resume Week 3"
    Then I read "Word 2 of 3"
    And I read "Score: Reds has 6, Blues has 0"
    And the misses are "z"
    When I go to "Class report"
    Then the report has the players "Ann"
    When I visit the site
    And I follow "Resume"
    Then I read "The computer guesses"
    And I read "5 chances left"

  Scenario: A match that is erased in one tab does not come back from another
    When I go to "Match"
    And I press "Start the match"
    Then I have 6 chances left
    When I give up
    Then I read "You lose!"
    When I open the site in a second tab
    And I go to "Saved data"
    And I press "Erase everything"
    And I press "Erase"
    Then I read "Everything was erased."
    When I switch to the first tab
    And I press "Next word"
    Then I read "This game has been erased."
    When I go to "History"
    Then I read "No rounds have been saved yet."

  Scenario: Two tabs on one round
    When I start a round
    And I open the same address in a second tab
    And both tabs guess at once, "a, b, c" and "n, d, b"
    Then I cannot read "Not saving"
    When I reload the page
    Then the word shows "_an__an"
    And I have 3 chances left
    When I go to "History"
    Then the history is "_an__an"

  Scenario: A tab that is behind catches up with its next guess
    When I start a round
    And I guess "z"
    Then the misses are "z"
    When I open the same address in a second tab
    And I guess "a"
    Then the word shows "_a___a_"
    When I switch to the first tab
    And I guess "n"
    Then the word shows "_an__an"

  Scenario Outline: Storage that <fault>
    Given my browser's storage <fault>
    When I visit the site
    And I choose "Start game"
    Then I read "Not saving: This browser's storage <fault>. You can still play."
    When I give up
    Then I read "You lose!"
    When I press "Start game"
    Then I have 6 chances left
    And I cannot read "Not saving"

    Examples:
      | fault                                 |
      | is blocked                            |
      | is full                               |
      | is damaged                            |
      | belongs to a newer version of Hangman |

  Scenario: With storage blocked, a list and the settings last for the visit
    Given my browser's storage is blocked
    And the word is "cat"
    And the round is lost at miss 3
    When I start a round
    Then the word shows "___"
    And I have 3 chances left

  Scenario: On a slow device, a match that I start at once has its list's rules
    Given my browser's storage is slow
    When I go to "Your word lists"
    And I paste the list "der Bär"
    And I set "Language" to "Deutsch"
    And I unfold "Change the rules"
    And I tick "Give articles"
    And I press "Save the list"
    And I press "Play My list"
    And I press "Start the match"
    Then the word shows "der ___"

  Scenario: On a slow device, the class report has the homework that I have just set
    Given my browser's storage is slow
    When I go to "Class report"
    And I set the roster "Ann Lee"
    And I follow "Set homework"
    And I follow "Use the built-in words"
    And I tick "Spelling"
    And I press "Copy link"
    And I follow "Class report"
    Then the class has done:
      | Ann Lee | missing |

  Scenario: On a slow device, a homework's link has the words that I have just chosen
    Given my browser's storage is slow
    When I go to "Your word lists"
    And I paste the list "ox, cat"
    And I press "Save the list"
    And I read 'Saved "My list".'
    And I open the address "#share-list=built-in"
    And I set "Words" to "Your list: My list"
    And a pupil opens that link on another device
    Then I read "My list 2 words"

  Scenario: Erasing mends damaged storage
    Given my browser's storage is damaged
    When I go to "Saved data"
    And I press "Erase everything"
    And I press "Erase"
    Then I read "Everything was erased."
    When I have won "cat"
    And I go to "History"
    Then the history is "cat"

  Scenario: Bad rounds are reported and left alone, and the others still open
    Given I have won "cat"
    And the saved rounds include a damaged one, a newer one and a garbled cache
    When I go to "History"
    Then the history is "cat"
    And I read "Round broken is damaged"
    And I read "Round future was saved by a newer version of Hangman."
    And those rounds are still stored

  Scenario: With saving turned off
    When I go to "Saved data"
    And I untick "Save my rounds"
    And I have won "cat"
    And I close the tab and come back
    And I go to "Saved data"
    And I tick "Save my rounds"
    And I go to "History"
    Then I read "No rounds have been saved yet."

  Scenario: With saving off, Export, Import and Erase go by what History shows
    Given an export "two.jsonl" of 2 rounds
    And I have won "cat"
    When I go to "Saved data"
    And I untick "Save my rounds"
    And I import "two.jsonl"
    Then I read "2 new, 0 extended, 0 already here. They last until this page is closed."
    When I export my rounds to "visit.jsonl"
    Then I read "Exported 2 rounds."
    When I go to "History"
    Then the history is "otter, otter"
    When I go to "Saved data"
    And I press "Erase everything"
    And I press "Erase"
    Then I read "Everything was erased."
    When I go to "History"
    Then I read "No rounds have been saved yet."
    When I go to "Saved data"
    And I tick "Save my rounds"
    And I go to "History"
    Then I read "No rounds have been saved yet."

  Scenario: I erase everything on a shared computer, and leave without waiting
    Given I have won "cat"
    And I go to "Class report"
    And I set the roster "Ann Lee"
    And I go to "Your word lists"
    And I paste the list "ox"
    And I press "Save the list"
    And I read 'Saved "My list".'
    And I go to "Settings"
    And I set "Misses allowed" to "9"
    When I go to "Saved data"
    And I press "Erase everything"
    And I press "Erase" and leave the site at once
    And I go to "History"
    Then I read "No rounds have been saved yet."
    When I go to "Class report"
    Then "Pupils, one on each line" holds ""
    When I go to "Your word lists"
    Then I am not offered "Play My list"
    When I go to "Settings"
    Then "Misses allowed" holds "6"

  Scenario: Erasing asks first, and reaches other tabs
    Given I have won "cat"
    And I go to "History"
    And I open the site in a second tab
    When I go to "Saved data"
    And I press "Erase everything"
    And I press "Cancel"
    And I go to "History"
    Then the history is "cat"
    When I go to "Saved data"
    And I press "Erase everything"
    And I press "Erase"
    Then I read "Everything was erased."
    When I switch to the first tab
    And I have won "dog"
    And I go to "History"
    Then the history is "dog"
