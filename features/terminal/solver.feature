Feature: The solver

  Background:
    Given a list "list.txt" of "cat, cab, can, man, dog"

  Scenario: Advice that is not the likeliest letter says why
    When I run `hangman solve _a___a_ --missed bcd`
    Then it prints "is not the likeliest letter, but it leads to the most wins."

  Scenario: The computer guesses my word, though I slip and give an impossible answer
    Given a list "list.txt" of "moon"
    When I run `hangman guess --words list.txt` and type "4, 1, undo, 9, 2 3, 2, 1, 4"
    Then it prints "There is no position 9"
    And it prints "Position 2 already holds"
    And it prints "I win!"

  Scenario: It carries on when my word is not in its list
    When I run `hangman guess --words list.txt --misses 3` and type "9, no, no, no"
    Then it prints "No word that I know fits"
    And it prints "You win! I am stumped."

  Scenario: An evil round resumes without its list, and the host is still evil
    Given a list "list.txt" of "cat, bat, hat"
    And I have run `hangman --evil --words list.txt` and typed "2, a, t, b"
    And I have deleted "list.txt"
    When I run `hangman resume` and type "c, h"
    Then it prints "Word: hat Misses: b, c"
    When I run `hangman review`
    Then it prints "3 words still fit"

  Scenario: The computer's guessing goes on after I leave
    When I run `hangman guess` and type "5, no, no"
    And I run `hangman resume` and type "undo"
    Then it prints "(2/6)"
    And it prints "(1/6)"
