streak-so-far = Racha: { $streak } · Récord: { $best }
streak-new-best = Racha: { $streak } · ¡Nuevo récord!
streak-to-beat = Mejor racha: { $best }
daily-new-best = ¡Tu mejor racha diaria!
daily-too-early = Jugada antes de su día: no suma racha.
word-learnt = ¡Ya has aprendido esta palabra!
daily-today = Palabra de hoy
wins-needed =
    { $count ->
        [one] Falta { $count } victoria para aprenderla.
       *[other] Faltan { $count } victorias para aprenderla.
    }
