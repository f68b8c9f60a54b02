Feature: The site as "hangman serve" sends it

  Scenario: Somebody who kept the static site follows a room's link
    Given my browser keeps sites for offline use
    And I visit the site that "hangman web" serves
    And the site has been kept
    When "hangman serve" takes its place, and I open a room's link
    Then I read "Your name"

  Scenario: Its security headers let it work in a sandboxed frame
    Given the host is "hangman serve"
    And a reader opens a blog that embeds the word "otter" with the sandbox "allow-scripts"
    When in frame 1 I press "Get advice"
    Then frame 1 says "likely to be in the word"
