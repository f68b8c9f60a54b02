survival = Sopravvivenza
word-position = Parola { $position }
word-position-of = Parola { $position } di { $total }
match-size =
    { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
rule-score = Ogni parola vinta vale un punto per ogni tentativo che ti resta.
rule-duel-score = Ogni parola vale un punto. Va a chi la indovina, altrimenti a chi l’ha scelta.
rule-survival = Le parole diventano più difficili, e la prima che perdi chiude la partita.
rule-seconds =
    { $seconds ->
        [one] Hai { $seconds } secondo per ogni parola.
       *[other] Hai { $seconds } secondi per ogni parola.
    }
rule-clues = Gli indizi si vedono da subito.
rule-no-advice = Non ci sono consigli.
seconds-left = Ancora { $seconds } s
turn-of = Tocca a { $name }
next-turn-of = Poi: { $name }
score-alone = Punti: { $score }
score-of-all = Punti: { $scores }
score-of = { $name } ha { $score }
points-scored =
    { $points ->
        [0] Nessun punto.
        [one] { $points } punto.
       *[other] { $points } punti.
    }
points-scored-by =
    { $points ->
        [0] Nessun punto per { $name }.
        [one] { $points } punto per { $name }.
       *[other] { $points } punti per { $name }.
    }
match-winner = Vince { $name }!
match-drawn = Pareggio: { $names }.
match-result =
    { $won ->
        [one] Hai vinto { $won } parola su { $played }.
       *[other] Hai vinto { $won } parole su { $played }.
    }
match-stopped = Hai smesso dopo { $played } su { $total }.
survival-result =
    { $won ->
        [one] Hai superato { $won } parola.
       *[other] Hai superato { $won } parole.
    }
survival-best = Record personale: { $best }
survival-new-best = Nuovo record personale!
word-outcome =
    { $outcome ->
        [won] vinta
        [helped] vinta con aiuto
        [timed-out] tempo scaduto
       *[lost] persa
    }
play-missed = Rigioca le parole mancate
fewer-words =
    { $count ->
        [one] Questa partita ha { $count } parola, non { $wanted }.
       *[other] Questa partita ha { $count } parole, non { $wanted }.
    }
bad-player-count = Una partita ha da { $min } a { $max } giocatori, non { $count }.
long-name =
    { $max ->
        [one] Il nome «{ $name }» ha più di { $max } carattere.
       *[other] Il nome «{ $name }» ha più di { $max } caratteri.
    }
same-name = Due giocatori si chiamano «{ $name }». Usa nomi diversi.
duel-needs-two = Un duello si gioca in due.
equal-turns = Per avere turni pari, il numero di parole è { $count }, non { $wanted }.
too-few-words = Le parole non bastano perché tutti i { $players } giocatori abbiano un turno.
rule-knockout = Le parole diventano più difficili. Ognuna vinta vale un punto, e chi ne perde una è fuori.
knocked-out = { $name } è fuori.
match-no-winner = Non vince nessuno.
match-not-all-played = Non tutti hanno avuto un turno.
match-counted = Contano solo i turni pari: { $scores }
clock-runs-on = Il tempo continua a scorrere se esci.
survival-bests = Record di sopravvivenza
survival-length = Lunghezza

player-number = Giocatore { $number }
no-name = (senza nome)
spoken-hurry = Restano dieci secondi o meno.
