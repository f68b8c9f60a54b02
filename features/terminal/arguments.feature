Feature: Options and help

  Scenario Outline: hangman <arguments>
    When I run `hangman <arguments>`
    Then it refuses in one line: '<cause>'
    And it prints no control character

    Examples:
      | arguments                | cause                                |
      | --colour                 | Unknown option "--colour"            |
      | $'--\\e[2J'              | Unknown option                       |
      | constructor              | Unknown command "constructor"        |
      | --word                   | --word needs a value                 |
      | --word --plain           | --word needs a value                 |
      | --word ''                | has no letter                        |
      | --word ice cream         | Unknown command "cream"              |
      | --word שלום              | right-to-left                        |
      | --word cat --evil        | --word cannot be used with --evil    |
      | --misses 0               | from 1 to 26                         |
      | --misses 27              | from 1 to 26                         |
      | --misses 2.5             | from 1 to 26                         |
      | --length 8-4             | --length must be                     |
      | --length 99              | 99                                   |
      | --art cubist             | one of gallows, stick                |
      | --lang klingon           | a language tag                       |
      | --lang fi                | fr                                   |
      | --category dinosaurz     | animals                              |
      | --plain=yes              | takes no value                       |
      | --code ABCD              | code                                 |
      | --words missing.txt      | missing.txt: There is no such file   |
      | --words .                | It is a folder                       |
      | --words /dev/null        | empty                                |
      | --words /dev/zero        | the limit is 32 MB                   |
      | --words /bin/sh          | binary                               |
      | stats --word cat         | not an option of stats               |
      | daily --date 2026-02-30  | a real date                          |
      | challenge ice cream      | Put quotes around                    |
      | solve                    | solve needs a PATTERN                |
      | review                   | no finished round                    |
      | review ../../etc         | no saved round                       |
      | import /dev/zero         | the limit is 256 MB                  |
      | export no/such/file      | There is no such file or folder      |

  Scenario: Help and version
    When I run `hangman --help`
    Then it prints "--misses N|auto"
    When I run `hangman solve --help`
    Then it prints "Usage: hangman solve PATTERN"
    And `hangman --version | grep -E '^hangman [0-9]+\.[0-9]+\.[0-9]+$'` succeeds
