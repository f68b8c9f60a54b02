streak-so-far = Seria: { $streak } · Rekord: { $best }
streak-new-best = Seria: { $streak } · Nowy rekord!
streak-to-beat = Najdłuższa seria: { $best }
daily-new-best = Twoja najdłuższa seria zagadek!
daily-too-early = Zagrana za wcześnie: nie liczy się do serii.
word-learnt = To słowo już umiesz!
daily-today = Dzisiejsza zagadka
wins-needed =
    { $count ->
        [one] Jeszcze { $count } wygrana i umiesz to słowo.
        [few] Jeszcze { $count } wygrane i umiesz to słowo.
        [many] Jeszcze { $count } wygranych i umiesz to słowo.
       *[other] Jeszcze { $count } wygranych i umiesz to słowo.
    }
