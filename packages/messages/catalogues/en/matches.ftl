survival = Survival
word-position = Word { $position }
word-position-of = Word { $position } of { $total }
match-size =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
rule-score = A word that you win scores one point for each chance that you have left.
rule-duel-score = A word is worth one point. It goes to the guesser if it is guessed, and otherwise to its setter.
rule-survival = The words get harder, and the first one that you lose ends the run.
rule-seconds =
    { $seconds ->
        [one] You have { $seconds } second for each word.
       *[other] You have { $seconds } seconds for each word.
    }
rule-clues = Clues show from the start.
rule-no-advice = There is no advice.
seconds-left = { $seconds } s left
turn-of = { $name } to guess
next-turn-of = Next: { $name }
score-alone = Score: { $score }
# The list is of score-of.
score-of-all = Score: { $scores }
score-of = { $name } has { $score }
points-scored =
    { $points ->
        [0] No points.
        [one] { $points } point.
       *[other] { $points } points.
    }
points-scored-by =
    { $points ->
        [0] No points for { $name }.
        [one] { $points } point for { $name }.
       *[other] { $points } points for { $name }.
    }
match-winner = { $name } wins!
match-drawn = It is a draw: { $names }.
match-result =
    { $played ->
        [one] You won { $won } of { $played } word.
       *[other] You won { $won } of { $played } words.
    }
match-stopped = You stopped after { $played } of { $total }.
survival-result =
    { $won ->
        [one] You survived { $won } word.
       *[other] You survived { $won } words.
    }
survival-best = Personal best: { $best }
survival-new-best = A new personal best!
word-outcome =
    { $outcome ->
        [won] won
        [helped] won with help
        [timed-out] out of time
       *[lost] lost
    }
play-missed = Play the missed words again
fewer-words =
    { $count ->
        [one] This match has { $count } word, not { $wanted }.
       *[other] This match has { $count } words, not { $wanted }.
    }
bad-player-count = A match has { $min } to { $max } players, not { $count }.
long-name = The name "{ $name }" is longer than { $max } characters.
same-name = Two players are named "{ $name }". Give each a name of their own.
duel-needs-two = A duel has two players.
equal-turns = For equal turns, the number of words is { $count }, not { $wanted }.
too-few-words = There are too few words for each of { $players } players to have a turn.
rule-knockout = The words get harder. Each one won is a point, and whoever loses one is out.
knocked-out = { $name } is out.
match-no-winner = Nobody wins.
match-not-all-played = Not everybody had a turn.
# The list is of score-of.
match-counted = Only equal turns count: { $scores }
clock-runs-on = The clock runs on if you leave.
survival-bests = Best survival runs
survival-length = Length

player-number = Player { $number }
no-name = (no name)
spoken-hurry = Ten seconds or less are left.
