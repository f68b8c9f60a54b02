streak-so-far = Reeks: { $streak } · Record: { $best }
streak-new-best = Reeks: { $streak } · Nieuw record!
streak-to-beat = Langste reeks: { $best }
daily-new-best = Je langste dagreeks tot nu toe!
daily-too-early = Te vroeg gespeeld: telt niet voor de reeks.
word-learnt = Je hebt dit woord geleerd!
daily-today = Puzzel van vandaag
wins-needed =
    { $count ->
        [one] Nog { $count } keer winnen en je kent het.
       *[other] Nog { $count } keer winnen en je kent het.
    }
