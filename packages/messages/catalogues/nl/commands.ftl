help-usage = Gebruik: hangman [opdracht] [opties]
help-command-usage = Gebruik: { $command } [opties]
help-about = Raad het woord, letter voor letter. Zonder opdracht opent het menu.
help-more = hangman COMMAND --help toont de opties van een opdracht.
help-commands = Opdrachten:
help-playing = Spelen:
help-teaching = Lesgeven, met eigen lijsten en huiswerk:
help-rooms = Spelen in een livekamer:
help-records = Terugkijken:
help-other = Andere opdrachten:
help-options = Opties:
help-common = Veelgebruikte opties:
help-choosing = Woorden kiezen:
help-rules = Regels:
help-reading = Een lijst lezen:
help-other-options = Overige opties:
help-during-round = Tijdens een ronde:
help-letter-term = een letter
help-letter = Raad die letter.
help-answer-term = =ANSWER
help-answer = Probeer het hele antwoord. Een verkeerd antwoord telt als één fout.
help-hint = Toon de hint, of anders het advies van de oplosser.
help-give-up = Geef op.

command-play = Open het menu.
command-match = Speel een reeks woorden uit, elk één keer, en toon dan het verslag. In de regelmodus ga je met een lege regel naar het volgende woord.
command-report = Toon het verslag van een opgeslagen wedstrijd (standaard de nieuwste), of een klassenverslag over resultaatcodes: getypt, of in teksten, spreadsheets en mail.
command-resume = Hervat een ronde, wedstrijd of duel met de eigen regels. Standaard wat je het laatst speelde.
command-daily = Speel de dagpuzzel, met hetzelfde woord en dezelfde regels voor iedereen.
command-challenge = Toon een code met een woord voor iemand, of een lijst als huiswerk. Zonder WORD wordt erom gevraagd en blijft wat je typt verborgen.
command-duel = Twee spelers aan één toetsenbord kiezen om de beurt het woord.
command-guess = De computer raadt een woord dat jij bedenkt.
command-solve = Noem de beste volgende letter voor een patroon zoals _a___a_. Met - wordt per regel PATTERN MISSED gelezen; zonder fouten laat je MISSED weg of schrijf je -.
command-words = Toon hoe een lijst wordt gelezen. Zonder FILE: de ingebouwde woordenbank.
command-stats = Toon je totalen en reeksen.
command-history = Toon je rondes en wedstrijden, de nieuwste eerst.
command-review = Loop met de coach een gespeelde ronde door, standaard de nieuwste.
command-export = Schrijf al je rondes, wedstrijden, lijsten en instellingen naar een bestand of naar de standaarduitvoer.
command-import = Voeg rondes, wedstrijden, lijsten en instellingen toe uit een export van een van beide apps.
command-erase = Wis alle opgeslagen rondes, wedstrijden en geïmporteerde klassen, na bevestiging. Bewaarde lijsten blijven.
command-web = Start de webapp op 127.0.0.1 en toon de URL.
command-serve = Start de webapp en livekamers, en toon het adres.
command-host = Open een livekamer op een server. De regelmodus kent start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock, again, words, host en end.
command-join = Neem plaats in een livekamer, met de code of de link. Met dezelfde opdracht kom je terug op die plaats.

option-plain = Speel regel voor regel, ook in een terminal.
option-style = De teksten van de regelmodus, met een eigen standaard voor fouten en tekening. Zet ook --plain aan.
option-word = Het geheime woord of de geheime zin.
option-clue = Een hint bij het woord dat je kiest.
option-words = Je eigen woordenlijst: een bestand of de naam van een bewaarde lijst.
option-code = Speel een uitdaging, met de code of de hele link.
option-lang = De woordenbank, en het alfabet van elk woord of elke lijst. Standaard: en, en in het volledige scherm de opgeslagen taal of die van het systeem.
option-ui = De taal van de schermen. Anders volgt het volledige scherm de opgeslagen opties en dan het systeem, en is de regelmodus Engels.
option-accents = Met strict heeft elke letter met een accent een eigen toets en moet een heel antwoord precies goed gespeld zijn.
option-give-articles = Een lidwoord vooraan, zoals der, el, l' of to, is meteen te zien.
option-spell = Het woord spellen: een letter vult alleen de volgende plek.
option-say = Het woord uitspreken. + herhaalt het.
option-look = Het woord eerst tonen, tot Enter het afdekt.
option-show = De eerste letter, beide uiteinden of de klinkers meteen geven.
option-in-order = De woorden van een lijst in hun eigen volgorde spelen.
option-no-reading = Voor kinderen die nog niet lezen. De webapp toont grote toetsen met kleine letters en knoppen met symbolen.
option-preset = Een set regels. Andere opties passen die aan.
option-edition = De dagpuzzel van die taal. Standaard: en.
option-category = Alleen woorden uit deze categorie.
option-level = Alleen woorden van dit niveau.
option-length = Aantal letters in het woord. Met ask kies je voor elke ronde.
option-misses = Bij de hoeveelste fout je de ronde verliest, 1 tot 26. Met auto krijgen moeilijkere lengtes er meer.
option-art = De tekening.
option-clues = Toon de hint bij elk woord meteen.
option-picture-clues = Toon het plaatje bij elk woord meteen. Van de ingebouwde woorden komen alleen makkelijke met een plaatje, behalve met --level.
option-evil = De spelleider wisselt steeds van woord, maar spreekt nooit tegen wat al te zien was.
option-practice = Speel de woorden die je verloor of waarbij je hulp nodig had.
option-seed = Dezelfde startwaarde, lijst en opties geven dezelfde woorden in dezelfde volgorde.
option-no-save = Lees en schrijf geen opgeslagen rondes.
option-rounds = Hoeveel woorden. Standaard je hele eigen lijst, of 10 uit een woordenbank. Een duel duurt tot je het stopt.
option-players = Eén tot acht spelers of teams, die om de beurt een woord krijgen.
option-name = Je naam, in een kamer of voor de resultaatcode van een uitdaging. Een spelleider die er een opgeeft, speelt mee.
option-seconds = Een woord dat langer duurt, is verloren.
option-advance = Een kamer gaat na zoveel seconden vanzelf naar het volgende woord.
option-survive = De woorden worden moeilijker en het eerste verlies beëindigt de wedstrijd.
option-no-advice = De oplosser geeft geen advies.
option-advice = Staat advies toe in de uitdaging van een lijst, die dat anders niet heeft.
option-retry = Speel de gemiste woorden van de nieuwste wedstrijd opnieuw.
option-date = De puzzel van een andere dag.
option-hand-in = ‘Lever in’ opent dit https:- of mailto:-adres, met de resultaatcode op de plek van het woord RESULT.
option-site = Toon ook een link naar de webapp op dit adres.
option-missed = De letters die geprobeerd zijn en niet in het woord zitten.
option-json = Geef JSON als uitvoer. Een opdracht die speelt, schrijft één object per regel.
option-csv = Geef CSV als uitvoer, met een rij per speler of item.
option-port = De poort om op te luisteren. Standaard: 4264, en bij serve 4265. Met 0 een vrije poort.
option-host = Het adres om op te luisteren. Standaard: 127.0.0.1. Met 0.0.0.0 kunnen telefoons in het netwerk erbij.
option-redis = Bewaar de kamers in deze Redis, die meerdere servers kunnen delen.
option-server = Het adres dat hangman serve toonde.
option-mode = Ieder op een eigen bord, om de beurt op één bord, of om de beurt het woord kiezen. Standaard: race.
option-yes = Vraag niet om bevestiging.
option-help = Toon de hulp.
option-version = Toon de versie.

wrong-option-choice = --{ $name } moet een van deze zijn: { $names }, niet ‘{ $given }’.
wrong-option-language = --{ $name } moet een taalcode zijn zoals en, fr of pt-BR, niet ‘{ $given }’.
wrong-option-length = --{ $name } moet een aantal letters zijn zoals 6, een bereik zoals 4-8, of ask, niet ‘{ $given }’.
wrong-option-date = --{ $name } moet een bestaande datum zijn in de vorm YYYY-MM-DD, niet ‘{ $given }’.
wrong-option-port = --{ $name } moet een getal van 0 tot en met 65535 zijn, niet ‘{ $given }’.
wrong-option-misses = --{ $name } moet een getal van { $min } tot en met { $max } zijn, of auto, niet ‘{ $given }’.
wrong-option-number = --{ $name } moet een getal van { $min } tot en met { NUMBER($max, useGrouping: 0) } zijn, niet ‘{ $given }’.
wrong-option-names = --{ $name } heeft een lege naam in ‘{ $given }’.
wrong-option-value = --{ $name } kan niet ‘{ $given }’ zijn.
unknown-option = Onbekende optie ‘{ $given }’. Zie hangman --help.
misplaced-option = --{ $name } is geen optie van { $command }. Zie hangman { $command } --help.
needless-value = --{ $name } verwacht geen waarde.
missing-value = --{ $name } heeft een waarde nodig: { $value }.
conflicting-options = --{ $name } kan niet samen met --{ $other }.
unknown-command = Onbekende opdracht ‘{ $given }’. Zie hangman --help.
needless-operand = Onverwacht argument ‘{ $given }’.
second-operand = Onverwacht argument ‘{ $given }’. Zet alles met een spatie tussen aanhalingstekens.
missing-operand = { $command } heeft { $operand } nodig. Zie hangman { $command } --help.
clue-without-word = --clue heeft --word nodig. Bedoelde je --clues?
needs-code = --{ $name } heeft --code nodig.
match-length-ask = --length moet bij een wedstrijd een getal of een bereik zijn.
not-results = ‘{ $given }’ is geen bestand, opgeslagen wedstrijd of hele resultaatcode.
cannot-write = Schrijven lukt niet: { $cause }
needs-saved-rounds = --no-save kan niet samen met { $command }.

command-completions = Toon het script dat in die shell opdrachten en opties aanvult.
unknown-shell = De shell moet een van deze zijn: { $names }, niet ‘{ $given }’.
man-summary = raad het woord, in de terminal of een browser
man-synopsis = Overzicht
man-usage = hangman [opdracht] [opties]
man-description = Beschrijving
man-takes = Opties: { $options }
man-common = Elke opdracht kent ook { $options }.
man-environment = Omgeving
man-home = De map voor opgeslagen rondes en opties, in plaats van de gewone gegevensmap van het systeem.
man-no-color = Als dit is ingesteld, gebruikt het volledige scherm geen kleur.
man-locale = De taal van het volledige scherm en de woorden, tenzij er een is gekozen.
man-term = Met dumb wordt regel voor regel gespeeld.
man-exit-status = Afsluitstatus
man-exit-done = Het programma is klaar, of de invoer hield op.
man-exit-refused = Een optie, bestand, code of patroon was fout. Eén regel op de standaardfoutuitvoer zegt waarom.
man-exit-interrupted = Er is op Ctrl+C gedrukt.

challenge-word-prompt = Woord (verborgen):{" "}
challenge-word-and-list = Geef WORD of --words op, niet allebei.

serve-port-refused =
    { $cause ->
        [EADDRINUSE] Poort { $port } is al in gebruik. Kies een andere met --port.
       *[other] Poort { $port } kan niet worden geopend ({ $cause }). Kies een andere met --port.
    }
serve-how-to-stop = Druk op Ctrl+C om te stoppen.

words-bank-title = Galgje ({ $language })
words-untitled = Je lijst
words-heading =
    { $count ->
        [one] { $title }: { NUMBER($count, useGrouping: 0) } item
       *[other] { $title }: { NUMBER($count, useGrouping: 0) } items
    }
words-skipped = Overgeslagen: { NUMBER($count, useGrouping: 0) }
words-length-ask = --length moet bij words een getal of een bereik zijn.

file-fault = { $path }: { $cause }
file-system-fault =
    { $cause ->
        [ENOENT] Dat bestand of die map bestaat niet.
        [EISDIR] Het is een map, geen bestand.
        [ENOTDIR] Een deel van het pad is een bestand, geen map.
        [EACCES] De toegang is geweigerd.
        [EPERM] De toegang is geweigerd.
        [EROFS] De schijf is alleen-lezen.
        [ENOSPC] De schijf is vol.
        [EDQUOT] Het schijfquotum is op.
        [EFBIG] De maximale bestandsgrootte is bereikt.
        [ENAMETOOLONG] De naam is te lang.
       *[other] { $detail }
    }
file-too-big = Het bestand is te groot: de limiet is { NUMBER($megabytes, useGrouping: 0) } MB.
file-entries-skipped =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } item van de lijst overgeslagen. ‘hangman words FILE’ zegt waarom.
       *[other] { NUMBER($count, useGrouping: 0) } items van de lijst overgeslagen. ‘hangman words FILE’ zegt waarom.
    }

stats-streak-and-best = { NUMBER($streak, useGrouping: 0) } (record { NUMBER($best, useGrouping: 0) })
stats-more-groups = en nog { NUMBER($count, useGrouping: 0) }
stats-outcome =
    { $outcome ->
        [won] gewonnen
        [lost] verloren
       *[unfinished] niet af
    }
match-finished = afgelopen
column-id = Id
column-started = Begonnen
column-outcome = Uitslag

not-exported = { $problem } Dit is niet geëxporteerd.
import-progress =
    { $stage ->
        [checking]
            { $total ->
                [one] { NUMBER($done, useGrouping: 0) } van { NUMBER($total, useGrouping: 0) } ronde gecontroleerd
               *[other] { NUMBER($done, useGrouping: 0) } van { NUMBER($total, useGrouping: 0) } rondes gecontroleerd
            }
       *[saving]
            { $total ->
                [one] { NUMBER($done, useGrouping: 0) } van { NUMBER($total, useGrouping: 0) } ronde opgeslagen
               *[other] { NUMBER($done, useGrouping: 0) } van { NUMBER($total, useGrouping: 0) } rondes opgeslagen
            }
    }
erase-prompt =
    { $rounds ->
        [one] { NUMBER($rounds, useGrouping: 0) } opgeslagen ronde wissen? Dit kun je niet terugdraaien. Typ ja om te wissen:{" "}
       *[other] { NUMBER($rounds, useGrouping: 0) } opgeslagen rondes wissen? Dit kun je niet terugdraaien. Typ ja om te wissen:{" "}
    }
erase-matches-prompt = Je opgeslagen rondes ({ $rounds }) en wedstrijden ({ $matches }) wissen? Dit kun je niet terugdraaien. Typ ja om te wissen:{" "}
erase-declined = Er is niets gewist.
erased =
    { $rounds ->
        [one] { NUMBER($rounds, useGrouping: 0) } opgeslagen ronde gewist.
       *[other] { NUMBER($rounds, useGrouping: 0) } opgeslagen rondes gewist.
    }
erased-matches = Je opgeslagen rondes ({ $rounds }) en wedstrijden ({ $matches }) zijn gewist.
