Feature: Rooms from a terminal

  Scenario: A host and a pupil play in line mode
    When Kim runs "hangman host --word otter"
    And Ann runs "hangman join CODE --name Ann"
    Then Ann's terminal shows "You are in, Ann."
    And Kim's terminal shows "1 player: Ann"
    When Kim enters "start"
    Then Ann's terminal shows "Word 1 of 1"
    When Ann enters "z, z"
    Then Ann's terminal shows "You already guessed 'z'."
    And Kim's terminal does not show "otter"
    When Ann enters "=otter"
    Then Ann's terminal shows "You win!"
    And Kim's terminal shows 'The word was "otter".'
    And Kim's terminal shows "1 Ann 5"
    When Kim enters "end"
    Then Ann's terminal shows "The host has closed the room."
    And Ann's command exits with 0
    And Kim's command exits with 0

  Scenario: A bot follows a link, and the same commands return to the same seats
    When Kim runs "hangman host --word otter"
    And Ann runs "hangman join LINK --name Ann --json"
    And Kim enters "start"
    Then Ann's last object has "round.pattern" "_____"
    When Ann enters "t"
    Then Ann's last object has "round.pattern" "_tt__"
    When Ann runs the same command again
    Then Ann's last object has "round.pattern" "_tt__"
    And Ann's last object has "room.name" "Ann"
    When Kim runs the same command again
    And Kim enters "skip"
    Then Ann's last object has "room.state" "finished"
    And Ann's last object has "round.word" "otter"

  Scenario: A duel's word is not shown as it is set
    When Kim runs "hangman host --mode duel --name Kim"
    And Ann runs "hangman join CODE --name Ann"
    And Kim enters "start"
    Then Kim's terminal shows "Set a word for the others."
    When Kim enters "otter"
    Then Kim's terminal shows "Ann is guessing your word."
    And Kim's terminal does not show "otter"

  Scenario: A host's duel word may look like an order
    When Kim runs "hangman host --mode duel --name Kim"
    And Ann runs "hangman join CODE --name Ann"
    And Kim enters "start, move"
    Then Kim's terminal shows "Ann is guessing your word."

  Scenario: A removed pupil is told so
    When Kim runs "hangman host"
    And Ann runs "hangman join CODE --name Ann"
    And Kim enters "remove Ann"
    Then Ann's command is refused with "The host has removed you from the room."

  Scenario: Whoever gets no seat is told why
    When Kim runs "hangman host"
    And Ann runs "hangman join CODE --name Ann"
    And Ben runs "hangman join CODE --name ann"
    Then Ben's command is refused with 'The name "ann" is taken.'
    When Ben runs "hangman join AAAAAA --name Ben"
    Then Ben's command is refused with 'There is no room with the code "AAAAAA".'
    When Ben runs "hangman join CODE"
    Then Ben's command is refused with "join needs --name."
    When the room fills up
    And Ben runs "hangman join CODE --name Ben"
    Then Ben's command is refused with "The room is full."

  Scenario: A server that does not answer
    Given the server hangs up on everyone
    When Ben runs "hangman join BCDFGH --name Ben"
    Then Ben's command is refused with "The server cannot be reached."

  Scenario: With a host key, only those who have it open a room, and anyone may join
    Given the server's host key is "sesame"
    When Eve runs "hangman host"
    Then Eve's command is refused with "only for those who have its host key"
    When Kim runs "HANGMAN_HOST_KEY=sesame hangman host"
    And Ann runs "hangman join CODE --name Ann"
    Then Ann's terminal shows "You are in, Ann."

  Scenario: Names stay text on the screen and in the report
    When Kim runs "hangman host --word otter"
    And players join under a formula and under a name that would clear the screen
    And Kim enters "start, end"
    Then Kim's terminal shows "Type again to play again"
    And Kim's terminal shows "2 players: =1+1, [2JEve"
    And Kim's terminal has had no control character
