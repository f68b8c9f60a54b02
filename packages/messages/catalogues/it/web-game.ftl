nav-menu = Menu
nav-back = Indietro
nav-to-menu = Vai al menu
page-loading = Caricamento…
dialog-cancel = Annulla
page-title = { $title } · L’Impiccato
page-description = Indovina la parola, una lettera alla volta. Gratis, privato e offline.
copy-field = Testo da copiare
copy-done = Copiato. Incollalo e mandalo a qualcuno.
copy-by-hand = Gli appunti non sono disponibili. Copia questo testo:
words-in-use = Parole: { $name }.
words-in-use-change = Cambia le parole
words-built-in = Usa le parole incluse
thinking = Ci penso…
page-unloaded = Non caricata
page-unreachable = Impossibile caricare la pagina. Controlla la connessione e ricarica.
page-crashed = Qualcosa è andato storto
remedy-retry = Riprova
remedy-new-round = Inizia una nuova manche
remedy-settings = Cambia le impostazioni

home-greeting = Ecco a te
home-wordmark = L’Impiccato!
home-thanks = Grazie per aver giocato. Ora puoi chiudere la pagina.
home-return = Torna al menu
page-daily = Parola del giorno
languages-open = Lingue: { $name }
languages-done = Fatto
howto-letter = Prova una lettera. Se è sbagliata, costa un tentativo.
howto-key-answer = Prova la risposta intera. Se è sbagliata, costa un tentativo.
howto-help = Guarda l’indizio, e poi chiedi un consiglio. Non costa tentativi, ma la manche conta come giocata con aiuto.
howto-give-up = Rinuncia e guarda la parola. La manche conta come persa.

storage-fault =
    { $fault ->
        [QuotaExceededError] La memoria di questo browser è piena.
        [VersionError] La memoria di questo browser appartiene a una versione più recente dell’Impiccato.
        [NotFoundError] La memoria di questo browser è danneggiata.
        [TimeoutError] La memoria di questo browser non risponde.
       *[other] La memoria di questo browser è bloccata.
    }
storage-refused =
    { $fault ->
        [QuotaExceededError] Non si può fare perché la memoria di questo browser è piena.
        [VersionError] Non si può fare perché la memoria di questo browser appartiene a una versione più recente dell’Impiccato.
        [NotFoundError] Non si può fare perché la memoria di questo browser è danneggiata.
        [TimeoutError] Non si può fare perché la memoria di questo browser non risponde.
       *[other] Non si può fare perché la memoria di questo browser è bloccata.
    }
lists-gone = Quella lista di parole non è più salvata in questo browser.
bank-unreachable = Impossibile caricare le parole. Controlla la connessione.
worker-unreachable = Impossibile caricare questa parte del gioco. Controlla la connessione.

board-picture =
    { $picture ->
        [snowman]
            { $misses ->
                [one] Il pupazzo di neve dopo { $misses } errore su { $maxMisses }
               *[other] Il pupazzo di neve dopo { $misses } errori su { $maxMisses }
            }
        [flower]
            { $misses ->
                [one] Il fiore dopo { $misses } errore su { $maxMisses }
               *[other] Il fiore dopo { $misses } errori su { $maxMisses }
            }
       *[gallows]
            { $misses ->
                [one] La forca dopo { $misses } errore su { $maxMisses }
               *[other] La forca dopo { $misses } errori su { $maxMisses }
            }
    }
board-misses = Errori: { $letters }
controls-clue = Indizio
controls-advice = Consiglio
controls-next-letter = Prossima lettera
controls-hear = Ascolta la parola
controls-cover = Copri la parola
controls-full-screen = Schermo intero
controls-answer = Risolvi
controls-answer-title = Indovina la risposta intera
controls-answer-field = La tua risposta
controls-answer-cost = Una risposta sbagliata costa un tentativo.
controls-answer-empty = La risposta era vuota, quindi non è costata nulla.
controls-answer-confirm = Prova
controls-give-up = Rinuncia
give-up-warning = Vedrai la parola, e la manche conterà come persa.
give-up-confirm = Sì, rinuncio
play-caption = Indovina la parola
result-word = La parola era: { $word }
result-again = Rigioca
between-next = Prossima parola
result-share = Condividi
result-challenge-back = Ricambia la sfida

spoken-keyboard = Lettere
spoken-key =
    { $state ->
        [hit] { $letter }, è nella parola
        [missed] { $letter }, non è nella parola
       *[untried] { $letter }
    }
spoken-space = spazio
spoken-hyphen = trattino
spoken-apostrophe = apostrofo
spoken-comma = virgola
spoken-full-stop = punto
spoken-exclamation-mark = punto esclamativo
spoken-question-mark = punto interrogativo
spoken-blank = vuoto
spoken-word =
    { $count ->
        [one] { $count } lettera: { $cells }
       *[other] { $count } lettere: { $cells }
    }

page-review = Analisi
page-more = Altro
page-challenge = Sfida
page-practice = Allenamento
page-settings = Impostazioni
settings-missing-list = La tua lista
rounds-resume = Riprendi
rounds-review = Rivedi
live-join = Entra in una stanza
