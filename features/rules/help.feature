Feature: Asking for help
  Help is free: first the clue, then the solver's advice.

  Scenario: The clue waits until it is asked for
    Given the word is "otter"
    And its clue is "It floats on its back"
    When I start a round
    Then "It floats on its back" is kept from me
    When I ask for help
    Then I read "It floats on its back"
    And I have 6 chances left

  Scenario: Clues can show from the start
    Given the word is "otter"
    And its clue is "It floats on its back"
    And clues show from the start
    When I start a round
    Then I read "It floats on its back"
    And "otter" is kept from me

  Scenario: A clue may be a picture
    Given the word is "teacher"
    And its clue is "👩‍🏫"
    When I start a round
    Then "👩‍🏫" is kept from me
    When I ask for help
    Then I read "👩‍🏫"

  Scenario: A sentence has a blank for its word
    Given the word is "otter"
    And its clue is "Otters swim, and this otter floats"
    And clues show from the start
    When I start a round
    Then I read "___s swim, and this ___ floats"
    And "otter" is kept from me
    When I answer "otter"
    Then I win

  @not-in-a-room
  Scenario: After the clue comes advice
    Given the word is "otter"
    And its clue is "It floats on its back"
    When I start a round
    And I ask for help
    Then I read "It floats on its back"
    When I ask for help
    Then I read "likely to be in the word"
    And I have 6 chances left

  @not-in-a-room
  Scenario: Without a clue, the solver names the best letter and its odds
    Given my list is "bat, cab, van, jam"
    When I start a round
    And I ask for help
    Then I read "Try 'a': 100% likely to be in the word."
    And the word shows "___"
