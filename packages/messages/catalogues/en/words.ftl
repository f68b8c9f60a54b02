### Word banks, word lists and the solver's patterns. Both apps use these.

## Choosing words

no-bank = There are no built-in words for "{ $tag }". Use your own list, or one of: { $known }.
no-daily = There is no daily puzzle for "{ $tag }". Use one of: { $known }.
not-a-length = "{ $text }" is not a length. Give a number from 1 to { $max }, or a range such as 4-8.
not-a-date = "{ $text }" is not a date. Give a real one as YYYY-MM-DD.
no-word-to-deal = There is no word to deal.
no-word-in-list = The list is empty.
no-categories = There is no category "{ $category }". This list has no categories.
no-pictured-word = No word with a picture fits this choice. There are pictures for easy words in: { $named }.
no-such-category =
    { $more ->
        [0] There is no category "{ $category }". Categories: { $named }.
       *[other] There is no category "{ $category }". Categories: { $named } and { NUMBER($more, useGrouping: 0) } more.
    }
# $span is a number or a range such as 4-8, and $max is its upper end.
no-word-of-length =
    { $level ->
        [easy]
            { $max ->
                [one] There is no easy word of { $span } letter. Lengths: { $lengths }.
               *[other] There is no easy word of { $span } letters. Lengths: { $lengths }.
            }
        [normal]
            { $max ->
                [one] There is no normal word of { $span } letter. Lengths: { $lengths }.
               *[other] There is no normal word of { $span } letters. Lengths: { $lengths }.
            }
        [hard]
            { $max ->
                [one] There is no hard word of { $span } letter. Lengths: { $lengths }.
               *[other] There is no hard word of { $span } letters. Lengths: { $lengths }.
            }
       *[any]
            { $max ->
                [one] There is no word of { $span } letter. Lengths: { $lengths }.
               *[other] There is no word of { $span } letters. Lengths: { $lengths }.
            }
    }
no-word-of-length-in-category =
    { $level ->
        [easy]
            { $max ->
                [one] There is no easy word of { $span } letter in "{ $category }". Lengths: { $lengths }.
               *[other] There is no easy word of { $span } letters in "{ $category }". Lengths: { $lengths }.
            }
        [normal]
            { $max ->
                [one] There is no normal word of { $span } letter in "{ $category }". Lengths: { $lengths }.
               *[other] There is no normal word of { $span } letters in "{ $category }". Lengths: { $lengths }.
            }
        [hard]
            { $max ->
                [one] There is no hard word of { $span } letter in "{ $category }". Lengths: { $lengths }.
               *[other] There is no hard word of { $span } letters in "{ $category }". Lengths: { $lengths }.
            }
       *[any]
            { $max ->
                [one] There is no word of { $span } letter in "{ $category }". Lengths: { $lengths }.
               *[other] There is no word of { $span } letters in "{ $category }". Lengths: { $lengths }.
            }
    }
no-word-of-level =
    { $level ->
        [easy] There is no easy word. Levels: { $levels }.
        [normal] There is no normal word. Levels: { $levels }.
       *[hard] There is no hard word. Levels: { $levels }.
    }
no-word-of-level-in-category =
    { $level ->
        [easy] There is no easy word in "{ $category }". Levels: { $levels }.
        [normal] There is no normal word in "{ $category }". Levels: { $levels }.
       *[hard] There is no hard word in "{ $category }". Levels: { $levels }.
    }
# One of the $levels above.
level-on-offer =
    { $level ->
        [easy] easy
        [normal] normal
       *[hard] hard
    }

## Patterns for the solver

every-letter-tried = Every letter has been tried.
