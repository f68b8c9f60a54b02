survival = Overleven
word-position = Woord { $position }
word-position-of = Woord { $position } van { $total }
match-size =
    { $count ->
        [one] { $count } woord
       *[other] { $count } woorden
    }
rule-score = Een geraden woord levert één punt op voor elke kans die je over hebt.
rule-duel-score = Een woord is één punt waard. Dat gaat naar wie het raadt, en anders naar wie het koos.
rule-survival = De woorden worden moeilijker, en bij het eerste dat je verliest is het voorbij.
rule-seconds =
    { $seconds ->
        [one] Je hebt { $seconds } seconde per woord.
       *[other] Je hebt { $seconds } seconden per woord.
    }
rule-clues = Hints zijn meteen te zien.
rule-no-advice = Er is geen advies.
seconds-left = Nog { $seconds } s
turn-of = { $name } mag raden
next-turn-of = Hierna: { $name }
score-alone = Score: { $score }
score-of-all = Score: { $scores }
score-of = { $name } heeft { $score }
points-scored =
    { $points ->
        [0] Geen punten.
        [one] { $points } punt.
       *[other] { $points } punten.
    }
points-scored-by =
    { $points ->
        [0] Geen punten voor { $name }.
        [one] { $points } punt voor { $name }.
       *[other] { $points } punten voor { $name }.
    }
match-winner = { $name } wint!
match-drawn = Gelijkspel: { $names }.
match-result =
    { $played ->
        [one] Je hebt { $won } van { $played } woord geraden.
       *[other] Je hebt { $won } van { $played } woorden geraden.
    }
match-stopped = Je bent gestopt na { $played } van { $total }.
survival-result =
    { $won ->
        [one] Je hebt { $won } woord overleefd.
       *[other] Je hebt { $won } woorden overleefd.
    }
survival-best = Je record: { $best }
survival-new-best = Een nieuw record!
word-outcome =
    { $outcome ->
        [won] gewonnen
        [helped] gewonnen met hulp
        [timed-out] tijd om
       *[lost] verloren
    }
play-missed = Speel de gemiste woorden opnieuw
fewer-words =
    { $count ->
        [one] Deze wedstrijd heeft { $count } woord, niet { $wanted }.
       *[other] Deze wedstrijd heeft { $count } woorden, niet { $wanted }.
    }
bad-player-count = Een wedstrijd heeft { $min } tot { $max } spelers, niet { $count }.
long-name = De naam ‘{ $name }’ is langer dan { $max } tekens.
same-name = Twee spelers heten ‘{ $name }’. Geef ieder een eigen naam.
duel-needs-two = Een duel heeft twee spelers.
equal-turns = Voor gelijke beurten is het aantal woorden { $count }, niet { $wanted }.
too-few-words = Er zijn te weinig woorden om alle { $players } spelers een beurt te geven.
rule-knockout = De woorden worden moeilijker. Elk gewonnen woord is een punt, en wie er een verliest, ligt eruit.
knocked-out = { $name } ligt eruit.
match-no-winner = Niemand wint.
match-not-all-played = Niet iedereen is aan de beurt geweest.
match-counted = Alleen gelijke beurten tellen: { $scores }
clock-runs-on = De klok loopt door als je weggaat.
survival-bests = Records bij overleven
survival-length = Lengte

player-number = Speler { $number }
no-name = (geen naam)
spoken-hurry = Nog tien seconden of minder.
