Feature: The journal
  Every round is saved as it is played, and everything else is derived from that.

  Scenario: Resuming goes on where the round stood, under its own rules
    Given I have run `hangman --word banana --misses 2` and typed "2, a, z"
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
    Then it prints "The word was: cat The coach would have made"

  Scenario: Practice deals a lost word until it is won unaided
    Given I played "cat" with "!"
    When I run `hangman --practice` and type "2, ?, =cat, 2"
    Then it prints "5 more wins to learn this word."
    And it prints "You have just seen the word that is due. Play another one first."
    When I run `hangman --practice` and type "2, =cat, 2"
    Then it prints "You win!"
    And it prints "4 more wins to learn this word."
    And it prints "Nothing to practise now. The next word comes back on"

  Scenario: Erasing asks first
    Given I played "cat" with "!"
    When I run `hangman erase` and type "no"
    Then `hangman stats --json` gives '{ "played": 1 }'
    When I run `hangman erase` and type "yes"
    Then `hangman history --json` gives '[]'
