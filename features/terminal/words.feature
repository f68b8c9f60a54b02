Feature: Choosing words

  Scenario: A seed gives the same words in the same order, whatever has been played
    Given I have run `printf '2\n!\n%.0s' {1..5} > input; hangman --seed x < input > first`
    Then `hangman --seed x < input | cmp first` succeeds
    And `! hangman --seed y < input | cmp first` succeeds

  Scenario: No word comes twice, across runs, until the list is used up
    Given a list "list.txt" of "ant, bee, cow, dog, elk"
    When I run `for run in {1..5}; do printf '2\n!\n' | hangman --words list.txt; done`
    Then the last 5 rounds had different words
    When I run `for run in {1..5}; do printf '2\n!\n' | hangman --words list.txt; done`
    Then the last 5 rounds had different words

  Scenario: A round keeps to the category and length asked for
    When I run `hangman --category Animals --length 5 --clues` and type "2"
    Then it prints "Topic: animals Clue:"
    And it prints "Word: _____ Misses:"

  Scenario: A teacher sees how her spreadsheet is read
    Given a file "week 3.csv":
      """
      Clue;Word;Category
      summer;été;seasons
      a year;1789;history
      """
    Then `hangman words 'week 3.csv' --json` gives:
      """
      {
        "entries": [{ "text": "été", "clue": "summer", "category": "seasons" }],
        "skipped": [{}, { "text": "1789" }]
      }
      """
    When I run `hangman --words 'week 3.csv' --lang fr` and type "2, ?, e, t"
    Then it prints "Clue: summer"
    And it prints "You win!"
    And it warns once: "Skipped 1 entry of the list."

  Scenario: Another language's bank
    When I run `hangman words --lang de --length 4`
    Then it prints "Hund"
