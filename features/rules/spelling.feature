Feature: Spelling a word
  I am told which word it is, and give its letters in order.

  Background:
    Given my list is "friend, banana"
    And its words come in order
    And words are spelt

  Scenario: A letter fills only the next blank, and a wrong one costs a chance once
    Given its clue is "Somebody you like"
    When I start a round
    Then I read "Somebody you like"
    And I read "Spell the word, letter by letter."
    When I guess "f, r, e"
    Then the word shows "fr____"
    And I have 5 chances left
    When I guess "e"
    Then I read "You already guessed 'e'."
    And I have 5 chances left
    And "friend" is kept from me
    When I guess "i, e, n, d"
    Then I win

  @not-in-a-room
  Scenario: Help names the next letter
    Given its clue is "Somebody you like"
    When I start a round
    And I guess "f"
    And I ask for help
    Then I read "The next letter is 'r'."

  Scenario: With no voice, clue or picture, I look at the word and cover it
    When I start a round
    Then I am shown "friend"
    When I guess "f"
    Then I read "Look at the word, and then cover it."
    When I cover the word
    And I guess "f"
    Then the word shows "f_____"
    When I leave and resume
    Then the word shows "f_____"
    And I am not shown "friend"

  Scenario: The word is spoken with its sentence, which I read with a blank
    Given its clue is "My friend is kind."
    And clues show from the start
    And words are spoken, and there is a voice
    When I start a round
    Then I have heard "friend / My friend is kind. / friend" once
    And I read "is kind."
    When I ask to hear it again
    Then I have heard "friend / My friend is kind. / friend" twice
    When I guess "f"
    Then the word shows "f_____"
    And "friend" is kept from me

  Scenario: Without a voice, the clue tells me the word
    Given its clue is "Somebody you like"
    And words are spoken, but there is no voice
    When I start a round
    Then I read "Somebody you like"
    And "friend" is kept from me

  @not-in-a-room
  Scenario: Without a voice I am told so once, and look at each word instead
    Given words are spoken, but there is no voice
    When I begin a match
    Then I read "This device has no voice to say the word."
    And I am shown "friend"
    When I cover the word
    And I answer "friend"
    And I win
    And I go on
    Then I am shown "banana"
    And I cannot read "no voice"

  Scenario: Letters that are shown fill only their own places
    Given its clue is "Somebody you like"
    And the vowels are shown
    When I start a round
    Then the word shows "__ie__"
    When I guess "f, r, n, d"
    Then I win

  @not-in-a-room
  Scenario: A word that I misspelt comes back to be spelt again, even though I won
    Given its clue is "Somebody you like"
    When I start a round
    And I guess "f, r, e, i, e, n, d"
    And I win
    And I practise
    And I guess "d"
    Then the misses are "d"

  @not-in-a-room
  Scenario: A word of my homework that I misspelt is among the missed words
    Given my teacher has shared the list "Week 3" of "friend, cat"
    And the link has its words spelt, in order
    When I open the link
    And I guess "f, r, e, i, e, n, d"
    And I go on
    And I win the next 1 word
    And I play the missed words again
    Then the word shows "______"

  @not-in-a-room
  Scenario: My teacher sees how I misspelt the homework
    Given my teacher has shared the list "Week 3" of "friend, cat"
    And the link has its words spelt, in order
    When I open the link
    And I guess "f, r, e"
    And I answer "freind"
    And I answer "friend"
    And I win
    And I go on
    And I win the next 1 word
    And I hand it in as "Ann"
    And the teacher reads my code
    Then I read "friend 1 1 2 fre…, freind"
