Feature: Small screens and large type

  Scenario Outline: A long saying and its clue on a phone held sideways
    Given my screen is a phone's, <size>
    And its clue is "What you already have is better than something more that you may never get"
    When I open a challenge to guess "a bird in the hand is worth two in the bush"
    And I ask for help
    Then I read "you may never get"
    And the top bar is on the page
    And the picture, the word and every key show without scrolling

    Examples:
      | size       |
      | 568 by 320 |
      | 667 by 331 |

  Scenario Outline: The menu's links share their rows evenly
    Given my screen is a phone's, 320 by 568
    And the host offers rooms
    When I open the address "?ui=<language>"
    Then none of the menu's 4 links stands alone in its row

    Examples:
      | language |
      | de       |
      | ru       |

  Scenario: No screen is wider than the phone, or starts above it
    Given my screen is a phone's, 375 by 667
    Then all of every screen can be reached by scrolling down, at:
      | width | height | font |
      | 320   | 568    | 16   |
      | 375   | 667    | 24   |
      | 375   | 667    | 32   |

  Scenario: Nor on a phone held sideways
    Given my screen is a phone's, 568 by 320
    Then all of every screen can be reached by scrolling down, at:
      | width | height | font |
      | 568   | 320    | 16   |

  Scenario: Sideways with a large font, the word and the keys stay in view together
    Given my screen is a phone's, 667 by 375
    And its clue is "A grey animal with a trunk and big ears"
    When I open a challenge to guess "elephant"
    And I guess "e, z"
    And I ask for help
    Then "the word, the keys" show together, sideways and with any font
    When I go to "The computer guesses"
    And I type "8" into "How many letters?"
    And I press "Start guessing"
    And I press "No, there is none"
    Then I read "5 chances left"
    And "the question, my word, the answers" show together, sideways and with any font

  Scenario: Statistics breaks no label in mid-word, in any language
    Given my screen is a phone's, 320 by 568
    And I have won "cat"
    When I go to "Statistics"
    Then I read "Team games and duels are left out."
    And no label of the statistics is broken in mid-word, in any language
