Feature: Choosing words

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
