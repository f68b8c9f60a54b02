label-word = Woord:
label-misses = Fouten:
label-guess = Raad:
label-clue = Hint:
label-topic = Thema:
choice-prompt = Je keuze:{" "}
wrong-choice = Dat is geen optie. Kies 1, 2 of 3.
choose-a-number = Kies 1, 2 of 3.
length-question = Hoeveel letters moet het woord hebben?
length-prompt = Woordlengte ({ $lengths }):{" "}

typed-yes = ja
typed-no = nee
typed-undo = terug
typed-end = stop

mystery-welcome =
    { $count ->
        [one] Welkom bij Galgje. Je krijgt { $count } kans om het geheime woord te raden.
       *[other] Welkom bij Galgje. Je krijgt { $count } kansen om het geheime woord te raden.
    }
mystery-prompt = Kies een letter -->{" "}
mystery-guessed = Geraden letters: { $letters }
mystery-repeated = Sorry, je hebt ‘{ $input }’ al geraden
mystery-not-a-letter = ‘{ $input }’ is geen geldige letter
mystery-several-letters = ‘{ $input }’ heeft meer dan één letter.
mystery-won = Gefeliciteerd. Je hebt het!
mystery-lost = Wat jammer. Je bent af.
mystery-word = Het geheime woord was ‘{ $word }’.

detailed-prompt = Raad een letter:{" "}
detailed-hit = Goed!
detailed-miss = Helaas!
detailed-correct = Goede letters: [{ $letters }]
detailed-incorrect = Foute letters: [{ $letters }]
detailed-chances = Kansen: { $misses }/{ $maxMisses } (nog { $chancesLeft })
detailed-won = Je hebt het!  Goed gedaan!
detailed-lost = Je verliest!  Het juiste woord was: { $word }

next-prompt = Druk op Enter voor het volgende woord:{" "}
press-enter = Dat woord is voorbij. Met een lege regel ga je verder, en ‘stop’ beëindigt de wedstrijd.
retry-how = De gemiste woorden opnieuw spelen: hangman match --retry
duel-look-away = { $name }, kijk even weg. Alleen Enter stopt het duel.
duel-clue-how = Druk voor een hint na het woord op Tab en typ de hint.
duel-prompt = { $name }, kies een woord (verborgen):{" "}
duel-over = Het duel is voorbij.
clue-question = Voeg een hint toe, of druk op Enter voor geen hint.
clue-prompt = Hint:{" "}
column-for = Voor
result-code-how = Stuur deze resultaatcode naar wie de woorden koos:
hand-in-open =
    { $way ->
        [box] Open deze link en druk op ‘Lever in’ om op { $name } in te leveren:
        [form] Open dit formulier op { $name } en verstuur het om in te leveren:
       *[mail] Open deze e-mail aan { $name } en verstuur die om in te leveren:
    }
hand-in-or-code = Of stuur deze resultaatcode naar wie de woorden koos:
name-how = Wil je je naam erin, open de uitdaging dan opnieuw met --name NAME.
name-question = Van wie is dit resultaat?
name-kept = Dit is het resultaat van { $name }. Met alleen Enter blijft die naam.
name-prompt = Je naam:{" "}
report-unfinished = niet af
report-hardest = Moeilijkste woorden eerst

shape-question = Bedenk een woord en zeg hoe lang het is.
shape-phrase = Geef bij een zin elke lengte: 3 5.
shape-prompt = Letters:{" "}
places-how = Typ de plekken van ‘{ $letter }’ (zoals 1 3), nee of terug.
finish-prompt = Druk op Enter om af te ronden, of typ terug:{" "}
guessing-misses =
    { $misses ->
        [0] geen ({ $misses }/{ $maxMisses })
       *[other] { $missed } ({ $misses }/{ $maxMisses })
    }

review-line = Stap { $index } van { $last }: { $event }
review-word = Het woord was: { $word }
review-prompt = [Enter] verder, [b] terug, [q] stop:{" "}
review-caption = Terugblik · stap { $index } van { $last }
review-ending = Het woord was: { $word }. { $verdict }

screen-title = Galgje
screen-more = meer
screen-right-to-left = Het volledige scherm kan geen woord tonen dat van rechts naar links loopt. Het kan wel in de webapp, en regel voor regel: { $command }
title-options = Opties
title-statistics = Statistieken
title-history = Geschiedenis
title-teachers = Voor docenten
options-not-saved = Deze keuze geldt alleen tot je afsluit. { $problem }
options-set-aside = Je opgeslagen woordkeuze wordt voorlopig niet gebruikt. { $problem }
paste-not-played = Geplakte tekst wordt niet gespeeld. Druk op = en plak opnieuw om het als heel antwoord te proberen.
copied-maybe = Gekopieerd, als je terminal dat toestaat. Je ziet het ook bij het afsluiten.

key-options = opties
key-resume = hervat
round-waiting = Een ronde staat nog open
give-up-prompt = Typ ja om op te geven:{" "}
key-match = wedstrijd
key-teams = twee teams
key-daily = dagpuzzel
key-practice = oefenen
key-stats = statistiek
key-history = geschiedenis
key-challenge = uitdaging
key-duel = duel
key-guessing = computer raadt
key-teachers = voor docenten
key-languages = en/de/es/…
key-start = start spel
key-menu = menu
key-guess = raad
key-answer = heel antwoord
key-clue = hint
key-advice = advies
key-next-letter = volgende letter
key-hear = horen
key-cover = afdekken
key-give-up = geef op
key-try-answer = probeer antwoord
key-letters = terug naar letters
key-review = terugblik
key-copy-result = kopieer uitslag
key-result-code = resultaatcode
key-begin = start
key-go-on = verder
key-end-match = stop hier
key-hand-in = lever in
key-missed = gemiste woorden opnieuw
key-again = nog eens
key-add-clue = hint erbij
key-back = terug
key-next = verder
key-leave = weggaan
key-done = klaar
key-move = beweeg
key-choose = kies
key-change = wijzig
key-open = bekijk of hervat

form-start = Start
form-words = Woorden
form-language = Taal
form-category = Categorie
form-level = Niveau
form-length = Lengte
form-players = Spelers
form-on = aan
form-off = uit
form-any = alle
form-ask = vragen
form-built-in = ingebouwd
form-one-word = woord
form-usual-words = 10, of een hele lijst
form-until-ended = tot je stopt
form-alone = alleen ik
form-no-names = twee, naamloos
list-question = Typ het pad van je eigen lijst.
list-kinds = Het mag platte tekst, een spreadsheet, een Word-document of een set flitskaarten zijn.
list-built-in-how = Met alleen Enter kies je de ingebouwde woorden.
file-prompt = Bestand:{" "}
players-question = Noem { $min } tot { $max } spelers of teams, met komma's ertussen.
duel-players-question = Noem beide spelers, met een komma ertussen.
players-prompt = Namen:{" "}

challenge-play = Speel een code of link
challenge-set = Kies een woord voor iemand
challenge-results = Lees resultaatcodes
code-question = Plak de code of de hele link.
code-prompt = Code:{" "}
challenge-question = Kies een woord of zin voor iemand. Er wordt gespeeld met je huidige opties.
challenge-send = Stuur deze code naar iemand:
challenge-either-app = Hij werkt in beide apps.
challenge-on-exit = Je uitdaging: hangman --code { $code }
results-question = Typ het pad van een bestand met resultaatcodes, of plak ze op één regel.
results-prompt = Resultaten:{" "}

teach-list = Gebruik je eigen lijst
teach-homework = Huiswerk opgeven
teach-room = Speel live met een klas
homework-make = Maak de code
homework-how = Stuur deze code naar je leerlingen. Hij werkt in beide apps en geeft ieder aan het eind een resultaatcode om in te leveren.
teach-room-serve = Start een server in een andere terminal. Die toont een adres, en een QR-code voor telefoons.
teach-room-host = Open dat adres in een browser om een kamer te openen, of doe het vanuit een terminal:
