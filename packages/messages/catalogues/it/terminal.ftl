label-word = Parola:
label-misses = Errori:
label-guess = Prova:
label-clue = Indizio:
label-topic = Tema:
choice-prompt = La tua scelta:{" "}
wrong-choice = Questa opzione non c’è. Scegli 1, 2 o 3.
choose-a-number = Scegli 1, 2 o 3.
length-question = Quante lettere deve avere la parola?
length-prompt = Lunghezza ({ $lengths }):{" "}

typed-yes = sì
typed-no = no
typed-undo = annulla
typed-end = fine

mystery-welcome =
    { $count ->
        [one] Ecco l’Impiccato. Hai { $count } tentativo per indovinare la parola misteriosa.
       *[other] Ecco l’Impiccato. Hai { $count } tentativi per indovinare la parola misteriosa.
    }
mystery-prompt = Scegli una lettera -->{" "}
mystery-guessed = Lettere provate: { $letters }
mystery-repeated = Mi spiace, hai già provato «{ $input }»
mystery-not-a-letter = «{ $input }» non è una lettera valida
mystery-several-letters = «{ $input }» ha più di una lettera.
mystery-won = Complimenti, hai indovinato!
mystery-lost = Peccato. Hai finito i tentativi.
mystery-word = La parola misteriosa era «{ $word }».

detailed-prompt = Prova una lettera:{" "}
detailed-hit = Bene!
detailed-miss = No!
detailed-correct = Lettere giuste: [{ $letters }]
detailed-incorrect = Lettere sbagliate: [{ $letters }]
detailed-chances =
    { $chancesLeft ->
        [one] Tentativi: { $misses }/{ $maxMisses } (ne resta { $chancesLeft })
       *[other] Tentativi: { $misses }/{ $maxMisses } (ne restano { $chancesLeft })
    }
detailed-won = Hai indovinato! Ottimo lavoro!
detailed-lost = Hai perso! La parola giusta era: { $word }

next-prompt = Premi Enter per la prossima parola:{" "}
press-enter = Questa parola è finita. Una riga vuota passa alla prossima, e «fine» chiude la partita.
retry-how = Per rigiocare le parole mancate: hangman match --retry
duel-look-away = { $name }, non guardare. Con solo Enter il duello finisce.
duel-clue-how = Per un indizio, premi Tab dopo la parola e scrivilo.
duel-prompt = { $name }, scegli una parola (nascosta):{" "}
duel-over = Il duello è finito.
clue-question = Aggiungi un indizio, o premi Enter per non darne.
clue-prompt = Indizio:{" "}
column-for = Per
result-code-how = Invia questo codice risultato a chi ha scelto le parole:
hand-in-open =
    { $way ->
        [box] Per consegnare su { $name }, apri questo link e premi «Consegna»:
        [form] Per consegnare, apri questo modulo su { $name } e invialo:
       *[mail] Per consegnare, apri questa email per { $name } e inviala:
    }
hand-in-or-code = Oppure invia questo codice risultato a chi ha scelto le parole:
name-how = Per metterci il tuo nome, riapri la sfida con --name NAME.
name-question = Di chi è questo risultato?
name-kept = Questo è il risultato di { $name }. Con solo Enter resta quel nome.
name-prompt = Il tuo nome:{" "}
report-unfinished = in sospeso
report-hardest = Prima le parole più difficili

shape-question = Pensa a una parola e dimmi quante lettere ha.
shape-phrase = Per una frase, parola per parola: 3 5.
shape-prompt = Lettere:{" "}
places-how = Scrivi le posizioni di «{ $letter }» (come 1 3), no o annulla.
finish-prompt = Premi Enter per finire, o scrivi annulla:{" "}
guessing-misses =
    { $misses ->
        [0] nessuno ({ $misses }/{ $maxMisses })
       *[other] { $missed } ({ $misses }/{ $maxMisses })
    }

review-line = Passo { $index } di { $last }: { $event }
review-word = La parola era: { $word }
review-prompt = [Enter] avanti, [b] indietro, [q] esci:{" "}
review-caption = Analisi · passo { $index } di { $last }
review-ending = La parola era: { $word }. { $verdict }

screen-title = L’Impiccato
screen-more = altro
screen-right-to-left = Lo schermo intero non può mostrare una parola che va da destra a sinistra. Si gioca nell’app web, e riga per riga: { $command }
title-options = Opzioni
title-statistics = Statistiche
title-history = Cronologia
title-teachers = Per docenti
options-not-saved = Questa scelta vale solo finché non esci. { $problem }
options-set-aside = Per ora la tua scelta di parole salvata è messa da parte. { $problem }
paste-not-played = Il testo incollato non viene giocato. Per provarlo come risposta intera, premi = e incollalo di nuovo.
copied-maybe = Copiato, se il terminale lo permette. Viene anche stampato all’uscita.

key-options = opzioni
key-resume = riprendi
round-waiting = Una partita da riprendere
give-up-prompt = Scrivi sì per rinunciare:{" "}
key-match = partita
key-teams = due squadre
key-daily = del giorno
key-practice = allenati
key-stats = statistiche
key-history = cronologia
key-challenge = sfida
key-duel = duello
key-guessing = indovina il PC
key-teachers = per docenti
key-languages = en/de/es/…
key-start = gioca
key-menu = menu
key-guess = prova
key-answer = risposta
key-clue = indizio
key-advice = consiglio
key-next-letter = prossima lettera
key-hear = ascolta
key-cover = copri
key-give-up = rinuncia
key-try-answer = prova la risposta
key-letters = torna alle lettere
key-review = rivedi
key-copy-result = copia esito
key-result-code = vedi codice
key-begin = inizia
key-go-on = continua
key-end-match = basta così
key-hand-in = consegna
key-missed = rigioca le parole mancate
key-again = rigioca
key-add-clue = dai un indizio
key-back = indietro
key-next = avanti
key-leave = esci
key-done = fatto
key-move = sposta
key-choose = scegli
key-change = cambia
key-open = rivedi o riprendi

form-start = Inizia
form-words = Parole
form-language = Lingua
form-category = Categoria
form-level = Livello
form-length = Lunghezza
form-players = Giocatori
form-on = sì
form-off = no
form-any = qualsiasi
form-ask = chiedi
form-built-in = incluse
form-one-word = parola
form-usual-words = 10, o tutta la lista
form-until-ended = finché vuoi
form-alone = solo io
form-no-names = due, senza nome
list-question = Scrivi il percorso della tua lista.
list-kinds = Può essere testo, un foglio di calcolo, un documento Word o delle flashcard.
list-built-in-how = Con solo Enter scegli le parole incluse.
file-prompt = File:{" "}
players-question = Indica da { $min } a { $max } giocatori o squadre, separati da virgole.
duel-players-question = Indica i due giocatori, separati da una virgola.
players-prompt = Nomi:{" "}

challenge-play = Gioca un codice o un link
challenge-set = Scegli una parola per qualcuno
challenge-results = Leggi codici risultato
code-question = Incolla il codice o il link intero.
code-prompt = Codice:{" "}
challenge-question = Scegli una parola o frase per qualcuno. Si gioca con le tue opzioni attuali.
challenge-send = Invia questo codice a qualcuno:
challenge-either-app = Si gioca in entrambe le app.
challenge-on-exit = La tua sfida: hangman --code { $code }
results-question = Scrivi il percorso di un file con i codici risultato, o incollali su una riga.
results-prompt = Risultati:{" "}

teach-list = Usa una tua lista
teach-homework = Assegna un compito
teach-room = Gioca dal vivo con una classe
homework-make = Crea il codice
homework-how = Invia questo codice alla classe. Funziona in entrambe le app e alla fine dà a ciascuno un codice risultato da consegnare.
teach-room-serve = Avvia un server in un altro terminale. Mostra un indirizzo e un codice QR per i telefoni.
teach-room-host = Apri quell’indirizzo in un browser per creare una stanza, oppure creala da un terminale:
