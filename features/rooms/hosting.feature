Feature: The host runs the room

  Background:
    Given the host's words are "otter, badger"
    And "Ann, Ben" are in a room
    And the host says "start"

  Scenario: A skipped word costs nothing to those who had not finished it
    When Ann types "=otter"
    And Ben types "z"
    And the host says "skip"
    Then everyone learns that the word was "otter"
    And the standings are "1 Ann 6, 2 Ben 0"
    And Ben has played 0 words

  Scenario: A removed player is out, and is not waited for
    When Ann types "=otter"
    And the host removes "ben"
    Then Ben is told "The host has removed you from the room."
    And the standings are "1 Ann 6"
    When Ben comes back
    Then Ben is told "The host has removed you from the room."

  Scenario: A locked room lets its own players back in, and nobody else
    When the host locks the room
    And "Cem" joins
    Then Cem is told "The host has locked this room."
    When Ann comes back
    Then Ann sees "_____" with 0 misses
    When the host unlocks the room
    And "Cem" joins
    Then Cem sees "_____" with 0 misses

  Scenario: Ending early reports what was played, and ending again closes the room
    When Ann types "=otter"
    And the host says "end"
    Then the match is over
    And the report has the words "otter"
    When the host says "end"
    Then Ann is told "The host has closed the room."
    When "Cem" joins
    Then Cem is told "There is no room with the code"

  Scenario: The report has a latecomer, but not somebody who comes for the next match
    When "Cem" joins
    And Ann types "=otter"
    And the host says "end"
    And "Dee" joins
    Then the standings are "1 Ann 6, 2 Ben 0, 2 Cem 0, 2 Dee 0"
    And the report is:
      | name | score | misses | otter |
      | Ann  | 6     | 0      | 6     |
      | Ben  | 0     | 0      | null  |
      | Cem  | 0     | 0      | null  |

  Scenario: Playing again keeps the room and its players, and clears the score
    When Ann types "=otter"
    And the host says "end"
    And the host says "again"
    Then Ann is told "You are in, Ann."
    And the standings are "1 Ann 0, 1 Ben 0"
    When the host says "start"
    Then Ann sees "_____" with 0 misses

  Scenario: The next game has other words and another mode, and everybody keeps their seat
    When Ann types "=otter"
    And the host says "end"
    And the host chooses "together" on "emu"
    Then Ben is told "You are in, Ben."
    When the host says "start"
    And Ann types "e"
    Then Ben sees "e__" with 0 misses
    When Ben types "=emu"
    And the host says "again"
    And the host says "start"
    Then Ben sees "___" with 0 misses
    And the host's history has reports on "emu; otter"

  Scenario Outline: The host decides on a doubtful name, which nobody else sees until then
    When "<name>" joins
    Then the newcomer is told "The host has been asked to let you in."
    And the host is asked by "<name>"
    And the standings are "1 Ann 0, 1 Ben 0"
    When the host admits "<name>"
    Then the newcomer sees "_____" with 0 misses

    Examples:
      | name        |
      | Ayesha Butt |
      | Semen       |
      | s h i t     |
      | Sh.it       |

  Scenario Outline: An initial is no part of the name beside it
    When "<name>" joins
    Then the newcomer sees "_____" with 0 misses

    Examples:
      | name   |
      | Ana L. |
      | anu s  |
      | S. Lut |

  Scenario Outline: A name that is <fault> is refused
    When "<name>" joins
    Then the newcomer is told '<reason>'

    Examples:
      | fault     | name                            | reason                   |
      | taken     | ANN                             | The name "ANN" is taken. |
      | blank     | ⠀                               | Give a name.             |
      | too long  | Annabelle Wilhelmina Montgomery | 30                       |
      | only gaps | \n                              | Give a name.             |
