Feature: Real alphabets
  Which letters one guess reveals follows the language.

  Scenario Outline: In <language>, <guess> on <word>
    Given the language is "<language>"
    And the word is "<word>"
    When I start a round
    And I guess "<guess>"
    Then the word shows "<shown>"
    And there are no misses

    Examples:
      | language | word       | guess      | shown      |
      | fr       | péremption | e          | _é_e______ |
      | fr       | cœur       | c, o, u, r | cœur       |
      | es       | niño       | n          | n___       |
      | es       | niño       | Ñ          | __ñ_       |
      | de       | Vogel      | v          | v____      |
      | de       | Straße     | s          | s___ß_     |
      | en       | ISO9000    | s          | _s_9000    |
      | ru       | чайки      | И          | ____и      |
      | tr       | ILIK       | I          | ı_ı_       |
      | el       | ΣΟΦΟΣ      | σ          | σ___ς      |

  Scenario: In Finnish, ö is a letter of its own
    Given the language is "fi"
    And the word is "pöllö"
    When I start a round
    And I guess "o"
    Then the misses are "o"
    And the word shows "_____"

  Scenario: Digits show from the start
    Given the word is "ISO9000"
    When I start a round
    And I guess "z"
    Then the misses are "z"
    And the word shows "___9000"

  Scenario: The whole answer needs no accents
    Given the language is "fr"
    And the word is "cœur brisé"
    When I start a round
    And I answer "coeur brise"
    Then I win

  Scenario: Hindi has its whole alphabet, so a letter that the word lacks is a miss
    Given the language is "hi"
    And the word is "कमल"
    When I start a round
    And I guess "स, म"
    Then the misses are "स"
    And the word shows "_म_"

  Scenario: A plain kana reveals its voiced and katakana forms
    Given the language is "ja"
    And the word is "パンダ"
    When I start a round
    And I guess "は, た"
    Then the word shows "パ_ダ"
