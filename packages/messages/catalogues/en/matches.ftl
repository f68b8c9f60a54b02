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
