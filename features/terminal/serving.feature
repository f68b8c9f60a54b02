Feature: Serving the web app

  Background:
    Given `hangman web --port 0` is serving

  Scenario: Only the built folder is served
    Then the game's page is at the printed address
    And nothing is served at:
      | /../package.json     |
      | /%2e%2e/package.json |
      | /..%2fpackage.json   |
      | /%                   |

  Scenario: The port is taken
    When I run `hangman web --port $PORT`
    Then it refuses in one line: "is already in use"
