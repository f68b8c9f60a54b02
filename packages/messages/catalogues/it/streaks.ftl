streak-so-far = Serie: { $streak } · Record: { $best }
streak-new-best = Serie: { $streak } · Nuovo record!
streak-to-beat = Serie migliore: { $best }
daily-new-best = La tua migliore serie giornaliera!
daily-too-early = Giocata in anticipo: non vale per la serie.
word-learnt = Hai imparato questa parola!
daily-today = Parola di oggi
wins-needed =
    { $count ->
        [one] Ancora { $count } vittoria per impararla.
       *[other] Ancora { $count } vittorie per impararla.
    }
