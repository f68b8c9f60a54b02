coach-fitted =
    { $count ->
        [one] Er past nog { $count } woord.
       *[other] Er passen nog { $count } woorden.
    }
coach-named =
    { $count ->
        [one] Er past nog { $count } woord: { $words }.
       *[other] Er passen nog { $count } woorden: { $words }.
    }
coach-theme-fitted =
    { $count ->
        [one] In het thema ‘{ $category }’ past nog { $count } woord.
       *[other] In het thema ‘{ $category }’ passen nog { $count } woorden.
    }
coach-theme-named =
    { $count ->
        [one] In het thema ‘{ $category }’ past nog { $count } woord: { $words }.
       *[other] In het thema ‘{ $category }’ passen nog { $count } woorden: { $words }.
    }
coach-unknown-word = De coach kende dit woord niet en ging af op woorden die erop lijken.

coach-chance = ‘{ $letter }’ had een kans van { $chance }.
coach-best = Goede keuze: geen letter maakte meer kans.
coach-nearly-best = Goede keuze: bijna geen letter maakte meer kans.
coach-planned = Goede keuze: zo houd je de woorden het best uit elkaar.
coach-better = ‘{ $letter }’ ({ $chance }) was veiliger geweest.
coach-better-sure = ‘{ $letter }’ kon niet missen.
coach-advised = Je volgde het advies van de coach en probeerde ‘{ $letter }’.
coach-surprise-hit = Goed gevonden! De coach had niet aan ‘{ $letter }’ gedacht.
coach-surprise-miss = Pech! De coach had ook ‘{ $letter }’ geprobeerd.
coach-answered-early = Met nog zoveel woorden zegt een letter meer dan een heel antwoord.
coach-wanted = Hier hoorde ‘{ $letter }’.
coach-misspelt = Hier ging het mis: { $mistakes }
coach-spelt-right = Je hebt het foutloos gespeld.
coach-solved = Daarmee was het woord af. Goed gedaan!

coach-verdict = { $solver } { $player }

coach-solver-wins =
    { $host ->
        [evil]
            { $misses ->
                [0] Was de spelleider bij dit woord gebleven, dan had de coach zonder fouten gewonnen.
                [one] Was de spelleider bij dit woord gebleven, dan had de coach met { $misses } fout gewonnen.
               *[other] Was de spelleider bij dit woord gebleven, dan had de coach met { $misses } fouten gewonnen.
            }
       *[fair]
            { $misses ->
                [0] De coach had bij dit woord geen fout gemaakt.
                [one] De coach had bij dit woord met { $misses } fout gewonnen.
               *[other] De coach had bij dit woord met { $misses } fouten gewonnen.
            }
    }
coach-solver-loses =
    { $host ->
        [evil] Zelfs als de spelleider bij dit woord was gebleven, had de coach verloren.
       *[fair]
            { $misses ->
                [one] De coach had bij dit woord met { $misses } fout verloren.
               *[other] De coach had bij dit woord met { $misses } fouten verloren.
            }
    }

coach-you-won =
    { $misses ->
        [0] Je won zonder fouten.
        [one] Je won met { $misses } fout.
       *[other] Je won met { $misses } fouten.
    }
coach-you-did-better =
    { $misses ->
        [0] Jij deed het beter en won zonder fouten!
        [one] Jij deed het beter en won met { $misses } fout!
       *[other] Jij deed het beter en won met { $misses } fouten!
    }
coach-you-lost = Je kansen waren op.
coach-both-lost = Het was voor jullie allebei een moeilijk woord.
coach-you-gave-up =
    { $misses ->
        [0] Je gaf op voor je eerste fout.
        [one] Je gaf op na { $misses } fout.
       *[other] Je gaf op na { $misses } fouten.
    }
coach-your-time-ran-out =
    { $misses ->
        [0] Je tijd was om voor je eerste fout.
        [one] Je tijd was om na { $misses } fout.
       *[other] Je tijd was om na { $misses } fouten.
    }

solve-odds = Kans om in het woord te zitten: { $odds }
solve-words = Woorden die passen: { $words }
solve-some-words = Woorden die passen: { $words } en nog { $more }
solve-auto-misses = --misses moet bij solve een getal zijn.
solve-missed-with-stream = --missed kan niet samen met -. Zet de letters achter elk patroon.

solver-page-pattern = Patroon
solver-page-pattern-hint = Schrijf _, ? of - voor een verborgen letter: _a___a_
solver-page-missed = Foute letters
solver-page-find = Zoek de beste letter
solver-page-odds = Kans om in het woord te zitten
solver-page-best = De beste letter is ‘{ $letter }’

pattern-unreadable =
    { $what ->
        [missed] De lijst met foute letters ‘{ $text }’ bevat een teken dat niet kan worden getoond.
        [line] De regel ‘{ $text }’ bevat een teken dat niet kan worden getoond.
        [shape] De vorm ‘{ $text }’ bevat een teken dat niet kan worden getoond.
       *[pattern] Het patroon ‘{ $text }’ bevat een teken dat niet kan worden getoond.
    }
pattern-foreign-letter = ‘{ $letter }’ hoort niet bij het gebruikte alfabet ({ $lang }).
pattern-empty = Het patroon is leeg. Schrijf er een zoals _a___a_.
pattern-too-long = Het patroon is langer dan { $max } tekens.
pattern-complete = Het patroon ‘{ $pattern }’ is al compleet: schrijf _ voor een verborgen letter.
pattern-without-blanks = In het patroon ‘{ $pattern }’ valt niets te raden: schrijf _ voor een verborgen letter.
pattern-missed-sign = Bij de foute letters staat ‘{ $sign }’, en dat is geen letter.
pattern-shown-and-missed = De letter ‘{ $letter }’ is zowel zichtbaar als fout.
pattern-no-letter-left = Elke letter is zichtbaar of fout, dus er is er geen over voor de lege plekken.
