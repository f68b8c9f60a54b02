## The coach, on the words that fit the board after a move. $words is a list such as "cat, cot".

coach-fitted =
    { $count ->
        [one] { $count } word still fits.
       *[other] { $count } words still fit.
    }
coach-named =
    { $count ->
        [one] { $count } word still fits: { $words }.
       *[other] { $count } words still fit: { $words }.
    }
coach-theme-fitted =
    { $count ->
        [one] In the theme "{ $category }", { $count } word still fits.
       *[other] In the theme "{ $category }", { $count } words still fit.
    }
coach-theme-named =
    { $count ->
        [one] In the theme "{ $category }", { $count } word still fits: { $words }.
       *[other] In the theme "{ $category }", { $count } words still fit: { $words }.
    }
coach-unknown-word = The coach did not know this word, and went by others like it.

## The coach, on a move

coach-chance = '{ $letter }' had a chance of { $chance }.
coach-best = Good choice: no letter was likelier.
coach-nearly-best = Good choice: it was nearly as likely as any.
coach-planned = Good choice: it helps most to tell the words apart.
coach-better = '{ $letter }' ({ $chance }) was a safer try.
coach-better-sure = '{ $letter }' could not miss.
coach-advised = You took the coach's advice and tried '{ $letter }'.
coach-surprise-hit = Well found! The coach would not have thought of '{ $letter }'.
coach-surprise-miss = Bad luck! The coach would have tried '{ $letter }' too.
coach-answered-early = With so many words left, a letter tells you more than a whole answer.
coach-wanted = This place needed '{ $letter }'.
coach-misspelt = Where it went wrong: { $mistakes }
coach-spelt-right = You spelt it without a mistake.
coach-solved = That finished the word. Well done!

## The coach's last word

# Two whole sentences, one from each of the groups below.
coach-verdict = { $solver } { $player }

coach-solver-wins =
    { $host ->
        [evil]
            { $misses ->
                [0] Had the host kept to this word, the coach would have won without a miss.
                [one] Had the host kept to this word, the coach would have won with { $misses } miss.
               *[other] Had the host kept to this word, the coach would have won with { $misses } misses.
            }
       *[fair]
            { $misses ->
                [0] The coach would have made no miss on this word.
                [one] The coach would have made { $misses } miss on this word, and won.
               *[other] The coach would have made { $misses } misses on this word, and won.
            }
    }
coach-solver-loses =
    { $host ->
        [evil] Even if the host had kept to this word, the coach would have lost.
       *[fair]
            { $misses ->
                [one] The coach would have made { $misses } miss on this word, and lost.
               *[other] The coach would have made { $misses } misses on this word, and lost.
            }
    }

coach-you-won =
    { $misses ->
        [0] You won without a miss.
        [one] You won with { $misses } miss.
       *[other] You won with { $misses } misses.
    }
coach-you-did-better =
    { $misses ->
        [0] You did better, and won without a miss!
        [one] You did better, and won with { $misses } miss!
       *[other] You did better, and won with { $misses } misses!
    }
coach-you-lost = You ran out of chances.
coach-both-lost = It was a hard word for you both.
coach-you-gave-up =
    { $misses ->
        [0] You gave up before any miss.
        [one] You gave up after { $misses } miss.
       *[other] You gave up after { $misses } misses.
    }
coach-your-time-ran-out =
    { $misses ->
        [0] Your time ran out before any miss.
        [one] Your time ran out after { $misses } miss.
       *[other] Your time ran out after { $misses } misses.
    }

## hangman solve

# $odds is a list such as "e 61%, a 40%".
solve-odds = Chance of being in the word: { $odds }
solve-words = Words that fit: { $words }
solve-some-words =
    { $more ->
        [one] Words that fit: { $words }, and { $more } more
       *[other] Words that fit: { $words }, and { $more } more
    }
solve-auto-misses = --misses must be a number for solve.
solve-missed-with-stream = --missed cannot be used with -. Put the letters after each pattern.

## Solve a pattern

solver-page-pattern = Pattern
solver-page-pattern-hint = Write _, ? or - for a hidden letter: _a___a_
solver-page-missed = Missed letters
solver-page-find = Find the best letter
solver-page-odds = Chance of being in the word
solver-page-best = The best letter is '{ $letter }'

pattern-unreadable =
    { $what ->
        [missed] The list of missed letters "{ $text }" holds a character that cannot be shown.
        [line] The line "{ $text }" holds a character that cannot be shown.
        [shape] The shape "{ $text }" holds a character that cannot be shown.
       *[pattern] The pattern "{ $text }" holds a character that cannot be shown.
    }
pattern-foreign-letter = '{ $letter }' is not a letter of the alphabet in use ({ $lang }).
pattern-empty = The pattern is empty. Write one such as _a___a_.
pattern-too-long = The pattern is longer than { $max } characters.
pattern-complete = The pattern "{ $pattern }" is already complete: write _ for a hidden letter.
pattern-without-blanks = The pattern "{ $pattern }" has nothing to guess: write _ for a hidden letter.
pattern-missed-sign = The missed letters hold '{ $sign }', which is no letter.
pattern-shown-and-missed = The letter '{ $letter }' is both shown and missed.
pattern-no-letter-left = Every letter is shown or missed, so none is left to fill the blanks.
