streak-so-far = Серия: { $streak } · Рекорд: { $best }
streak-new-best = Серия: { $streak } · Новый рекорд!
streak-to-beat = Лучшая серия: { $best }
daily-new-best = Твоя лучшая серия загадок!
daily-too-early = Сыграна заранее: в серию не идёт.
word-learnt = Это слово выучено!
daily-today = Сегодняшняя загадка
wins-needed =
    { $count ->
        [one] Ещё { $count } победа, и слово выучено.
        [few] Ещё { $count } победы, и слово выучено.
        [many] Ещё { $count } побед, и слово выучено.
       *[other] Ещё { $count } победы, и слово выучено.
    }
