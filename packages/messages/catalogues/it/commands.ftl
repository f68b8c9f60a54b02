help-usage = Uso: hangman [comando] [opzioni]
help-command-usage = Uso: { $command } [opzioni]
help-about = Indovina la parola, una lettera alla volta. Senza comando apre il menu.
help-more = hangman COMMAND --help mostra le opzioni di un comando.
help-commands = Comandi:
help-playing = Per giocare:
help-teaching = Per insegnare, con liste proprie e compiti:
help-rooms = Per giocare in una stanza dal vivo:
help-records = Per rivedere le partite:
help-other = Altri comandi:
help-options = Opzioni:
help-common = Opzioni comuni:
help-choosing = Scelta delle parole:
help-rules = Regole:
help-reading = Lettura di una lista:
help-other-options = Altre opzioni:
help-during-round = Durante una manche:
help-letter-term = una lettera
help-letter = La prova.
help-answer-term = =ANSWER
help-answer = Prova la risposta intera. Se è sbagliata, vale un errore.
help-hint = Mostra l’indizio, oppure il consiglio del risolutore.
help-give-up = Rinuncia.

command-play = Apre il menu.
command-match = Gioca una serie di parole fino in fondo, una volta ciascuna, poi mostra il resoconto. In modalità a righe, una riga vuota passa alla parola successiva.
command-report = Mostra il resoconto di una partita salvata, di norma l’ultima, o quello di una classe dai codici risultato: digitati, o in testi, fogli di calcolo e mail.
command-resume = Riprende una manche, una partita o un duello in sospeso, con le sue regole. Di norma, l’ultimo giocato.
command-daily = Gioca la parola del giorno, uguale per tutti e con le stesse regole.
command-challenge = Stampa un codice che contiene una parola per qualcuno, o una lista per compito. Senza WORD la chiede, nascondendo ciò che scrivi.
command-duel = Due giocatori alla stessa tastiera scelgono la parola a turno.
command-guess = Il computer indovina la parola che pensi.
command-solve = Indica la lettera migliore per uno schema come _a___a_. Con -, legge PATTERN MISSED su ogni riga; senza errori, MISSED si omette o vale -.
command-words = Mostra come viene letta una lista. Senza FILE, mostra la raccolta inclusa.
command-stats = Mostra i tuoi totali e le tue serie.
command-history = Elenca le tue manche e partite, dalla più recente.
command-review = Ripercorre con il coach una manche finita, di norma l’ultima.
command-export = Scrive tutte le tue manche, partite, liste e impostazioni in un file o sullo standard output.
command-import = Aggiunge manche, partite, liste e impostazioni esportate da una delle due app.
command-erase = Cancella tutte le manche e le partite salvate e le classi importate. Prima chiede conferma. Le liste salvate restano.
command-web = Avvia l’app web su 127.0.0.1 e ne stampa l’URL.
command-serve = Avvia l’app web e le stanze dal vivo, e stampa l’indirizzo.
command-host = Apre una stanza dal vivo su un server. La modalità a righe legge start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock, again, words, host ed end.
command-join = Prende posto in una stanza dal vivo, con il codice o il link. Lo stesso comando riporta a quel posto.

option-plain = Gioca riga per riga, anche in un terminale.
option-style = I testi della modalità a righe, con errori e disegno predefiniti propri. Implica --plain.
option-word = La parola o frase segreta.
option-clue = Un indizio per la parola che scegli.
option-words = La tua lista di parole: un file o il nome di una lista salvata.
option-code = Gioca una sfida, dal codice o dal link intero.
option-lang = La raccolta, e l’alfabeto di ogni parola o lista. Predefinito: en; a schermo intero, quello salvato o quello del sistema.
option-ui = La lingua delle schermate. Se manca, lo schermo intero segue le opzioni salvate e poi il sistema, e la modalità a righe è in inglese.
option-accents = Con strict, ogni lettera accentata della lingua ha il suo tasto, e la risposta intera va scritta esattamente.
option-give-articles = Un articolo iniziale, come der, el, l’ o to, si vede da subito.
option-spell = Compita la parola: una lettera riempie solo lo spazio successivo.
option-say = Pronuncia la parola. + la ripete.
option-look = Mostra prima la parola, finché Invio non la copre.
option-show = Dai subito la prima lettera, le due estremità o le vocali.
option-in-order = Gioca le parole di una lista nel loro ordine.
option-no-reading = Per chi non legge ancora. L’app web mostra tasti grandi in minuscolo e pulsanti con simboli.
option-preset = Un insieme di regole. Le altre opzioni lo modificano.
option-edition = La parola del giorno di quella lingua. Predefinito: en.
option-category = Solo parole di questa categoria.
option-level = Solo parole di questo livello.
option-length = Lettere della parola. Con ask, scegli prima di ogni manche.
option-misses = L’errore che fa perdere la manche, da 1 a 26. Con auto, le lunghezze difficili ne hanno di più.
option-art = Il disegno.
option-clues = Mostra da subito l’indizio di ogni parola.
option-picture-clues = Mostra l’immagine di ogni parola dall’inizio. Delle parole incluse escono solo quelle facili con un’immagine, salvo con --level.
option-evil = Il conduttore cambia parola di continuo, senza mai contraddire ciò che ha mostrato.
option-practice = Propone le parole che hai perso o per cui ti è servito aiuto.
option-seed = Seme, lista e opzioni uguali danno le stesse parole nello stesso ordine.
option-no-save = Non legge né scrive manche salvate.
option-rounds = Quante parole. Di norma tutta la tua lista, o 10 da una raccolta. Un duello dura finché non lo si termina.
option-players = Da uno a otto giocatori o squadre, che giocano una parola a turno.
option-name = Il tuo nome, in una stanza o per il codice risultato di una sfida. Se il conduttore ne dà uno, gioca anche lui.
option-seconds = Una parola che richiede più tempo è persa.
option-advance = Una stanza passa da sola alla parola seguente dopo questi secondi.
option-survive = Le parole diventano più difficili, e la prima sconfitta chiude la partita.
option-no-advice = Il risolutore non dà consigli.
option-advice = Consente i consigli nella sfida di una lista, che altrimenti non ne ha.
option-retry = Rigioca le parole mancate dell’ultima partita.
option-date = La parola di un altro giorno.
option-hand-in = «Consegna» apre questo indirizzo https: o mailto:, con il codice risultato al posto della parola RESULT.
option-site = Stampa anche un link all’app web a questo indirizzo.
option-missed = Le lettere provate che non sono nella parola.
option-json = Stampa JSON. Un comando di gioco scrive un oggetto per riga.
option-csv = Stampa CSV, con una riga per giocatore o voce.
option-port = La porta di ascolto. Predefinita: 4264, e 4265 per serve. Con 0, una libera qualsiasi.
option-host = L’indirizzo di ascolto. Predefinito: 127.0.0.1. Con 0.0.0.0, i telefoni in rete possono raggiungerlo.
option-redis = Tiene le stanze in questo Redis, che più server possono condividere.
option-server = L’indirizzo stampato da hangman serve.
option-mode = Ognuno sul suo tabellone, tutti su uno solo a turno, o scegliendo la parola a turno. Predefinito: race.
option-yes = Non chiede conferma.
option-help = Mostra la guida.
option-version = Mostra la versione.

wrong-option-choice = --{ $name } deve essere uno tra { $names }, non «{ $given }».
wrong-option-language = --{ $name } deve essere un codice di lingua come en, fr o pt-BR, non «{ $given }».
wrong-option-length = --{ $name } deve essere un numero di lettere come 6, un intervallo come 4-8 o ask, non «{ $given }».
wrong-option-date = --{ $name } deve essere una data reale, scritta come YYYY-MM-DD, non «{ $given }».
wrong-option-port = --{ $name } deve essere un numero da 0 a 65535, non «{ $given }».
wrong-option-misses = --{ $name } deve essere un numero da { $min } a { $max }, o auto, non «{ $given }».
wrong-option-number = --{ $name } deve essere un numero da { $min } a { NUMBER($max, useGrouping: 0) }, non «{ $given }».
wrong-option-names = --{ $name } ha un nome vuoto in «{ $given }».
wrong-option-value = --{ $name } non può essere «{ $given }».
unknown-option = Opzione «{ $given }» sconosciuta. Vedi hangman --help.
misplaced-option = --{ $name } non è un’opzione di { $command }. Vedi hangman { $command } --help.
needless-value = --{ $name } non accetta valori.
missing-value = --{ $name } richiede un valore: { $value }.
conflicting-options = --{ $name } non si può usare con --{ $other }.
unknown-command = Comando «{ $given }» sconosciuto. Vedi hangman --help.
needless-operand = Argomento «{ $given }» inatteso.
second-operand = Argomento «{ $given }» inatteso. Metti tra virgolette ciò che contiene spazi.
missing-operand = { $command } richiede l’argomento { $operand }. Vedi hangman { $command } --help.
clue-without-word = --clue richiede --word. Intendevi --clues?
needs-code = --{ $name } richiede --code.
match-length-ask = In una partita, --length deve essere un numero o un intervallo.
not-results = «{ $given }» non è un file, una partita salvata o un codice risultato intero.
cannot-write = Impossibile scrivere: { $cause }
needs-saved-rounds = --no-save non si può usare con { $command }.

command-completions = Stampa lo script che completa comandi e opzioni in quella shell.
unknown-shell = La shell deve essere una tra { $names }, non «{ $given }».
man-summary = indovina la parola, nel terminale o nel browser
man-synopsis = Sintassi
man-usage = hangman [comando] [opzioni]
man-description = Descrizione
man-takes = Opzioni: { $options }
man-common = Ogni comando accetta anche { $options }.
man-environment = Ambiente
man-home = La cartella per manche e opzioni salvate, al posto della solita cartella dati del sistema.
man-no-color = Se è impostata, lo schermo intero non usa colori.
man-locale = La lingua dello schermo intero e delle sue parole, se non ne è stata scelta una.
man-term = Con dumb, si gioca riga per riga.
man-exit-status = Stato di uscita
man-exit-done = L’esecuzione è terminata, o l’input è finito.
man-exit-refused = Un’opzione, un file, un codice o uno schema era errato. Una riga sullo standard error spiega perché.
man-exit-interrupted = È stato premuto Ctrl+C.

challenge-word-prompt = Parola (nascosta):{" "}
challenge-word-and-list = Indica WORD o --words, non entrambi.

serve-port-refused =
    { $cause ->
        [EADDRINUSE] La porta { $port } è già in uso. Scegline un’altra con --port.
       *[other] Impossibile aprire la porta { $port } ({ $cause }). Scegline un’altra con --port.
    }
serve-how-to-stop = Premi Ctrl+C per fermare.

words-bank-title = Impiccato ({ $language })
words-untitled = La tua lista
words-heading =
    { $count ->
        [one] { $title }: { NUMBER($count, useGrouping: 0) } voce
       *[other] { $title }: { NUMBER($count, useGrouping: 0) } voci
    }
words-skipped = Saltate: { NUMBER($count, useGrouping: 0) }
words-length-ask = Con words, --length deve essere un numero o un intervallo.

file-fault = { $path }: { $cause }
file-system-fault =
    { $cause ->
        [ENOENT] Il file o la cartella non esiste.
        [EISDIR] È una cartella, non un file.
        [ENOTDIR] Una parte del percorso è un file, non una cartella.
        [EACCES] Permesso negato.
        [EPERM] Permesso negato.
        [EROFS] Il disco è di sola lettura.
        [ENOSPC] Il disco è pieno.
        [EDQUOT] La quota del disco è esaurita.
        [EFBIG] È stata raggiunta la dimensione massima del file.
        [ENAMETOOLONG] Il nome è troppo lungo.
       *[other] { $detail }
    }
file-too-big = Il file è troppo grande: il limite è { NUMBER($megabytes, useGrouping: 0) } MB.
file-entries-skipped =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } voce della lista saltata. «hangman words FILE» spiega perché.
       *[other] { NUMBER($count, useGrouping: 0) } voci della lista saltate. «hangman words FILE» spiega perché.
    }

stats-streak-and-best = { NUMBER($streak, useGrouping: 0) } (record { NUMBER($best, useGrouping: 0) })
stats-more-groups = e { NUMBER($count, useGrouping: 0) } in più
stats-outcome =
    { $outcome ->
        [won] vinta
        [lost] persa
       *[unfinished] in sospeso
    }
match-finished = finita
column-id = Id
column-started = Inizio
column-outcome = Esito

not-exported = { $problem } L’elemento non è stato esportato.
import-progress =
    { $stage ->
        [checking] Manche controllate: { NUMBER($done, useGrouping: 0) } su { NUMBER($total, useGrouping: 0) }
       *[saving] Manche salvate: { NUMBER($done, useGrouping: 0) } su { NUMBER($total, useGrouping: 0) }
    }
erase-prompt =
    { $rounds ->
        [one] Cancellare { NUMBER($rounds, useGrouping: 0) } manche salvata? Non si può annullare. Scrivi sì per cancellare:{" "}
       *[other] Cancellare { NUMBER($rounds, useGrouping: 0) } manche salvate? Non si può annullare. Scrivi sì per cancellare:{" "}
    }
erase-matches-prompt = Cancellare le manche ({ $rounds }) e le partite ({ $matches }) salvate? Non si può annullare. Scrivi sì per cancellare:{" "}
erase-declined = Non è stato cancellato nulla.
erased =
    { $rounds ->
        [one] { NUMBER($rounds, useGrouping: 0) } manche cancellata.
       *[other] { NUMBER($rounds, useGrouping: 0) } manche cancellate.
    }
erased-matches = Le manche ({ $rounds }) e le partite ({ $matches }) salvate sono state cancellate.
