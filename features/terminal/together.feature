Feature: Playing together

  Rule: The daily puzzle is one word and one try a day

    Scenario: Coming back resumes it, and then shows the result
      When I run `hangman daily --date 2026-03-29` and type "q"
      And I run `hangman daily --date 2026-03-29` and type "q, !"
      Then it prints "You already guessed 'q'."
      When I run `hangman daily --date 2026-03-29`
      Then it prints "Hangman 2026-03-29 ❌ Lost: 1/6 misses"
      And it never prints "Guess:"
      And `hangman stats --json` gives '{ "played": 1 }'

    Scenario: A date has the same word in every time zone
      Given I have run `echo ! | TZ=Pacific/Kiritimati hangman daily --no-save --date 2026-10-25 > east`
      Then `echo ! | TZ=America/Adak hangman daily --no-save --date 2026-10-25 | cmp east` succeeds

    Scenario Outline: Today is the player's own date
      Given the variable TZ is "<zone>"
      Then `before=$(date +%F); echo ! | hangman daily > out; grep -e $before -e $(date +%F) out` succeeds

      Examples:
        | zone               |
        | Pacific/Kiritimati |
        | Pacific/Pago_Pago  |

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
