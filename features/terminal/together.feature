Feature: Playing together

  Rule: A challenge keeps its word secret

    Scenario: The word is hidden as it is typed
      When I start `hangman challenge` in a terminal
      And I type "walrus" and Enter
      Then the game ends with 0, and the terminal is as it was
      And the terminal was never sent "walrus"

  Rule: In a duel, two players take turns

    Scenario: The score runs, and the owner's statistics do not
      When I run `hangman duel` and type "cat, c, a, t, 123, dog, !, walrus, a"
      Then it prints "Player 2, set a word"
      And it prints "Score: Player 1 has 0, Player 2 has 2"
      And it never prints "walrus"
      And `hangman stats --json` gives '{ "played": 0, "unfinished": 0 }'

    Scenario Outline: The word never reaches the terminal
      When I start `hangman duel <options>` in a terminal
      Then the screen shows "set a word"
      When I press "ж, ж, ж, Backspace, Enter"
      Then the screen shows "<blanks> Misses:"
      And the terminal was never sent "жж"

      Examples:
        | options | blanks    |
        |         | Word: _ _ |
        | --plain | Word: __  |
