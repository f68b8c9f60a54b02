unforeseen = { $detail }
word-refused =
    { $why ->
        [too-long] The word "{ $word }" is longer than { $max } characters.
        [right-to-left] The word "{ $word }" is in a right-to-left script, which the board cannot show.
        [wide] The word "{ $word }" is in a wide script, which has no small alphabet to guess from.
       *[no-letter] The word "{ $word }" has no letter.
    }
