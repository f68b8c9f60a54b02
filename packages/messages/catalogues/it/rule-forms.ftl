rule-picture-clues-hint = L’immagine della parola si vede dall’inizio. Le parole incluse senza immagine sono escluse.
rule-evil-hint = Cambia parola di continuo, ma non contraddice mai ciò che ha mostrato.
rule-accents-hint = Ogni lettera accentata ha il suo tasto.
rule-articles-hint = Un articolo come «der» o «la» si vede da subito.
rule-spell-hint = Le lettere vanno in ordine, e ognuna sbagliata conta come errore.
rule-say-hint = Una voce del dispositivo dice la parola.
rule-look-hint = La parola si vede finché il giocatore non la copre.
rule-no-reading-hint = Nel browser: tasti grandi in minuscolo e pulsanti con simboli.
rule-value =
    { $value ->
        [auto] per lunghezza
        [easy] facile
        [normal] normale
        [hard] difficile
        [first] la prima
        [ends] prima e ultima
        [vowels] le vocali
        [gallows] forca
        [stick] omino
        [stand] pedana
        [snowman] pupazzo di neve
        [flower] fiore
        [none] nessuno
       *[other] { $value }
    }
rule-time-unset = senza limite
rule-picture-unset = Il suo
rule-show-unset = nessuna
