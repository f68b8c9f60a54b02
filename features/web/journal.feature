Feature: What the saved rounds give

  Scenario: Statistics and history
    Given I have lost "dog"
    And I have won "cat"
    And I have won "emu" with help
    And I open a challenge to guess "otter"
    And I guess "t"
    Then the word shows "_tt__"
    When I go to "Statistics"
    Then the figures are:
      | Played      | 3 |
      | Won         | 2 |
      | Streak      | 2 |
      | Best streak | 2 |
      | Helped wins | 1 |
      | Unfinished  | 1 |
    And the chart "Misses per win" has the bar "0 misses 2 wins"
    When I follow "History"
    Then the history is "_tt__, emu, cat, dog"
    And I cannot read "otter"
    When I follow "Resume _tt__"
    Then I have 6 chances left

  Scenario: A review steps forward and back, with the coach
    Given my list is "cat, cot"
    When I start a round
    And I guess "z, c"
    And I give up
    And I follow "Review"
    Then the word shows "___"
    And I read "2 words still fit: cat, cot."
    When I press "Next step"
    Then the misses are "z"
    And I read "'c' could not miss."
    When I use the keys "ArrowRight"
    Then the word shows "c__"
    When I use the keys "End"
    Then I read "The coach would have made"
    When I use the keys "Home"
    Then there are no misses

  Scenario: Next word goes on practising, until nothing is due
    Given I have lost "badger"
    And I have lost "otter"
    When I visit the site
    And I follow "2 words to practise"
    And I give up
    Then I lose, and learn that the word was "badger"
    And I read "5 more wins to learn this word."
    When I press "Next word"
    Then the word shows "_____"
    When I answer "otter"
    And I press "Next word"
    Then the word shows "______"
    When I answer "badger"
    Then I read "4 more wins to learn this word."
    When I press "Next word"
    Then I read "Nothing to practise now."

  Scenario: No word comes twice, from visit to visit, until the list is used up
    Given my list is "ant, bee, cat, dog, emu"
    When I open the game
    Then 5 rounds, each on a new visit, have 5 different words

  Scenario: Rounds go to the terminal app, and come back longer
    Given I have won "cat"
    And I open a challenge to guess "otter"
    And I guess "t"
    Then the word shows "_tt__"
    When I go to "Saved data"
    And I export my rounds to "web.jsonl"
    And in the terminal I run "import web.jsonl"
    And in the terminal I run "resume" and type "o, e, r"
    Then the terminal says "You win!"
    When in the terminal I run "--word dog" and type "2, !"
    And in the terminal I run "export terminal.jsonl"
    And I import "terminal.jsonl"
    Then I read "1 new, 1 extended, 1 already here."
    When I import "terminal.jsonl"
    Then I read "0 new, 0 extended, 3 already here."
    When I go to "History"
    Then the history is "dog, otter, cat"

  Scenario: A wrong file changes nothing, and a long one shows its progress
    Given an export "many.jsonl" of 300 rounds
    And a copy "cut.jsonl" of "many.jsonl" that is cut short
    And a file "notes.txt" that holds "milk, eggs"
    And a file "huge.jsonl" of 257 MB
    When I go to "Saved data"
    And I import "notes.txt"
    Then I read "The file is not a Hangman export."
    When I import "cut.jsonl"
    Then I read "The file is cut short"
    When I import "huge.jsonl"
    Then I read "huge.jsonl is larger than 256 MB."
    When I import "many.jsonl"
    Then I read "300 new, 0 extended, 0 already here."
    And I was shown the progress
    When I have won "cat"
    And I close the tab and come back
    And I go to "Statistics"
    Then the figures are:
      | Played | 301 |
      | Won    | 1   |
