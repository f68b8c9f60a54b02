streak-so-far = Serie: { $streak } · Rekord: { $best }
streak-new-best = Serie: { $streak } · Neuer Rekord!
streak-to-beat = Längste Serie: { $best }
daily-new-best = Deine bisher längste Tagesserie!
daily-too-early = Zu früh gespielt: zählt nicht zur Tagesserie.
word-learnt = Dieses Wort hast du gelernt!
daily-today = Heutiges Rätsel
wins-needed =
    { $count ->
        [one] Noch { $count } Sieg, dann sitzt das Wort.
       *[other] Noch { $count } Siege, dann sitzt das Wort.
    }
