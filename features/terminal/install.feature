@install
Feature: Setting up with only Node and npm

  Background:
    Given a fresh clone in "clone"

  Scenario: A clone sets itself up, follows its sources, and packs into a working package
    Given I have waited for `printf '2\n=cat\n' | clone/bin/hangman --word cat`
    Then it prints "You win!"
    Given I have run `sed -i.old 's/Bye!/Ciao!/' clone/packages/session/src/texts.ts`
    And I have waited for `for game in 1 2 3; do echo 3 | clone/bin/hangman & done; wait`
    Then it prints "Ciao!" 3 times
    And it warns once: "Rebuilding Hangman."
    Given I have waited for `npm pack ./clone && rm -rf clone && npm install -g --prefix global ./*.tgz`
    When I run `global/bin/hangman --lang fr` and type "2, ?, ?, !"
    Then it prints "You lose!"
    When I start `global/bin/hangman` in a terminal
    Then the screen shows "Welcome to Hangman!"
    Given `global/bin/hangman web --port 0` is serving
    Then the game's page is at the printed address

  Scenario: From a git URL
    Given I have waited for `npm install -g --prefix global "git+file://$PWD/clone" && rm -rf clone`
    When I run `global/bin/hangman` and type "2, !"
    Then it prints "You lose!"
    Given `global/bin/hangman web --port 0` is serving
    Then the game's page is at the printed address
