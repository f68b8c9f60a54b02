review-thinking = De coach denkt na…
review-begin = Ga een stap verder om de coach te horen.
review-previous = Vorige stap
review-next = Volgende stap
review-step = Stap { $index } van { $last }

guess-think = Bedenk een woord en houd het geheim
guess-shape = Hoeveel letters?
guess-shape-hint = Zoals 7, of 3 5 voor een zin
guess-start = Begin met raden
guess-your-word = Jouw woord
guess-position = Plek { $position }
guess-filled = { $letter }, plek { $position }
guess-pondering = Eens kijken.
guess-mark = Markeer elke plek waar de letter staat.
guess-none = Nee, zit er niet in
guess-all = Ja, dat is alles
guess-undo = Herstel
guess-misses =
    { $count ->
        [one] Ik heb { $count } fout gemaakt.
       *[other] Ik heb { $count } fouten gemaakt.
    }

page-new-match = Nieuwe wedstrijd
page-new-match-about = Meerdere woorden en een score, alleen of in teams
setup-all-words = Alle
setup-until-ended = Tot je stopt
setup-players = Spelers of teams
setup-name = Naam { $number }
setup-start = Start de wedstrijd
setup-duel-about = Kies om de beurt een woord voor de ander.
setup-duel-start = Start het duel

intro-title = Een gedeelde lijst
intro-start = Start
between-finish = Bekijk de uitslag
between-end = Stop de wedstrijd
between-end-question = Wedstrijd nu stoppen?
between-end-warning = Daarna kun je niet meer verder. Wil je later doorspelen, ga dan naar het menu.
between-end-confirm = Stoppen
set-word-heading = { $name }, kies een woord
set-word-look-away = { $name }, kijk even weg!
set-word-secret = Geheim woord of geheime zin
set-word-show = Toon het woord terwijl ik typ
set-word-pass = Geef aan { $name }
finish-standings = Stand
finish-words = Woorden
finish-guesser = rader: { $name }
finish-csv = Download als CSV

hand-in-offer = Lever in
hand-in-heading = Lever je resultaat in
hand-in-name = Je naam
hand-in-nameless = Typ eerst je naam, zodat duidelijk is dat het resultaat van jou is.
hand-in-link = Resultaatlink
hand-in-code = Resultaatcode
hand-in-copied = Gekopieerd. Plak het in een bericht.

page-class-report = Klassenverslag
page-class-report-about = Verzamel de resultaten van een lijst die je deelde
class-empty = Nog geen resultaten.
class-add-heading = Resultaten toevoegen
class-add-about = Open elke resultaatlink, plak een tekst met de codes, of sleep mails of de spreadsheet van een formulier hierheen. Alles blijft op dit apparaat.
class-text = Tekst met resultaatcodes
class-add = Zet in het verslag
class-pick = Kies bestanden
class-too-large = De tekst is groter dan { NUMBER($megabytes, useGrouping: 0) } MB.
class-unsaved = Deze resultaten blijven tot je deze pagina sluit. { $cause }
class-remarks = Opmerkingen
class-players = Spelers
class-words = Woorden, moeilijkste eerst
class-cheating = Elk resultaat wordt zet voor zet nagespeeld, maar een leerling die dat wil, kan valsspelen: de woorden staan in de link en een lijst kun je opnieuw spelen. Gebruik het om te oefenen, niet voor cijfers.

more-together = Samen spelen
more-for-teachers = Voor leraren
more-to-play = Meer om te spelen
more-your-rounds = Je rondes
page-challenge-about = Stuur een woord als link, of speel een code
page-duel = Duel
page-duel-about = Twee spelers om de beurt op één apparaat
page-lists = Je woordenlijsten
page-lists-about = Plak of sleep je eigen woorden
page-practice-about = De woorden die je versloegen komen terug
page-past-puzzles = Eerdere puzzels
page-past-puzzles-about = Het dagwoord van elke datum
page-guess = De computer raadt
page-guess-about = Jij bedenkt het woord
page-solve = Patroon oplossen
page-solve-about = De beste letter in elke stand
page-statistics = Statistieken
page-statistics-about = Winst, reeksen en fouten
page-history = Geschiedenis
page-history-about = Hervat een ronde of wedstrijd, of kijk terug
page-data = Opgeslagen gegevens
page-data-about = Exporteren, importeren of wissen
more-credits = Bronnen en licenties

settings-any = Alle
settings-words = Woorden
settings-source = Taal of lijst
settings-category = Categorie
settings-level = Niveau
settings-shortest = Kortste lengte
settings-longest = Langste lengte
settings-add-list = Eigen lijst toevoegen
settings-rules = Regels
settings-capitals = Hoofdletters
settings-usual-keys = Gewone toetsvolgorde
settings-usual-keys-hint = Zoals op het toetsenbord van de taal van de woorden, bijvoorbeeld QWERTY.
settings-own-list = Je lijst: { $title }
settings-level-name =
    { $level ->
        [easy] Makkelijk
        [normal] Normaal
       *[hard] Moeilijk
    }
settings-word-count =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } woord om uit te kiezen
       *[other] { NUMBER($count, useGrouping: 0) } woorden om uit te kiezen
    }

send-heading = Kies een woord voor iemand
send-word = Woord of zin
send-clue = Hint (optioneel)
field-language = Taal
send-make = Maak de link
send-received = Heb je er een gekregen?
send-received-code = Code of link om te spelen
send-received-play = Speel
send-own-language = Eigen keuze
send-ready = Klaar om te sturen
send-link = Link
send-code = Code
send-copy = Kopieer link
send-qr = QR-code van de link
send-qr-too-long = Deze link is te lang voor een QR-code. Stuur de link zelf.
send-try = Probeer het zelf
homework-set = Huiswerk opgeven
homework-about = Stuur een lijst als link en krijg de resultaten terug
homework-choose = Kies een lijst en stuur de link naar de klas.
send-list-about = Wie de link opent, speelt deze lijst met deze regels.
send-list-results = Het klassenverslag verzamelt de resultaten.

lists-play = Speel
lists-share = Deel
lists-delete = Verwijder
lists-delete-confirm = Verwijder de lijst
lists-play-named = Speel { $title }
lists-share-named = Deel { $title }
lists-delete-named = Verwijder { $title }
lists-delete-question = ‘{ $title }’ verwijderen?
lists-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } woord · { $language }
       *[other] { NUMBER($count, useGrouping: 0) } woorden · { $language }
    }
lists-saved = ‘{ $title }’ is opgeslagen.
lists-unsaved = ‘{ $title }’ blijft tot je deze pagina sluit. { $cause }
lists-may-vanish = Een browser kan deze lijsten verwijderen. Safari doet dat als je het zeven dagen gebruikt zonder hier te komen.
lists-export-copy = Exporteer een kopie om te bewaren.
lists-deleted = ‘{ $title }’ is verwijderd.

new-list-unreadable = Het bestand kan niet worden gelezen. Is het een map?
new-list-heading = Lijst toevoegen
new-list-about = Plak woorden, kies een bestand of sleep er een hierheen: tekst, een spreadsheet, een Word-document, flitskaarten uit Anki of Quizlet, JSON of KVTML. Alles blijft op dit apparaat.
new-list-words = Woorden, één per regel
new-list-preview = Voorbeeld
new-list-pick = Kies een bestand
new-list-reading = Lezen…
new-list-taken = Overgenomen
new-list-skipped = Overgeslagen
new-list-name = Naam van de lijst
new-list-default-name = Mijn lijst
new-list-save = Lijst opslaan
new-list-reason = Reden
new-list-example =
    otter - Hij drijft op zijn rug
    das - Hij graaft een burcht
new-list-more = en nog { NUMBER($count, useGrouping: 0) }
new-list-counts =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } woord overgenomen, { NUMBER($skipped, useGrouping: 0) } overgeslagen
       *[other] { NUMBER($count, useGrouping: 0) } woorden overgenomen, { NUMBER($skipped, useGrouping: 0) } overgeslagen
    }
new-list-file-fault = { $name }: { $cause }
new-list-empty = Typ of plak eerst een paar woorden.

past-heading = De laatste vier weken
past-other-date = Een andere datum
past-play = Speel die dag
past-day =
    { $outcome ->
        [won] { DATETIME($day, month: "long", day: "numeric") }, gewonnen
        [lost] { DATETIME($day, month: "long", day: "numeric") }, verloren
        [unfinished] { DATETIME($day, month: "long", day: "numeric") }, niet af
       *[none] { DATETIME($day, month: "long", day: "numeric") }, niet gespeeld
    }
past-month = { DATETIME($day, month: "short") }
past-streak =
    { $count ->
        [one] Dagreeks: { NUMBER($count, useGrouping: 0) } dag.
       *[other] Dagreeks: { NUMBER($count, useGrouping: 0) } dagen.
    }
past-best-streak =
    { $count ->
        [one] Record: { NUMBER($count, useGrouping: 0) } dag.
       *[other] Record: { NUMBER($count, useGrouping: 0) } dagen.
    }

figure-win-rate = Winst (%)
figure-best-streak = Beste reeks
chart-empty = Speel een ronde uit, dan zie je hier het resultaat.
chart-misses =
    { $count ->
        [one] { $count } fout
       *[other] { $count } fouten
    }
chart-wins = { NUMBER($count, useGrouping: 0) } keer gewonnen
chart-won-of = { NUMBER($won, useGrouping: 0) } van { NUMBER($played, useGrouping: 0) }

rounds-outcome =
    { $outcome ->
        [won] Gewonnen
        [lost] Verloren
       *[unfinished] Niet af
    }
rounds-outcome-helped =
    { $outcome ->
        [won] Gewonnen met hulp
        [lost] Verloren met hulp
       *[unfinished] Niet af, met hulp
    }
rounds-misses = { $misses }/{ $maxMisses } fouten
rounds-mode =
    { $mode ->
        [practice] oefening
        [daily] dagpuzzel
        [challenge] uitdaging
        [duel] duel
       *[word] woord
    }
rounds-resume-named = Hervat { $pattern }
rounds-review-named = Terugblik op { $word }
rounds-list = Rondes
matches-list = Wedstrijden
matches-older = Toon oudere wedstrijden
matches-finished = Afgelopen
matches-report = Verslag
matches-report-named = Verslag van { $title }
matches-resume-named = Hervat { $title }
rounds-older = Toon oudere rondes
rounds-all-shown = Dat zijn ze allemaal

data-checking = Rondes controleren
data-saving = Rondes opslaan
data-adding-up = Statistieken berekenen
data-exporting = Rondes exporteren
data-reading = Bestand lezen
data-move = Verhuis je rondes
data-move-about = Het bestand bevat je rondes, woordenlijsten, klassen en instellingen. Het werkt in een andere browser en in de terminalapp.
data-export = Exporteer
data-import = Importeer
data-device = Op dit apparaat
data-device-about = Rondes, wedstrijden, woordenlijsten, instellingen en het klassenverslag blijven in deze browser. Er wordt niets verstuurd.
data-save = Mijn rondes opslaan
data-save-hint = Staat dit uit, dan blijven nieuwe rondes tot de pagina wordt gesloten.
data-saving-off = Opslaan staat uit, dus Geschiedenis en de export bevatten alleen de rondes van dit bezoek. Eerder opgeslagen rondes komen terug als je het aanzet.
data-imported-unsaved = Ze blijven tot deze pagina wordt gesloten.
data-erase = Alles wissen
data-erase-question = Alles wissen?
data-erase-warning = Alle opgeslagen rondes, wedstrijden, woordenlijsten en instellingen verdwijnen, en het klassenverslag ook. Dit kun je niet terugdraaien.
data-erase-keep = Mijn woordenlijsten, klassen en instellingen houden
data-erase-confirm = Wissen
data-rounds-erased = Alle rondes zijn gewist.
data-all-erased = Alles is gewist.
data-file-too-large = { $name } is groter dan { NUMBER($megabytes, useGrouping: 0) } MB.
