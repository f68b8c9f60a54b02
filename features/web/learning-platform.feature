Feature: Homework in a learning platform

  Background:
    Given my list is "ox, café, ice cream"
    And I have packed it for a learning platform

  Scenario: A pupil goes on from another device, and the mark reaches the gradebook
    When "Lovelace, Ada" opens the lesson
    And I press "Start"
    And I win the word
    And I go on
    And I guess "z"
    And the platform has been given that guess
    And "Babbage, Ben" opens the lesson
    Then I read "3 words"
    When "Lovelace, Ada" opens the lesson on another device
    Then I read "Word 2 of 3"
    And the misses are "z"
    When I lose the word
    And I go on
    And I win the word
    And I go on
    Then I read "Your result has gone to your teacher."
    And I am not offered "Hand in"
    When I press "Play the missed words again"
    And I read "My earlier result"
    And I win the word
    And I go on
    And I follow "Back to my result"
    And I leave the lesson, which tells the platform
    And "Lovelace, Ada" opens the lesson
    Then I read "Your result has gone to your teacher."
    And the gradebook has "Lovelace, Ada" as "completed" with 66.67, and the words "correct, wrong, correct"
    And the gradebook has "Babbage, Ben" as "incomplete" with no mark
    And no call to the platform was in error

  Scenario: The platform stops answering, and the pupil hands in a code
    When "Lovelace, Ada" opens the lesson
    And I press "Start"
    And the platform stops answering
    And I win the word
    Then I read "The learning platform is not keeping your work."
    When I go on
    And I win the next 2 words
    And I hand it in as "Ada Lovelace"
    Then there is a QR code
