### What a result adds up to. Each fits one line of a phone.

streak-so-far = Streak: { $streak } · Best: { $best }
streak-new-best = Streak: { $streak } · A new best!
streak-to-beat = Best streak: { $best }
daily-new-best = Your best daily streak yet!
daily-too-early = Played early: it adds to no daily streak.
word-learnt = You have learnt this word!
daily-today = Today's puzzle
wins-needed =
    { $count ->
        [one] { $count } more win to learn this word.
       *[other] { $count } more wins to learn this word.
    }
