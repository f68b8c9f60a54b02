nav-menu = Menu
nav-back = Terug
nav-to-menu = Naar het menu
page-loading = Laden…
dialog-cancel = Annuleer
page-title = { $title } · Galgje
page-description = Raad het woord, letter voor letter. Gratis, privé en offline.
copy-field = Tekst om te kopiëren
copy-done = Gekopieerd. Plak het in een bericht.
copy-by-hand = Het klembord is niet beschikbaar. Kopieer deze tekst:
words-in-use = Woorden: { $name }.
words-in-use-change = Andere woorden
words-built-in = Gebruik ingebouwde woorden
thinking = Even denken…
page-unloaded = Niet geladen
page-unreachable = Deze pagina kon niet worden geladen. Controleer je verbinding en herlaad.
page-crashed = Er ging iets mis
remedy-retry = Probeer opnieuw
remedy-new-round = Start een nieuwe ronde
remedy-settings = Wijzig de instellingen

home-greeting = Welkom bij
home-wordmark = Galgje!
home-thanks = Bedankt voor het spelen. Je kunt deze pagina nu sluiten.
home-return = Terug naar het menu
page-daily = Dagpuzzel
languages-open = Talen: { $name }
languages-done = Klaar
howto-letter = Raad een letter. Een verkeerde letter kost een kans.
howto-key-answer = Raad het hele antwoord. Een verkeerd antwoord kost een kans.
howto-help = Toon de hint, en vraag daarna advies. Dat kost geen kans, maar de ronde telt als gespeeld met hulp.
howto-give-up = Geef op en bekijk het woord. De ronde telt als verloren.

storage-fault =
    { $fault ->
        [QuotaExceededError] De opslag van deze browser is vol.
        [VersionError] De opslag van deze browser hoort bij een nieuwere versie van Galgje.
        [NotFoundError] De opslag van deze browser is beschadigd.
        [TimeoutError] De opslag van deze browser reageert niet.
       *[other] De opslag van deze browser is geblokkeerd.
    }
storage-refused =
    { $fault ->
        [QuotaExceededError] Dat kan niet, want de opslag van deze browser is vol.
        [VersionError] Dat kan niet, want de opslag van deze browser hoort bij een nieuwere versie van Galgje.
        [NotFoundError] Dat kan niet, want de opslag van deze browser is beschadigd.
        [TimeoutError] Dat kan niet, want de opslag van deze browser reageert niet.
       *[other] Dat kan niet, want de opslag van deze browser is geblokkeerd.
    }
lists-gone = Die woordenlijst is niet meer in deze browser opgeslagen.
bank-unreachable = De woorden konden niet worden geladen. Controleer je verbinding.
worker-unreachable = Dat deel van het spel kon niet worden geladen. Controleer je verbinding.

board-picture =
    { $picture ->
        [snowman]
            { $maxMisses ->
                [one] De sneeuwpop na { $misses } van { $maxMisses } fout
               *[other] De sneeuwpop na { $misses } van { $maxMisses } fouten
            }
        [flower]
            { $maxMisses ->
                [one] De bloem na { $misses } van { $maxMisses } fout
               *[other] De bloem na { $misses } van { $maxMisses } fouten
            }
       *[gallows]
            { $maxMisses ->
                [one] De galg na { $misses } van { $maxMisses } fout
               *[other] De galg na { $misses } van { $maxMisses } fouten
            }
    }
board-misses = Fouten: { $letters }
controls-clue = Toon hint
controls-advice = Advies
controls-next-letter = Volgende letter
controls-hear = Woord horen
controls-cover = Woord afdekken
controls-full-screen = Volledig scherm
controls-answer = Heel antwoord
controls-answer-title = Raad het hele antwoord
controls-answer-field = Je antwoord
controls-answer-cost = Een verkeerd antwoord kost één kans.
controls-answer-empty = Het antwoord was leeg, dus het kostte niets.
controls-answer-confirm = Raad
controls-give-up = Geef op
give-up-warning = Je ziet dan het woord, en de ronde telt als verloren.
give-up-confirm = Ja, geef op
play-caption = Raad het woord
result-word = Het woord was: { $word }
result-again = Nog eens
between-next = Volgend woord
result-share = Deel
result-challenge-back = Daag terug uit

spoken-keyboard = Letters
spoken-key =
    { $state ->
        [hit] { $letter }, in het woord
        [missed] { $letter }, niet in het woord
       *[untried] { $letter }
    }
spoken-space = spatie
spoken-hyphen = koppelteken
spoken-apostrophe = apostrof
spoken-comma = komma
spoken-full-stop = punt
spoken-exclamation-mark = uitroepteken
spoken-question-mark = vraagteken
spoken-blank = leeg
spoken-word =
    { $count ->
        [one] { $count } letter: { $cells }
       *[other] { $count } letters: { $cells }
    }

page-review = Terugblik
page-more = Meer
page-challenge = Uitdaging
page-practice = Oefenen
page-settings = Instellingen
settings-missing-list = Je lijst
rounds-resume = Hervat
rounds-review = Terugblik
live-join = Doe mee in een kamer
