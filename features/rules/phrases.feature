Feature: Phrases
  Only letters are hidden.

  Scenario: Spaces show from the start, and need no guess
    Given the word is "ice cream"
    When I start a round
    Then the word shows "___ _____"
    When I guess "i, c, e, r, a, m"
    Then I win

  Scenario: So do signs
    Given the word is "it's an x-ray!"
    When I start a round
    Then the word shows "__'_ __ _-___!"

  Scenario: Markup stays text
    Given the word is "<b>hi</b>"
    And its clue is "<img src=x onerror=alert(1)> {red-fg}pet{/}"
    When I start a round
    And I ask for help
    Then I read "<img src=x onerror=alert(1)> {red-fg}pet{/}"
    When I give up
    Then I lose, and learn that the word was "<b>hi</b>"
