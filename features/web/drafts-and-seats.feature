Feature: An update keeps what I had begun

  Scenario: The drafts of version 1 open whole
    Given my tab holds the drafts and seats that version 1 saved
    When I go to "Your word lists"
    And I press "Preview"
    Then I read "2 words taken"
    And "Name of the list" holds "Semaine 1"
    And "Language" holds "fr"
    When I go to "Challenge"
    Then "Misses allowed" holds "9"

  Scenario: The seats of version 1 are offered
    Given a server for rooms
    And my tab holds the drafts and seats that version 1 saved
    When I come to the server to join a room
    Then I read "Return to room SJPTNL as Ann"
    And I read "Return to room SJPTNL as the host"

  Scenario: A room that I was setting up in version 1 keeps its rules
    Given a server for rooms
    And my tab holds the drafts and seats that version 1 saved
    When I come to the server to host a room
    Then "How many words" holds "4"
    And "Seconds per word" holds "45"
