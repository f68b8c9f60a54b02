Feature: The journal
  Every round is saved as it is played, and everything else is derived from that.

  Scenario: Resuming goes on where the round stood, under its own rules
    Given I have run `printf '2\na\nz\n' | hangman --word banana --misses 2`
    When I run `hangman resume --misses 9` and type "q"
    Then it prints "Word: _a_a_a Misses: z Guess:"
    And it prints "You lose!"

  Scenario: Starting another round leaves the old one resumable, and its word secret
    Given I played "banana" with "a"
    And I played "cat" with "z, c, a, t"
    Then `hangman history --json` gives:
      """
      [
        { "outcome": "won", "word": "cat", "guesses": ["z", "c", "a", "t"] },
        { "outcome": "unfinished", "word": null, "guesses": ["a"] }
      ]
      """
    When I run `hangman history`
    Then it never prints "banana"
    When I run `hangman resume` and type "b, n"
    Then it prints "You win!"
    When I run `hangman resume`
    Then it prints "There is no unfinished round to resume."

  Scenario: Statistics
    Given I played "a" with "a"
    And I played "b" with "z, ?, b"
    And I played "c" with "!"
    And I played "d" with "d"
    And I played "e" with "z"
    Then `hangman stats --json` gives:
      """
      {
        "played": 4, "won": 3, "lost": 1, "unfinished": 1, "streak": 1, "bestStreak": 2,
        "helpedWins": 1, "missesPerWin": [2, 1]
      }
      """
    When I run `hangman stats`
    Then it prints "0 ██████████████████████████ 2 1 █████████████············· 1"

  Scenario: Reviewing, forward and back
    Given I played "cat" with "a, z, c, t"
    When I run `hangman review` and type ", , b, q"
    Then it prints "Step 1 of 4: Yes, 'a' appears once." 2 times
    And it never prints "Step 3"
    When I run `hangman review`
    Then it prints "The word was: cat The solver would have made"

  Scenario: Practice deals a lost word until it is won unaided
    Given I played "cat" with "!"
    When I run `hangman --practice` and type "2, ?, =cat, 2, =cat, 2"
    Then it prints "You win!" 2 times
    And it prints "Nothing to practise now. The next word comes back on"

  Scenario: Playing without saving
    When I run `hangman --no-save --word cat` and type "2, !"
    Then `test ! -e home` succeeds

  Scenario: Erasing asks first
    Given I played "cat" with "!"
    When I run `hangman erase` and type "no"
    Then `hangman stats --json` gives '{ "played": 1 }'
    When I run `hangman erase` and type "yes"
    Then `hangman history --json` gives '[]'

  Rule: Rounds move between machines

    Scenario: Importing twice changes nothing, and a longer copy extends the shorter
      Given I played "cat" with "c"
      And I have run `hangman export short; printf 'a\nt\n' | hangman resume; hangman export > long`
      And the variable HANGMAN_HOME is "elsewhere"
      When I run `hangman import short; hangman import long; hangman import long; hangman import short`
      Then it prints:
        """
        Rounds imported: 1 new, 0 extended, 0 already here.
        Rounds imported: 0 new, 1 extended, 0 already here.
        Rounds imported: 0 new, 0 extended, 1 already here.
        Rounds imported: 0 new, 0 extended, 1 already here.
        """
      And `hangman export | cmp long` succeeds

    Scenario Outline: With --no-save, <command> is refused and my backup stays
      Given I played "cat" with "!"
      And I have run `hangman export backup`
      When I run `hangman <command> --no-save`
      Then it refuses in one line: "--no-save cannot be used with"
      And `hangman export | cmp backup` succeeds

      Examples:
        | command       |
        | export backup |
        | import backup |
        | erase --yes   |

    Scenario Outline: A wrong file changes nothing
      Given I played "cat" with "!"
      And I played "dog" with "!"
      And I have run `hangman export good && <damage> good > bad`
      And the variable HANGMAN_HOME is "elsewhere"
      When I run `hangman import bad`
      Then it refuses in one line: "<cause>"
      And `test ! -e elsewhere` succeeds

      Examples:
        | damage                         | cause                   |
        | head -n 2                      | cut short               |
        | head -c -9                     | cut short or damaged    |
        | tail -n 2                      | not a Hangman export    |
        | sed '3s,"id":",&../../,'       | invalid id              |
        | sed '3s,Misses":6,Misses":0,'  | could not have happened |

    Scenario: A good file is not blamed when there is no place to save it
      Given I played "cat" with "!"
      And I have run `hangman export good`
      And the variable HANGMAN_HOME is "/dev/null/home"
      When I run `hangman import good`
      Then it refuses in one line: "hangman: /dev/null/home: Part of the path is a file"

  Rule: Nothing is ever lost

    Scenario: kill -9 at any moment
      When 10 games are killed at different moments
      Then every guess that was shown is still there

    Scenario: Eight processes at once
      When 8 processes each win 5 rounds at once
      Then `hangman stats --json` gives '{ "played": 40, "won": 40, "unfinished": 0 }'

    Scenario: Two processes on the same round
      Given I have run `printf '2\n' | hangman --word z --misses 26`
      When two processes resume it, and guess "a, b, c, d, e, f, g" and "n, m, l, k, j, i, h, a" at once
      Then there is one round, with each of "a, b, c, d, e, f, g, h, i, j, k, l, m, n" once

    Scenario: A torn last write
      Given I played "cat" with "c, z"
      And the newest round's file ends in half a record
      When I run `hangman resume` and type "a, t"
      Then `hangman history --json` gives '[{ "outcome": "won", "guesses": ["c", "z", "a", "t"] }]'

    Scenario: A cache changes no result, also when rounds come and go around it
      Given I have run `printf '2\ne\n?\n!\n%.0s' {1..20} | hangman; hangman stats`
      And I have run `echo ! | hangman daily; rm "$(ls home/rounds/* | sed -n 5p)"`
      Then `hangman history --json > warm; rm -r home/cache; hangman history --json | cmp warm` succeeds

    Scenario: A torn cache, and a round that changed after it was cached
      Given I have run `printf '2\n!\n%.0s' {1..20} | hangman; printf '2\n' | hangman; hangman stats`
      When I run `hangman resume` and type "!"
      Then `hangman stats --json` gives '{ "lost": 21, "unfinished": 0 }'
      Given every cache is cut in half
      When I run `hangman` and type "2, !"
      Then `hangman stats --json` gives '{ "lost": 22, "unfinished": 0 }'

    Scenario Outline: A round that <fault> is reported and left alone
      Given I played "dog" with "d"
      And I played "cat" with "c, z"
      And in the newest round's file '<before>' became '<after>'
      When I run `hangman resume` and type "o, g"
      Then it warns once: "<report>"
      And `hangman history --json` gives '[{ "word": "dog" }]'
      And that file is as it was

      Examples:
        | fault          | before   | after    | report                           |
        | is impossible  | "z"      | "c"      | record 3 could not have happened |
        | has a gap      | "seq":1, | garbage  | record 2 is missing              |
        | is from later  | "v":1    | "v":2    | saved by a newer version         |

    Scenario: A read-only folder
      When I play "cat" with "2, c, a, t, 2, !" while the folder is read-only
      Then it prints "You win!"
      And it warns once: "Not saving"

    Scenario Outline: No place to save
      When I run `<obstacle> hangman --word cat` and type "2, c, a, t, 2, !"
      Then it prints "You win!"
      And it warns once: "Not saving"

      Examples:
        | obstacle                     |
        | ulimit -f 0;                 |
        | touch home;                  |
        | HANGMAN_HOME=/proc/none/home |
