Feature: The game in my language

  Scenario: A first visit takes both languages from the browser, and loads no other
    Given my browser's languages are "ja, de-AT, en"
    When I visit the site
    Then the screens are in "de"
    And the words are in "de"
    And only the catalogue "de" was loaded

  Scenario: The words that I played before stay in their language
    Given my browser's languages are "de"
    When I visit the site
    And an earlier version has left my "lang" at "en"
    Then the words are in "en"

  Scenario: Both languages change on the first screen, and stay, also offline
    Given my browser keeps sites for offline use
    And I visit the site
    And the site has been kept
    When I go offline
    And I choose "Deutsch" for the screens under the globe
    Then the screens are in "de"
    When I choose "Español" for the words under the globe
    And I reload the page
    Then the screens are in "de"
    And the words are in "es"

  Scenario: A language that cannot be loaded changes nothing
    When I visit the site
    And I go offline
    And I press "Languages: English"
    And I set "Language of the screens" to "Deutsch"
    Then I read "could not be loaded"
    And "Language of the screens" holds "en"

  Scenario: A link fixes both for a class, and a later choice holds
    When I open the address "?ui=de&lang=es&from=school"
    Then the screens are in "de"
    And the address ends in "/?from=school"
    When I choose "English" for the screens under the globe
    And I reload the page
    Then the screens are in "en"
    And the words are in "es"

  Scenario: A language that does not exist is ignored
    When I open the address "?ui=constructor&lang=tlh"
    Then the screens are in "en"
    And the words are in "en"

  Scenario: A challenge link carries spelling rules
    When I go to "Challenge"
    And I type "le café" into "Word or phrase"
    And I set "Language" to "Français"
    And I tick "Strict accents"
    And I tick "Give articles"
    And I press "Make the link"
    And I open the link that I made
    And I guess "e, a"
    Then the word shows "le _a__"
    And the misses are "e"

  Scenario: A challenge link can fix the screens' language
    When I go to "Challenge"
    And I type "otter" into "Word or phrase"
    And I press "Make the link"
    And I set "Language of the screens" to "Deutsch"
    And I open the link that I made
    Then the screens are in "de"

  Scenario: The browser's own translation freezes nothing
    Given my list is "banana"
    And each word has 600 seconds
    When I open the game
    And I begin a match
    And my browser translates the page
    And I guess "z, a"
    Then the misses are "z"
    And I have 5 chances left
    And the word, the keys and the misses are left as they are
    When I guess "x"
    Then the misses are "z, x"
    And I have 4 chances left
    When 100 seconds pass
    Then the clock shows less than 501 seconds
    When I guess "b, n"
    Then the score reads only "Score: 4"

  Scenario: Capitals, in the usual order
    When I go to "Settings"
    And I set "Language or list" to "Français"
    And I unfold "More settings"
    And I tick "Capital letters"
    And I tick "Usual key order"
    And I choose "Start game"
    Then the keyboard is "AZERTYUIOPQSDFGHJKLMWXCVBN"

  Scenario: Strict accents are folded away, only offered where they apply, and give more keys
    When I go to "Settings"
    Then I read "More settings"
    And I cannot read "Spell it"
    When I unfold "More settings"
    Then I read "Spell it"
    And I cannot read "Strict accents"
    When I set "Language or list" to "Deutsch"
    And I tick "Strict accents"
    And I tick "Usual key order"
    And I choose "Start game"
    Then the keyboard is "qwertzuiopüasdfghjklöäyxcvbnmß"
    When I go to "Settings"
    Then I read "Strict accents"

  Scenario: Another language keeps my level
    When I go to "Settings"
    And I set "Level" to "Easy"
    And I set "Language or list" to "Polski"
    Then "Level" holds "easy"

  Scenario: Only choices that have words are offered
    Given my list is "cat, dog, alligator"
    When I open the game
    And I go to "Settings"
    And I set "Level" to "Hard"
    Then "Shortest length" offers "Any, 3"
    When I set "Level" to "Any"
    And I set "Shortest length" to "9"
    Then "Level" offers "Any, Easy"

  Scenario: The finished word shows as it was written
    Given the language is "de"
    When I open a challenge to guess "der Hund"
    And I guess "h"
    Then the word is drawn as "___ h___"
    When I answer "der hund"
    Then the word is drawn as "der Hund"

  Scenario Outline: <script> runs from right to left
    Given the language is "<language>"
    When I open a challenge to guess "<word>"
    Then the word and the keyboard run from right to left

    Examples:
      | script | language | word |
      | Hebrew | he       | שלום |
      | Arabic | ar       | كتاب |

  Scenario Outline: The keyboard of <script> fits a small phone
    Given my screen is a phone's, 320 by 568
    And the language is "<language>"
    When I open a challenge to guess "<word>"
    Then the picture, the word and every key show without scrolling

    Examples:
      | script | language | word   |
      | Hindi  | hi       | किताब  |
      | kana   | ja       | パンダ |

  Scenario: The daily puzzle is in my words' language, with a streak of its own
    Given it is "2026-03-14T11:00:00Z" and I live in "Europe/Paris"
    When I open the address "?lang=de"
    And I follow "Daily puzzle"
    Then the address ends in "#daily=de"
    When I answer with the "de" edition's word of "2026-03-14"
    Then I read "Hangman DE 2026-03-14"
    When I follow "Past puzzles"
    Then I can follow "March 14, won"
    And I read "Daily streak: 1 day."
    When I set "Language of the words" to "English"
    Then I can follow "March 14, not played"
    And I read "Daily streak: 0 days."
    When I go to "Statistics"
    Then I read "Daily streak (Deutsch) 1"
    When I open the address "#daily"
    And I answer with the "en" edition's word of "2026-03-14"
    Then I read "Hangman 2026-03-14"

  Scenario: Every text comes from the catalogue
    Then in a pseudo-language, no screen has text of its own

  Scenario: A German browser gets its English words back after export, erase and import
    Given my browser's languages are "de"
    When I open the address "?ui=en#settings"
    And I set "Language or list" to "English"
    And I set "Category" to "Animals"
    And I set "Level" to "Hard"
    And I go to "Saved data"
    And I export my rounds to "all.jsonl"
    And I press "Erase everything"
    And I press "Erase"
    Then I read "Everything was erased."
    When I open the address "?ui=en#data"
    And I import "all.jsonl"
    Then I read "Took over 3 settings."
    When I go to "Settings"
    Then "Language or list" holds "en"
    And "Category" holds "animals"
    And "Level" holds "hard"
