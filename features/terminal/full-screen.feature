Feature: The full screen

  Scenario Outline: The synopsis' keystrokes give the synopsis' outcome
    When I start `hangman --word hangman` in a terminal
    And I type the samples' keystrokes "<sample>" all at once
    Then the screen shows "<outcome>"
    When I press "3"
    Then the game ends with 0, and the terminal is as it was
    And the screen shows "Bye!"

    Examples:
      | sample       | outcome                       |
      | classic-win  | You win!                      |
      | classic-lose | The correct word was: hangman |

  Scenario Outline: The whole board fits <columns> by <rows>, and needs no colour
    Given my terminal is <columns> by <rows>
    And the variable NO_COLOR is "1"
    When I start `hangman --word hangman` in a terminal
    And I press "2, a, z"
    Then the screen shows all of:
      | ___________ | _ a _ _ _ a _ | Misses: z | 5 chances left |
      | [a]         | -z-           | no 'z'    | ! give up      |
    And the terminal was sent no colour

    Examples:
      | columns | rows |
      | 80      | 24   |
      | 40      | 16   |

  Scenario: A resize wraps a phrase between its words, and the round goes on
    When I start `hangman --word 'look before you leap'` in a terminal
    And I press "2, o"
    And I resize the terminal to 5 by 2
    And I resize the terminal to 40 by 16
    And I press "e"
    Then the screen shows all of:
      | Word:   _ o o _   _ e _ o _ e   _ o _ |
      | _ e _ _                               |

  Scenario: A teacher sets homework from the menu, and it plays by those rules
    Given a list "pets.txt" of "cat, dog"
    When I start `hangman` in a terminal
    Then the screen shows "t for teachers"
    When I press "t, Down, Enter, Down, Enter"
    And I type "pets.txt" and Enter
    And I press "End, Enter, Down, Enter, Down, Enter, Esc"
    Then the screen shows "Make the code"
    When I press "M, Enter"
    Then the screen shows "Send this code to your pupils"
    When I play the code on the screen
    Then the screen shows all of:
      | pets | 2 words | 10 seconds | no advice |

  Scenario: A teacher sets a theme as spelling homework, and nobody hangs
    When I start `hangman` in a terminal
    And I press "t, Down, Enter, C, Enter, b, Enter, End, Up, Enter, S, Enter"
    Then the screen shows all of:
      | birds | Spelling | no voice for this language |
    When I press "M, Enter"
    Then the screen shows "Send this code to your pupils"
    When I play the code on the screen
    Then the screen shows all of:
      | birds | 10 words | Clues show from the start | no advice |
    When I press "Space, !"
    Then the screen shows "Not this time."
    When I press "Esc, 1"
    Then the screen shows "before your chances run out"
    And the terminal was never sent "hanged"

  Scenario: Two teams play a theme within three presses
    When I start `hangman` in a terminal
    And I press "w, b, Enter"
    Then the screen shows all of:
      | birds | Word 1 of 10 | Team 1 to guess |

  Scenario: On a small terminal the computer's question does without the picture
    Given my terminal is 40 by 16
    When I start `hangman guess` in a terminal
    And I type "6 7" and Enter
    Then the screen shows "The computer guesses ── _ _ _ _ _ _"

  Scenario: Leaving a round, resuming it, and reviewing it with the coach
    When I start `hangman --word cat` in a terminal
    And I press "2, a, Esc"
    Then the screen shows "Welcome to Hangman!"
    When I press "r"
    Then the screen shows "Word: _ a _"
    When I press "c, t, Tab, Right, Right, Left"
    Then the screen shows all of:
      | step 1 of 3 | _ a _ | had a chance of |
    When I press "End"
    Then the screen shows "The coach would have made"

  Scenario: Setting a challenge leaves its code in the terminal
    When I start `hangman` in a terminal
    And I press "c, Down, Enter"
    And I type "walrus" and Enter
    And I type "It has tusks" and Enter
    Then the screen shows "Send this code to a friend"
    When I press "Esc"
    Then the screen shows "> Set a word for a friend"
    When I press "Esc"
    Then the screen shows "Welcome to Hangman!"
    When I press "3"
    Then the screen shows "Your challenge: hangman --code"
    And the terminal was never sent "walrus"

  Scenario: The computer guesses my word
    When I start `hangman` in a terminal
    And I press "g"
    And I type "1" and Enter
    Then the screen shows "Is there a letter"
    When I type "1" and Enter
    Then the screen shows "I win!"

  Scenario: Statistics, history and practice are on keys
    Given I played "dog" with "!"
    And I played "cat" with "z, c, a, t"
    When I start `hangman` in a terminal
    And I press "s"
    Then the screen shows "Won 1 (50%)"
    And the screen shows "Misses per win"
    When I press "Esc, h"
    Then the screen shows "> cat 1/6 won"
    When I press "Esc, p, d, o, g"
    Then the screen shows all of:
      | Practice | You win! | 4 more wins to learn this word. |

  Scenario: The menu says what is waiting, and a result what it adds up to
    Given I played "dog" with "!"
    And I played "cat" with "c, a, t"
    When I start `hangman --word ox` in a terminal
    Then the screen shows "Today's puzzle is waiting · 1 word to practise"
    When I press "2, o, x"
    Then the screen shows "Streak: 2 · A new best!"
    When I press "2, o, Esc"
    Then the screen shows "A round to resume"
    When I press "d, !"
    Then the screen shows "There is no second try."
    When I press "Esc"
    Then the screen shows "Guess:"
    When I press "!, y, Enter"
    Then the screen shows "You lose!"
    When I press "Esc"
    Then the screen shows "Today's puzzle is done · 2 words to practise"

  Scenario: The menu and the computer's guessing say when my own list is in use
    Given a list "pets.txt" of "cat, dog"
    When I start `hangman --words pets.txt` in a terminal
    Then the screen shows "Words from your list: pets"
    When I press "g"
    Then the screen shows "For a phrase, give each: 3 5. Words from your list: pets"

  Scenario: The finished word shows as it was written
    When I start `hangman --lang de --word 'der Hund'` in a terminal
    And I press "2, h"
    Then the screen shows "_ _ _ h _ _ _"
    When I type "=der hund" and Enter
    Then the screen shows "d e r H u n d"

  Scenario: A word that runs from right to left plays in line mode, and the full screen says so
    When I start `hangman --lang he --word שלום` in a terminal
    And I press "2"
    Then the screen shows "cannot lay out a word that runs from right to left"
    When I run `hangman resume` and type "מ, ש, ל, ו"
    Then it prints "You win!"

  Scenario: Each language has its own daily puzzle, with its own streak
    When I run `hangman daily --edition de --date 2026-03-14` and type "!"
    Then it prints "Hangman DE 2026-03-14"
    When I run `hangman daily --date 2026-03-14`
    Then it never prints "You lose!"
    And `hangman stats --json` gives '{ "lost": 1, "editions": { "de": { "streak": 0 } } }'

  Scenario Outline: Playing with the mouse alone at <columns> by <rows>
    Given my terminal is <columns> by <rows>
    When I start `hangman --word jq` in a terminal
    And I click "options"
    And I click "Misses"
    And I click "3"
    Then the screen shows "Misses allowed 3"
    When I click "Esc"
    And I click "Start game"
    And I click " z"
    Then the screen shows "2 chances left"
    When I click " j"
    And I click " q"
    Then the screen shows "You win!"
    When I click "Exit"
    Then the game ends with 0, and the terminal is as it was

    Examples:
      | columns | rows |
      | 40      | 16   |
      | 120     | 40   |

  Scenario: A large terminal gets a large picture and large keys
    Given my terminal is 120 by 40
    When I start `hangman --word hangman` in a terminal
    And I press "2, a, z"
    Then the screen shows all of:
      | │ o o │ | │ b │ │ c │ | [a] | -z- | _ a _ _ _ a _ |
    When I resize the terminal to 80 by 24
    Then the screen shows "___________"

  Scenario: A sentence pasted by mistake costs nothing, and can be the answer
    When I start `hangman --word 'look before you leap'` in a terminal
    And I press "2"
    And I paste "quick jump"
    Then the screen shows all of:
      | Pasted text is not played | 6 chances left |
    When I press "="
    And I paste "look before you leap"
    And I press "Enter"
    Then the screen shows "You win!"

  Scenario: My options are still there tomorrow, but not in line mode
    When I start `hangman --art flower` in a terminal
    And I press "o, M, Enter, Down, Enter, Esc"
    Then the screen shows "Welcome to Hangman!"
    When I press "3"
    And I start `hangman` in a terminal
    And I press "o"
    Then the screen shows "Misses allowed 7 Picture gallows"
    When I start `hangman --misses 2` in a terminal
    And I press "2"
    Then the screen shows "2 chances left"
    When I run `hangman --word cat` and type "2, b, d, e, f, g, h"
    Then it prints "You lose!"
