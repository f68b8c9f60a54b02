Feature: The coach
  It tells me what I did well, and names another letter only when that was clearly better.

  Scenario: A good letter is praised, and a poor one gets a better one
    Given a list "list.txt" of "cat, cot"
    And I have run `hangman --words list.txt` and typed "2, t, z, !"
    When I run `hangman review` and type ", , "
    Then it prints "2 words still fit: cat, cot."
    And it prints "'t' had a chance of 100%. Good choice"
    And it prints "'c' could not miss."
    And it prints "You gave up after 1 miss."

  Scenario: A long remark fits the full screen beside the board
    Given a list "list.txt" of "waterfall, watermill, waterfowl, waterwell, watertail"
    And I have run `hangman --words list.txt --misses 1` and typed "2, z"
    When I start `hangman review` in a terminal
    And I press "End"
    Then the screen shows all of:
      | could not miss | You ran out of chances. | _ _ _ |

  Scenario: The coach knows the theme, as I did
    Given I have run `hangman --category colours --length 3` and typed "2, q, !"
    When I run `hangman review` and type ", "
    Then it prints "In the theme \"colours\""
