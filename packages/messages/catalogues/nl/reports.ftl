column-name = Naam
column-score = Score
column-played = Gespeeld
column-won = Winst
column-misses = Fouten
column-mistakes = Fout gespeld als
column-helped = Hulp
column-word = Woord
column-result = Uitslag
column-points = Punten
report-size =
    { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    }
no-results = Er staat geen resultaatcode in de tekst. Een resultaatcode begint met HR en een getal, zoals HR120-.
result-damaged = De code { $start } op regel { $line } is onvolledig of beschadigd. Vraag er opnieuw om.
result-newer = De code { $start } op regel { $line } komt uit een nieuwere versie van Galgje.
result-repeated = De code van { $name } op regel { $line } herhaalt die van { $earlier } op regel { $first }. Hij telt één keer.
result-namesakes = { $count } verschillende resultaten hebben de naam { $name }. Ze tellen allemaal mee.
result-too-long = Deze wedstrijd is te lang voor een resultaatcode.

export-empty = Het bestand is leeg.
not-an-export = Het bestand is geen export van Galgje.
export-newer = Het bestand is geëxporteerd door een nieuwere versie van Galgje.
export-cut-short =
    { $total ->
        [one] Het bestand is onvolledig: het hoort { $total } ronde te bevatten, niet { $count }.
       *[other] Het bestand is onvolledig: het hoort { $total } rondes te bevatten, niet { $count }.
    }
export-too-long =
    { $total ->
        [one] Het bestand heeft te veel regels: het hoort { $total } ronde te bevatten, niet { $count }.
       *[other] Het bestand heeft te veel regels: het hoort { $total } rondes te bevatten, niet { $count }.
    }
export-damaged = Het bestand is onvolledig of beschadigd bij ronde { $number }.
export-bad-id = Ronde { $number } van het bestand heeft een ongeldige id.
exported-rounds =
    { $rounds ->
        [one] { $rounds } ronde geëxporteerd.
       *[other] { $rounds } rondes geëxporteerd.
    }
exported-matches =
    { $matches ->
        [one] { $matches } wedstrijd geëxporteerd.
       *[other] { $matches } wedstrijden geëxporteerd.
    }
imported-rounds = Rondes geïmporteerd: { $added } nieuw, { $extended } aangevuld, { $unchanged } al aanwezig.
imported-matches = Rondes en wedstrijden geïmporteerd: { $added } nieuw, { $extended } aangevuld, { $unchanged } al aanwezig.
import-mended = Hersteld uit het bestand; de beschadigde kopie is opzijgezet ({ $count }): { $ids }.
import-conflicts =
    { $count ->
        [one] Van { $count } spel dat anders verliep blijft je eigen versie staan: { $ids }.
       *[other] Van { $count } spellen die anders verliepen blijft je eigen versie staan: { $ids }.
    }
stats-played = Gespeeld
stats-won = Gewonnen
stats-lost = Verloren
stats-unfinished = Niet af
stats-helped-wins = Winst met hulp
stats-streak = Reeks
stats-daily-streak = Dagreeks
stats-edition-streak = Dagreeks ({ $edition })
stats-misses-per-win = Fouten per winst
stats-by-group = Gewonnen, per categorie of lijst
stats-left-out = Teamspellen en duels tellen niet mee.

no-matches = Er is nog geen wedstrijd opgeslagen.
not-a-match = ‘{ $id }’ is geen wedstrijd.
no-group = overig
date-and-time = { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
no-rounds = Er zijn nog geen rondes opgeslagen.
log-unreadable = { $log } kan niet worden gelezen ({ $cause }).
rounds-unopened =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } ronde kon niet worden geopend. Er is niets verwijderd.
       *[other] { NUMBER($count, useGrouping: 0) } rondes konden niet worden geopend. Er is niets verwijderd.
    }
