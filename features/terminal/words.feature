Feature: Choosing words

  Scenario: A round keeps to the category and length asked for
    When I run `hangman --category Animals --length 5 --clues` and type "2"
    Then it prints "Topic: animals Clue:"
    And it prints "Word: _____ Misses:"

  Scenario: A beginner gets a picture, also with an evil host
    When I run `hangman --picture-clues --evil --category transport --length 8 --lang en` and type "2, =airplane"
    Then it prints "Clue: ✈️"
    And it prints "You win!"

  Scenario: Picture clues leave a list's other clues hidden
    Given a file "pets.csv":
      """
      word,clue
      cat,🐱 It purrs
      hamster,It runs in a wheel
      """
    When I run `hangman match --words pets.csv --picture-clues --in-order` and type "=cat, , x"
    Then it prints "Clue: 🐱 It purrs"
    And it prints "Word: _______"
    And it never prints "wheel"

  Scenario: British spelling
    When I run `hangman words --lang en-GB --category colours`
    Then it prints "grey"
    And it never prints "gray"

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
        "skipped": [{}, { "text": "1789" }, { "text": "a year" }, { "text": "history" }]
      }
      """
    When I run `hangman --words 'week 3.csv' --lang fr` and type "2, ?, e, t"
    Then it prints "Clue: summer"
    And it prints "You win!"
    And it warns once: "Skipped 1 entry of the list."

  Scenario: Another language's bank
    When I run `hangman words --lang de --length 4`
    Then it prints "Hund"

  Scenario: A list that can be read in two ways says so, and an option settles it
    Given a file "grid.csv":
      """
      cat,dog
      bird,fish
      frog,goat
      """
    When I run `hangman --words grid.csv` and type "3"
    Then it warns once: "The other way is --columns word,word."
    And `hangman words grid.csv --columns word,word --json` gives:
      """
      { "entries": [{}, { "text": "dog", "clue": null }, {}, {}, {}, {}], "doubts": [] }
      """

  Scenario: The full screen shows a doubtful list first, and I choose the other way
    Given a file "grid.csv":
      """
      cat,dog
      bird,fish
      frog,goat
      """
    When I start `hangman --words grid.csv` in a terminal
    Then the screen shows "grid: 3 entries"
    And the screen shows "2. Every column holds"
    When I press "Tab"
    Then the screen shows "grid: 6 entries"
    When I press "Enter"
    Then the screen shows "Welcome to Hangman!"

  Scenario: A kept list outlives its file, with its language
    Given a list "semana.txt" of "niño"
    And I have run `hangman words semana.txt --keep 'Week 3' --lang es`
    And I have deleted "semana.txt"
    When I run `hangman --words 'Week 3'` and type "2, n"
    Then it prints "Word: n___"
    When I start `hangman` in a terminal
    And I press "o"
    And I press "Enter"
    Then the screen shows "Week 3"
    When I press "w"
    And I press "Enter"
    And I press "Esc"
    Then the screen shows "Words from your list: Week 3"
