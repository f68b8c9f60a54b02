Feature: Matches in a browser

  Background:
    Given my list is "ox, cat, frog"
    And I open the game

  Scenario: A reload, a review and the back button all return to the match
    When I begin a match
    And I win the word
    And I reload the page
    Then I read "6 points."
    And I cannot read "Start game"
    When I go on
    And I win the next 2 words
    And I follow "Review cat"
    Then the word shows "___"
    When I go back
    Then I read "You won 3 of 3 words."

  Scenario: History lists a match, to resume it or to read its report
    When I begin a match
    And I win the word
    And I go to "History"
    And I follow "Resume My list"
    And I press "End the match"
    And I press "End it"
    Then I read "You won 1 of 1 word."
    When I go to "History"
    And I follow "Report of My list"
    Then I read "You won 1 of 1 word."

  Scenario: Play again gives the same kind of match, whatever the settings are by now
    When I go to "Settings"
    And I set "Language or list" to "Español"
    And I set "Misses allowed" to "10"
    And I go to "Match"
    And I unfold "Change the rules"
    And I type "1" into "How many words"
    And I press "Start the match"
    Then I have 10 chances left
    When I give up
    Then I read "You lose!"
    When I go to "Settings"
    And I set "Language or list" to "English"
    And I set "Misses allowed" to "6"
    And I go to "History"
    And I follow "Report of Match"
    And I press "See the results"
    And I press "Play again"
    Then I have 10 chances left
    And the keyboard is "abcdefghijklmnñopqrstuvwxyz"

  Scenario: Two players cannot have one name, and the form keeps what was typed
    When I go to "Match"
    And I set "Players or teams" to "2"
    And I type "Ann" into "Name 1"
    And I type "Ann" into "Name 2"
    And I press "Start the match"
    Then I read 'Two players are named "Ann".'
    When I type "Ben" into "Name 2"
    And I press "Start the match"
    Then I read "Word 1 of 2"
    And I read "For equal turns, the number of words is 2, not 3."
    And I read "Ann to guess"

  Scenario: A duel keeps its names and its place through a reload
    Given the players are "Ann, Ben"
    When I begin a duel
    And I reload the page
    Then I read "Ann, set a word"
    When I set the word "cat"
    And I answer "cat"
    Then I read "1 point for Ben."
    When I reload the page
    Then I read "1 point for Ben."
    When I go on
    Then I read "Ben, set a word"
    When I reload the page
    Then I read "Ben, set a word"

  Scenario: A word's clock waits while I am away, and my best run is marked
    Given each word has 60 seconds
    And the match is a survival run
    When I begin a match
    And I follow "Menu"
    And 600 seconds pass
    And I follow "Resume"
    And I win the next 1 word
    And I lose the word
    And I go to "History"
    Then I read "Personal best: 1 word"
    When I go to "Statistics"
    Then I read "My list · English · Misses allowed 6 · Seconds per word 60"

  Scenario: A match travels in an export
    When I begin a match
    And I win the word
    And I go to "Saved data"
    And I export my rounds to "match.jsonl"
    And I press "Erase everything"
    And I press "Erase"
    Then I read "Everything was erased."
    When I import "match.jsonl"
    Then I read "1 new"
    When I go to "History"
    And I follow "Resume My list"
    Then I read "Score: 6"
