@not-in-a-room
Feature: The menu
  The game opens on three choices, and offers them again after every round.

  Scenario: A welcome
    When I open the game
    Then I read "Welcome to Hangman!"
    And I am offered the menu

  Scenario: Reading how to play, and then playing
    Given the word is "hangman"
    When I open the game
    And I choose "How to play"
    Then I read:
      """
      The goal of the game is to correctly guess a word by suggesting letters. The
      word to guess is represented by a row of dashes which represent each letter of
      the word.
      """
    And I read:
      """
      You need to suggest letters which occur in the word. It gets written into all
      its correct positions. If the suggested letter does not occur in the word, one
      element of a hanged man stick figure is drawn as a tally mark. You must guess
      each letter to make up the whole word before the hangman is fully drawn!
      """
    And I am offered the menu
    When I choose "Start game"
    Then the word shows "_______"

  Scenario: Leaving
    When I open the game
    And I choose "Exit"
    Then I read "Bye!"

  Scenario: A second round starts afresh
    Given the word is "cat"
    When I start a round
    And I guess "z, c, a, t"
    Then I win
    When I choose "Start game"
    Then the word shows "___"
    And there are no misses
    And I have 6 chances left

  Scenario Outline: The menu comes back after <ending>
    Given the word is "cat"
    When I start a round
    And I guess "<guesses>"
    Then I read "<verdict>"
    And I am offered the menu

    Examples:
      | ending    | guesses          | verdict   |
      | a win     | c, a, t          | You win!  |
      | a loss    | b, d, e, f, g, h | You lose! |
      | giving up | !                | You lose! |
