Feature: The browser's voices
  A word is spoken only by a voice of its language that runs on the device.

  Background:
    Given my list is "friend, banana"
    And its words come in order
    And words are spelt

  Scenario: Voices that are far away, foreign or late
    Given words are spoken, but there is no voice
    When I start a round
    And the browser finds the voices "Cloud en-US online, Amélie fr-FR"
    Then I am shown "friend"
    And nothing has been spoken
    When I cover the word
    Then "friend" is neither in the page nor read out to a screen reader
    When the browser finds the voices "Cloud en-US online, Amélie fr-FR, Ann en_GB"
    And I press "Hear the word"
    Then "Ann" has spoken, and no other voice
    When I guess "f, r, e"
    Then the misses are "e"
    And "friend" is neither in the page nor read out to a screen reader

  Scenario: A teacher is told beforehand what pupils without a voice will get
    When I open the game
    And I go to set my list as homework, and have it spoken
    Then I read "Pupils whose device has no voice for this language do not hear the words."
    And I read "They see each word first, and cover it before they spell it."
