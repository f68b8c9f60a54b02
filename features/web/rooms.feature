Feature: Live rooms in the browser
  "I" is whoever was named last.

  Scenario: A class races to the report, from browsers and a terminal
    Given a server for rooms
    And the host prepares "race" on "cat"
    And the host opens the room
    Then "the host" reads "This address works only on this computer"
    When "Ann" joins by the link
    And "Ben" joins in another tab of the host's browser
    And "Cy" types the server's address and the code
    And I type "ann" into "Your name"
    And I press "Join"
    Then "Cy" reads 'The name "ann" is taken.'
    When I type "<b>Cy</b>" into "Your name"
    And I press "Join"
    Then "Cy" reads "You are in, <b>Cy</b>."
    When "Dee" joins from a terminal
    Then "the host" has the players "Ann; Ben; <b>Cy</b>; Dee"
    And the screen of "the host" passes axe and fits
    When "the host" double-clicks "Start the game"
    And "Ann" guesses "c, a, t"
    Then "Ann" reads "The word is shown once everyone has finished."
    When "Ben" guesses "z, c"
    Then "the host" reads "Ann finished Ben found: 1, misses: 1"
    And "the host" reads "Waiting for: Ben"
    And "the host" sees the word "3 letters: blank, blank, blank"
    And the screen of "the host" passes axe and fits
    And the screen of "Ben" passes axe and fits
    When "Ben" guesses "a, t"
    And "Cy" presses "Give up"
    And I press "Yes, give up"
    And the terminal answers "cot" to word 1
    And the terminal answers "cut" to word 1
    And the terminal answers "cat" to word 1
    Then "the host" reads 'The word was "cat".'
    And "Ben" reads "Your place: 2."
    And "Ben" reads "Ann Place 1"
    And "Ben" does not read "You win!"
    And the terminal shows "The match is over."
    And the host's CSV has a row for each of "<b>Cy</b>, Ann, Ben, Dee"
    And the screen of "the host" passes axe and fits
    And the screen of "Ann" passes axe and fits
    When "the host" presses "Play again"
    Then "Ann" reads "You are in, Ann."

  Scenario: Nobody loses their seat, or types anything to get it back
    Given a server for rooms
    And the host prepares "race" on "cat"
    And the host opens the room
    And "Ann" joins in another tab of the host's browser
    And "the host" presses "Start the game"
    And "Ann" guesses "a"
    When "Ann" reloads
    Then "Ann" sees the word "3 letters: blank, a, blank"
    When "the host" reloads
    Then "the host" has the players "Ann found: 1, misses: 0"
    When "Ann" closes the tab and opens the link again
    Then "Ann" reads "Who is playing?"
    When "Ann" says who is playing
    And "Ann" guesses "c"
    And "Ann" goes to the menu and returns to the room
    Then "Ann" sees the word "3 letters: c, a, blank"
    When "the host" goes to the menu and returns to the room
    Then "the host" has the players "Ann found: 2, misses: 0"
    And the screen of "the host" is kept awake
    And the screen of "Ann" is kept awake
    When "Semen" asks to join by the link
    And "Semen" reloads
    And "the host" presses "Show the name"
    And I press "Admit"
    And "Semen" says who is playing
    Then "Semen" sees the word "3 letters: blank, blank, blank"
    When I follow "Menu"
    Then the screen of "Semen" may sleep

  Scenario: A lesson with a pause, new devices, a doubtful name, a second game and its reports
    Given a server for rooms
    And the host prepares "race" on "cat"
    And the host opens the room
    And "Ann" joins by the link
    When "Ayesha Butt" asks to join by the link
    Then "the host" reads "Somebody asks to join."
    And "the host" does not read "Ayesha"
    When "the host" presses "Show the name"
    And "the host" presses "Admit"
    Then "Ayesha Butt" reads "You are in, Ayesha Butt."
    When "the host" presses "Start the game"
    And "Ann" guesses "a"
    And "the host" presses "Pause"
    Then "Ann" reads "The host has paused the game."
    When the battery of "Ann" runs out
    And "Ann" asks to join by the link
    Then "the host" reads "Ann asks to return to their seat."
    And the screen of "the host" passes axe and fits
    When "the host" presses "Admit"
    And the host moves to another device
    And "the host" presses "Resume"
    Then "Ann" sees the word "3 letters: blank, a, blank"
    When "Ann" guesses "c, t"
    And "the host" presses "Skip the word"
    Then "Ayesha Butt" reads 'The word was "cat".'
    And "the host" has the standings "1. Ann 6"
    When "the host" presses "Other words or rules"
    And I set "Game" to "Together"
    And I press "Use these"
    Then "Ann" reads "Together: one board"
    When the host opens the newest report in the history
    Then the host's CSV has a row for each of "Ann, Ayesha Butt"
    When "the host" presses "Add to a class"
    And I follow "Added. See it in the class report."
    Then I read "Ayesha Butt"
    And I read "Remove this homework"

  Scenario: Behind a proxy under a path, on a network that fails for a while
    Given a server for rooms
    And the server is behind a proxy under "/school/games/"
    And my browser keeps sites for offline use
    And the host prepares "race" on "cat"
    And the host opens the room
    And "Ann" joins by the link
    And the site has been kept
    And "the host" presses "Start the game"
    And "Ann" guesses "a"
    When the network fails
    Then "Ann" reads "The connection is lost."
    When "Ann" taps the key "z"
    Then "Ann" reads "There is no connection, so that was not sent."
    When "Ann" reloads
    Then "Ann" reads "The server cannot be reached."
    When the network returns
    Then "the host" no longer reads "The connection is lost."
    When "Ann" guesses "c"
    Then "the host" has the players "Ann found: 2, misses: 0"
    And the screen of "the host" is kept awake
    And the screen of "Ann" is kept awake
    When "Semen" asks to join by the link
    And "Semen" reloads
    And "the host" presses "Show the name"
    And I press "Admit"
    And "Semen" says who is playing
    Then "Semen" sees the word "3 letters: blank, blank, blank"
    When I follow "Menu"
    Then the screen of "Semen" may sleep
    And "the host" does not read "The connection is lost."

  Scenario: The host plays too, in turns on one board
    Given a server for rooms
    And the host prepares "together" on "cat"
    And I tick "I play too"
    And I type "Hal" into "Your name"
    And the host opens the room
    And "Ann" joins by the link
    And "the host" presses "Start the game"
    When "Ann" taps the key "z"
    Then "Ann" reads "It is not your turn. Hal is next."
    When "the host" guesses "c"
    Then "Ann" reads "It is your turn."
    And "Ann" does not read "It is not your turn."
    When "Ann" guesses "a"
    And "the host" guesses "t"
    Then "Ann" has the standings "1. Hal 2; 2. Ann 1"

  Scenario: A duel
    Given a server for rooms
    And the host prepares a duel
    And the host opens the room
    And "Ann" joins by the link
    And "Ben" joins by the link
    And "the host" presses "Start the game"
    Then "Ben" reads "Ann is setting a word."
    And "Ann" reads "Set a word for the others."
    When I type "owl" into "Secret word or phrase"
    And I press "Set the word"
    Then "Ann" reads "Ben is guessing your word."
    And "Ann" sees the word "3 letters: blank, blank, blank"
    When "Ben" guesses "o, w, l"
    Then "Ben" reads "Your place: 1."
    When "the host" presses "Next word"
    Then "Ann" reads "Ben is setting a word."
    When "the host" double-clicks "Skip this turn"
    Then "Ann" reads "The match is over."
    And "Ann" does not read "The host has closed the room."

  Scenario: The host keeps order
    Given a server for rooms with the host key "sesame"
    And the host prepares "race" on "cat, dog, owl"
    When I press "Open the room"
    Then "the host" reads "only for those who have its host key"
    When I type "sesame" into "Host key"
    And the host opens the room
    And "Ann" joins by the link
    And "Ben" joins by the link
    And the host removes "Ben"
    Then "Ben" reads "The host has removed you from the room."
    When "the host" double-clicks "Lock the room"
    Then "the host" reads "The room is locked."
    When "Cy" types the server's address and the code
    And I type "Cy" into "Your name"
    And I press "Join"
    Then "Cy" reads "The host has locked this room."
    When "the host" presses "Start the game"
    And "the host" double-clicks "Skip the word"
    Then "Ann" reads "The host will start the next word."
    When "the host" presses "End the match"
    And "the host" double-clicks "End it"
    Then "Ann" reads "The match is over."
    When "the host" presses "Close the room"
    And I press "Close it"
    Then "Ann" reads "The host has closed the room."

  Scenario: The host's choices outlast a look at the lists, and a reload
    Given a server for rooms
    And the host prepares "together" on "cat"
    And I unfold "Change the rules"
    And I type "45" into "Seconds per word"
    When I follow "Add your own list"
    And I follow "Back"
    And "the host" reloads
    Then "Game" holds "together"
    And "Seconds per word" holds "45"
    When the host opens the room
    And "Ann" joins by the link
    And "the host" presses "Start the game"
    Then "Ann" sees the word "3 letters: blank, blank, blank"

  Scenario Outline: A small group sees the word large, with its theme: <game>
    Given a server for rooms
    And the host prepares "<game>" on the theme "Animals"
    And the host opens the room
    And "Ann" joins by the link
    When "the host" presses "Start the game"
    Then "Ann" reads "Word 1 of 10 · animals"
    And "the host" reads "Animals"
    And the host shows the word in letters of at least 100 px

    Examples:
      | game     |
      | race     |
      | together |

  Scenario: Every text of a duel comes from the catalogue
    Given a server for rooms
    And every device shows a pseudo-language
    And the host prepares a duel
    And "Ann" opens the form that joins a room
    Then no screen has text of its own, or a name that could be translated
    When the host opens the room
    And "Ann" joins by the link
    And "Ben" joins by the link
    Then no screen has text of its own, or a name that could be translated
    When "the host" presses "Start the game"
    Then "Ben" reads "Ann is setting a word."
    And "Ann" reads "Set a word for the others."
    And no screen has text of its own, or a name that could be translated
    When I type "owl" into "Secret word or phrase"
    And I press "Set the word"
    And "Ben" guesses "o, z"
    Then no screen has text of its own, or a name that could be translated
    When "Ben" guesses "w, l"
    Then "Ben" reads "Your place: 1."
    And no screen has text of its own, or a name that could be translated

  Scenario: Every text of a shared board and of the podium comes from the catalogue
    Given a server for rooms
    And every device shows a pseudo-language
    And the host prepares "together" on "cat"
    And the host opens the room
    And "Ann" joins by the link
    And "Ben" joins by the link
    When "the host" presses "Start the game"
    And "Ann" guesses "c"
    Then no screen has text of its own, or a name that could be translated
    When "Ben" guesses "a"
    And "Ann" guesses "t"
    Then "the host" reads "Place 1"
    And no screen has text of its own, or a name that could be translated

  Scenario: The static site offers no rooms, and fetches nothing for them
    Given my browser keeps sites for offline use
    When I visit the site
    And the site has been kept
    Then I cannot read "Join a room"
    When I follow "More"
    Then I cannot read "Host a room"
    When I open the address "#join=BCDFGH"
    Then I read "Rooms need a server"
    And the socket library has not been fetched
