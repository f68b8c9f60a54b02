streak-so-far = Sequência: { $streak } · Recorde: { $best }
streak-new-best = Sequência: { $streak } · Novo recorde!
streak-to-beat = Melhor sequência: { $best }
daily-new-best = Sua melhor sequência diária!
daily-too-early = Jogada antes do dia: fora da sequência.
word-learnt = Você aprendeu esta palavra!
daily-today = Palavra de hoje
wins-needed =
    { $count ->
        [one] Falta { $count } vitória para aprendê-la.
       *[other] Faltam { $count } vitórias para aprendê-la.
    }
