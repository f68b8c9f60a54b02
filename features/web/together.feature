Feature: Playing together

  Scenario Outline: The daily word follows my own date, and is the terminal's
    Given it is "2026-03-14T11:00:00Z" and I live in "<zone>"
    When in the terminal I run "daily --date <date>" and type "!"
    And I go to "Daily puzzle"
    And I give up
    Then I lose on the same word as in the terminal
    And I read "Hangman <date>"

    Examples:
      | zone               | date       |
      | Pacific/Kiritimati | 2026-03-15 |
      | Pacific/Honolulu   | 2026-03-14 |

  Scenario: One try a day, and a result that spoils nothing
    Given it is "2026-03-14T11:00:00Z" and I live in "Europe/Paris"
    When in the terminal I run "daily --date 2026-03-14" and type "!"
    And I go to "Daily puzzle"
    And I answer "not this"
    Then I have 5 chances left
    When I close the tab and come back
    And I follow "Daily puzzle"
    Then I have 5 chances left
    When I answer with the terminal's word
    Then I win
    When I close the tab and come back
    And I follow "Daily puzzle"
    Then I win
    When I press "Share"
    Then the clipboard holds:
      """
      Hangman 2026-03-14
      ❌🟩
      Won: 1/6 misses
      Daily streak: 1 day
      SITE#daily=2026-03-14
      """

  Scenario: Left open overnight, the daily puzzle stays itself and offers the new day's
    Given it is "2026-03-14T21:00:00Z" and I live in "Europe/Paris"
    When I go to "Daily puzzle"
    And I answer "not this"
    Then I have 5 chances left
    When the night passes, and it is "2026-03-15T07:00:00Z"
    And I reload the page
    Then I read "Daily puzzle 2026-03-14"
    And I have 5 chances left
    When I follow "Today's puzzle"
    Then I read "Daily puzzle 2026-03-15"
    When I give up
    And I follow "Menu"
    Then I read "Today's puzzle is done"
    When the night passes, and it is "2026-03-16T07:00:00Z"
    Then I read "Today's puzzle is waiting"
    When I follow "Daily puzzle"
    Then I read "Daily puzzle 2026-03-16"
    When the night passes, and it is "2026-03-17T07:00:00Z"
    And I follow "Today's puzzle"
    Then I read "Daily puzzle 2026-03-17"

  Scenario: A look at the daily puzzle does not keep its win from being imported
    Given it is "2026-03-14T11:00:00Z" and I live in "Europe/Paris"
    And an export "won.jsonl" in which the puzzle of "2026-03-14" was won
    When I go to "Daily puzzle"
    And I go to "Saved data"
    And I import "won.jsonl"
    Then I read "0 new, 1 extended, 0 already here."
    When I go to "Daily puzzle"
    Then I win
    And I read "Daily streak: 1 day"

  Scenario: A past date, shared where there is no clipboard
    Given it is "2026-03-14T11:00:00Z" and I live in "Europe/Paris"
    And my browser has no clipboard
    When I go to "Past puzzles"
    And I follow "March 1, not played"
    And I give up
    And I press "Share"
    Then I am given "Hangman 2026-03-01" to copy by hand
    When I follow "Past puzzles"
    Then I can follow "March 1, lost"
    When I open the address "#daily=2026-02-30"
    Then I read '"2026-02-30" is not a date.'

  Scenario: A challenge from the terminal plays here under its own rules
    When in the terminal I run "challenge niño --lang es --misses 3 --art flower --clue Child"
    And I go to "Challenge"
    And I play the terminal's code
    And I guess "n"
    And I reload the page once the word shows "n___"
    Then I have 3 chances left
    And the word shows "n___"
    And the picture is "The flower after 0 of 3 misses"

  Scenario: A challenge from here plays in the terminal
    When I go to "Challenge"
    And I type "1234" into "Word or phrase"
    And I press "Make the link"
    Then I read 'The word "1234" has no letter.'
    When I type "ice cream" into "Word or phrase"
    And I set "Misses allowed" to "1"
    And I press "Make the link"
    And in the terminal I play that link and type "z"
    Then the terminal says "The correct word was: ice cream"

  Scenario: A cut link says so, and leads to the menu
    When I open a challenge link that is cut short
    Then I read "The challenge code is cut short or mistyped."
    When I follow "Go to the menu"
    Then I am offered the menu

  Scenario: Long lists
    When I save a list "Long" of 200 words with clues
    And I follow "Share Long"
    Then I read "This link is too long for a QR code."
    When I save a list "Longer" of 201 words with clues
    And I follow "Share Longer"
    Then I read "A challenge holds at most 200 entries, and this list has 201."

  Scenario: A duel hides its word, outlasts a reload, and stays out of my statistics
    When I go to "Duel"
    And I press "Start the duel"
    And I type "otter" into "Secret word or phrase"
    Then "Secret word or phrase" is hidden as it is typed, and never suggested
    When I press "Pass to Player 2"
    Then the word shows "_____"
    When I answer "otter"
    And I go on
    And I set the word "emu"
    And I reload the page once the word shows "___"
    And I give up
    Then I read "Score: Player 1 has 0, Player 2 has 2"
    When I go to "Statistics"
    Then the figures are:
      | Played | 0 |

  Scenario: Whoever was sent a code finds its field before the form that makes one
    When I go to "Challenge"
    Then I read "Challenge Were you sent one?"
