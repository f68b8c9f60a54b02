Feature: Handing in is one button

  Background:
    Given my list is "ox, cat, frog, horse"

  Scenario: Two pupils share a tablet, and one hands in while it is offline
    Given the host is "hangman serve"
    And I set my list as homework
    And I read "Results go to this homework's box"
    When a pupil opens that link on a tablet
    And I press "Start"
    Then I read "Type your name first"
    When I start as "Ann"
    And I win the next 1 word
    And I reload the page
    Then I read "Word 2 of 4"
    When I press "Not Ann?"
    And I start as "Ben"
    Then I read "Word 1 of 4"
    When I lose the word
    And I press "End the match"
    And I press "End it"
    Then I read "You won 0 of 4 words. You stopped after 1 of 4."
    And I cannot read "Review"
    And I cannot read "Start game"
    When I press "Play the missed words again"
    And I press "Your earlier result is still to be handed in"
    And I read "The result of Ben"
    And the tablet loses its network
    And I press "Hand in"
    Then I read "Your result has not arrived yet."
    When the tablet is put away, and opens the link again with a network
    And I start as "ben"
    Then I read "Your result has arrived."
    When I press "Not Ben?"
    And I press "Go on as Ann (1 of 4)"
    And I win the next 1 word
    And I leave for the menu
    And I follow "Resume"
    Then I read "Who is playing?"
    And I cannot read "Word 3 of 4"
    When I press "Go on as Ann (2 of 4)"
    Then I read "Word 3 of 4"
    When I reload the page
    And I win the next 2 words
    And I press "Hand in"
    Then I read "Your result has arrived."
    When I press "Correct my name"
    And I type "Anna" into "Your name"
    And I press "Hand in"
    Then I read "The result of Anna Handed in."
    When the teacher opens the class report
    Then I read "Anna 4/4"
    And I read "1 of 4 played"
    And I cannot read "Remarks"
    When I reload the page
    Then I read "2 players"

  Scenario: A box takes results from a file and from a terminal
    Given the host is "hangman serve"
    And I set my list as homework
    And I press "Save as a file" and get the file "My list.html"
    And "Cem" plays that link in a terminal, and opens the link that it prints
    And I press "Hand in"
    And I read "Your result has arrived."
    When a pupil opens the file "My list.html" with a network
    And I start as "Ann"
    And I win the next 4 words
    And I press "Hand in"
    Then I read "Your result has arrived."
    When the teacher opens the class report
    Then I read "Ann 4/4"
    And I read "Cem 0/4"

  Scenario: The teacher's form opens with the result filled in
    Given I set my list as homework
    And I unfold "Use a form or a mail address"
    When I give the address "http://forms.example/f?answer=RESULT"
    Then I read "is neither a link that starts with https://"
    When I give the address "https://forms.example/f?answer=RESULT"
    Then I read "Hand in opens your form at forms.example."
    When a pupil opens that link on a tablet
    And I start as "Ann"
    And I win the next 4 words
    Then I read "This opens a form at forms.example"
    And Hand in leads to "https://forms.example/f?answer=" and the result of "Ann"
