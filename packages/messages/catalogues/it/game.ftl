welcome = Ecco a te l’Impiccato!
choose = Scegli un’opzione:
how-to-play = Come si gioca
start-game = Gioca
exit = Esci
you-win = Hai vinto!
you-lose = Hai perso!
not-this-time = Non questa volta.
correct-word = La parola giusta era: { $word }
bye = Ciao!
rules-goal =
    Lo scopo del gioco è indovinare una parola proponendo delle lettere. La
    parola è rappresentata da una fila di trattini, uno per ogni lettera.
rules-play =
    Proponi lettere che sono nella parola. Ogni lettera giusta viene scritta in
    tutte le sue posizioni. Se la lettera non è nella parola, si disegna un pezzo
    dell’omino impiccato. Devi indovinare tutte le lettere della parola prima che
    il disegno sia completo!
rules-play-gently = Proponi una lettera. Se è nella parola, viene scritta in tutte le sue posizioni. Altrimenti costa un tentativo. Trova tutta la parola prima di finire i tentativi!

chances-left =
    { $count ->
        [one] Resta { $count } tentativo
       *[other] Restano { $count } tentativi
    }
letter-found =
    { $count ->
        [1] Sì, «{ $letter }» c’è una volta.
       *[other] Sì, «{ $letter }» c’è { $count } volte.
    }
letter-missed = No, «{ $letter }» non c’è.
letter-is-next = Sì, «{ $letter }».
letter-not-next = No, adesso non viene «{ $letter }».
next-letter-given = La prossima lettera è «{ $letter }».
word-covered = La parola è coperta.
spell-in-order = Scrivi la parola, una lettera alla volta.
cover-first = Guarda la parola, poi coprila.
no-voice = Questo dispositivo non ha una voce per dire la parola.
answer-right = Esatto!
answer-wrong = No, non è «{ $answer }».
quoted-answer = «{ $answer }»
clue-given = Indizio: { $clue }
advice-given = Prova «{ $letter }»: { $chance } di probabilità che sia nella parola.
advice-against-evil = Prova «{ $letter }». È la scelta migliore, ma il conduttore può schivarla.
percent = { $percent }%
gave-up = Hai rinunciato.
give-up-warning-daily = Vedrai la parola del giorno, e conterà come persa. Non si può riprovare.
give-up-question = Rinunciare a questa parola?
time-up = Tempo scaduto.
caption-daily = Parola del giorno { DATETIME($date, dateStyle: "medium") }
caption-challenge = Sfida
caption-practice = Allenamento
caption-evil = Conduttore perfido
duel = Duello

language-of-screens = Lingua delle schermate
language-of-words = Lingua delle parole
strict-accents = Accenti esatti
give-articles = Mostra articoli
rule-word-count = Quante parole
rule-misses = Errori concessi
rule-time = Secondi per parola
rule-picture = Disegno
rule-show-clues = Mostra subito gli indizi
rule-picture-clues = Indizi illustrati
rule-without-advice = Senza consigli
rule-spell = Compitare
rule-say = Pronuncia la parola
rule-look = Prima guarda
rule-show = Lettere già date
rule-in-order = Nell’ordine della lista
rule-no-reading = Senza dover leggere
unknown-rule = La regola «{ $name }» richiede una versione più recente dell’Impiccato.
rule-out-of-range = { $rule }: il valore deve andare da { $min } a { $max }, non { $value }.

no-round = Questa manche è già finita.
no-letter-typed = Scrivi una lettera.
space-typed = Lo spazio non è una lettera. Gli spazi si vedono da subito.
not-a-letter = «{ $input }» non è una lettera.
several-letters = «{ $input }» è più di una lettera. Per provare la risposta intera, inizia con =.
foreign-letter = «{ $input }» non è nell’alfabeto di questa manche.
repeated-letter = Hai già provato «{ $input }».
letter-given = La lettera «{ $input }» era data dall’inizio.
empty-answer = Scrivi la risposta intera dopo =.
long-answer = Questa risposta è troppo lunga.
repeated-answer = Hai già provato «{ $input }».
no-clue = Non ci sono altri indizi.
no-advice = Questa parola si gioca senza consigli.
contradiction = Il conduttore non può contraddire ciò che ha mostrato.
host-silent = Il conduttore non ha risposto, quindi la mossa non ti è costata nulla. Controlla la connessione e riprova.
moved-on-elsewhere = Il gioco è proseguito in un’altra finestra, quindi la mossa non ti è costata nulla.
not-now = Ora non si può fare.

bad-limit = Il limite di errori deve essere da { $min } a { $max }, non { $limit }.
unwinnable = Con questo alfabeto non si può indovinare quella parola.
word-refused =
    { $why ->
        [too-long]
            { $max ->
                [one] La parola «{ $word }» ha più di { $max } carattere.
               *[other] La parola «{ $word }» ha più di { $max } caratteri.
            }
        [wide] La parola «{ $word }» ha caratteri cinesi o sillabe coreane, che non hanno un piccolo alfabeto da cui scegliere. Il giapponese si gioca in kana.
       *[no-letter] La parola «{ $word }» non ha lettere.
    }
not-a-number = «{ $input }» non è un numero.
no-such-length = Non ci sono parole di lunghezza { $length }.
nothing-to-resume = Non ci sono manche da riprendere.
nothing-to-practise = Niente da ripassare. Qui arriveranno le parole che perdi o per cui ti serve aiuto.
nothing-due = Niente da ripassare ora. La prossima parola torna il giorno { DATETIME($date, dateStyle: "long") }.
just-seen = Hai appena visto la parola da ripassare. Prima giocane un’altra.
puzzle-done = Parola di oggi: giocata
puzzle-waiting = La parola di oggi ti aspetta
words-due =
    { $count ->
        [one] { $count } parola da ripassare
       *[other] { $count } parole da ripassare
    }
unforeseen = { $detail }

share-title = Impiccato { $date }
share-title-edition = Impiccato { $edition } { $date }
share-won = Vittoria: { $misses }/{ $maxMisses } errori
share-won-helped = Vittoria: { $misses }/{ $maxMisses } errori, con aiuto
share-lost = Sconfitta: { $misses }/{ $maxMisses } errori
share-lost-helped = Sconfitta: { $misses }/{ $maxMisses } errori, con aiuto
share-streak =
    { $days ->
        [one] Serie: { $days } giorno
       *[other] Serie: { $days } giorni di fila
    }

match = Partita
untitled = Senza titolo
bad-deck-size = Una partita ha da { $min } a { $max } parole.
no-such-player = Quel giocatore non è nella partita.
no-next-word = Non ci sono altre parole da giocare.
no-time-limit = Questa partita non ha limiti di tempo.
no-missed-words = Quella partita non ha parole mancate da rigiocare.

challenge-empty = Per una sfida serve una parola.
challenge-too-big =
    { $max ->
        [one] Una sfida contiene al massimo { $max } voce, e questa lista ne ha { $count }.
       *[other] Una sfida contiene al massimo { $max } voci, e questa lista ne ha { $count }.
    }
challenge-not-one-word = Una sfida che non è una lista contiene una sola parola.
challenge-bad-language = «{ $tag }» non è un codice di lingua.
challenge-too-long = La sfida è troppo lunga per un codice. Accorcia gli indizi.
link-without-code = Il link non contiene una sfida: deve finire con #play= e un codice.
code-too-long = Il codice della sfida è troppo lungo.
code-empty = Il codice della sfida è vuoto.
code-mistyped = Il codice della sfida è troncato o scritto male. Ricopialo tutto.
code-newer = Il codice della sfida è di una versione più recente dell’Impiccato. Aggiorna per giocare.
code-unversioned = Il codice della sfida è danneggiato: non ha una versione.
code-unpackable = Il codice della sfida è danneggiato: non si può decomprimere.
code-is-result = È un codice risultato, non una sfida. Si apre in un resoconto.

guessing = Indovina il computer
guessing-known =
    { $count ->
        [0] Nessuna parola che conosco va bene, ma continuo a provare.
        [one] { $count } parola possibile.
       *[other] { $count } parole possibili.
    }
using-list = Parole dalla tua lista: { $title }

round-begins = La manche comincia.
nothing-to-review = Non ci sono ancora manche finite da rivedere.
review-unfinished = La manche { $id } è in sospeso: si può riprendere, ma non rivedere.
not-a-round = «{ $id }» non è una manche. La cronologia indica ogni manche di una partita.

not-saving = Salvataggio non attivo: { $cause } Puoi giocare lo stesso.
log-erased = Questo gioco è stato cancellato.
write-lost = Ciò che era stato scritto è andato perso.
no-such-log =
    { $kind ->
        [match] Non c’è nessuna partita salvata «{ $id }».
       *[round] Non c’è nessuna manche salvata «{ $id }».
    }
log-name =
    { $kind ->
        [match] La partita { $id }
       *[round] La manche { $id }
    }
log-newer = { $log } è stata salvata da una versione più recente dell’Impiccato.
log-empty = { $log } è danneggiata: non ha nessun record intero.
record-malformed = { $log } è danneggiata: il record { $position } non è valido.
record-missing = { $log } è danneggiata: manca il record { $position }.
record-impossible = { $log } è danneggiata: il record { $position } è impossibile ({ $reason }).

grounds-spelling = Nessuna parola della lista va bene, quindi conta come si scrivono di solito le parole.
grounds-planned = «{ $letter }» ({ $chance }) non è la lettera più probabile, ma fa vincere più spesso.
