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

  Scenario: In a room the host's device speaks, and the players' phones get no word
    Given a server for rooms
    And the host prepares "race" on "otter"
    And the host, whose device has a voice, has the words spelt and spoken
    Then "the host" reads "Only this device says the words."
    When the host opens the room
    And "Ann" joins by the link
    And "the host" presses "Start the game"
    Then I have heard "otter / otter" once
    When "the host" presses "Hear the word"
    Then I have heard "otter / otter" twice
    And "otter" is neither in the page nor read out to a screen reader
    And the screen of "the host" passes axe and fits
    When "Ann" taps the key "o"
    And "Ann" taps the key "t"
    And "Ann" taps the key "t"
    Then "Ann" sees the word "5 letters: o, t, t, blank, blank"
    And "otter" is neither in the page nor read out to a screen reader
