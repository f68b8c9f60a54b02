room-title = Stanza { $code }
rule-advance = Secondi prima della parola seguente
rule-advance-unset = a mano
room-mode =
    { $mode ->
        [together] Insieme: un solo tabellone, e si gioca a turno.
        [duel] Duello: a turno si sceglie la parola per gli altri.
       *[race] Gara: ognuno ha il suo tabellone, con la stessa parola.
    }
room-welcome = Ci sei, { $name }. Il conduttore avvierà il gioco.
room-players =
    { $count ->
        [0] Non è ancora entrato nessuno.
        [one] { $count } giocatore: { $names }
       *[other] { $count } giocatori: { $names }
    }
room-is-locked = La stanza è bloccata.
room-is-open = La stanza è aperta.
room-your-turn = Tocca a te.
room-set-word = Scegli una parola per gli altri.
room-is-setting = { $name } sta scegliendo una parola.
room-others-guess = Gli altri stanno indovinando la tua parola.
room-watching = { $name } sta indovinando la tua parola.
room-wait-for-others = La parola si vedrà quando tutti avranno finito.
room-wait-for-host = Il conduttore avvierà la prossima parola.
room-next-soon = La prossima parola arriva da sola dopo { $seconds } s.
room-word-was = La parola era «{ $word }».
room-finished = La partita è finita.
room-paused = Il conduttore ha messo in pausa il gioco.
room-unattended = Il gioco è in pausa finché non torna il conduttore.
room-goes-on = Il gioco riprende.
room-awaited = In attesa di: { $names }
room-late = ingresso in ritardo
room-choose = Altre parole o regole
room-list-cut = La lista ha { $count } voci. Una stanza ne prende { $max }, a caso.
room-move = Conduci da un altro dispositivo
room-move-how = Chi apre questo link diventa il conduttore, quindi non proiettarlo.
room-asked = Al conduttore è stato chiesto di farti entrare. Aspetta un momento.
room-ask =
    { $about ->
        [seat] { $name } chiede di tornare al proprio posto.
        [removed] { $name } chiede di rientrare dopo la rimozione.
       *[name] { $name } chiede di entrare.
    }
room-ask-hidden = Qualcuno chiede di entrare.
room-admit = Ammetti
room-refuse = Rifiuta
room-connection-lost = Connessione persa. Nuovo tentativo…
room-connection-back = La connessione è tornata.
room-progress =
    { $state ->
        [won] risolta
        [lost] ha finito
        [away] assente
       *[unfinished] trovate: { $found }, errori: { $misses }
    }
column-rank = Posto

room-code-line = Codice stanza: { $code }
room-join-at = Entra da { $link }
room-returned = Sei di nuovo nella tua stanza.
room-host-words = Scrivi start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock o end.
room-host-next = Scrivi next per la prossima parola, oppure end.
room-host-again = Scrivi again per rigiocare, o end per chiudere la stanza.
room-ask-how = Scrivi admit { $name } o refuse { $name }.
room-host-other = Per un altro gioco con gli stessi posti, scrivi words FILE, oppure host e le sue opzioni.
room-words-kept = La partita continua con le parole con cui è iniziata. Alla fine potrai scegliere di nuovo la lista.
room-word-prompt = Parola (nascosta):{" "}
room-remove-title = Rimuovi un giocatore
room-end-title = Terminare ora la partita?
room-end-no = Continua
room-end-yes = Termina la partita
key-room-remove = rimuovi
key-room-lock = blocca
key-room-unlock = sblocca
key-room-skip = salta parola
key-room-pass = passa il turno
key-room-pause = pausa
key-room-answer = rispondi
key-room-choose = altre parole
key-room-move = altro dispositivo
key-room-host = conduci
key-room-close = chiudi stanza
key-room-leave = esci
room-how-to-return = Lo stesso comando ti riporta al tuo posto nella stanza { $code }.
room-seat-not-kept = Non è stato possibile salvare il tuo posto: se esci non potrai tornarci.
room-right-to-left = Questa parola si scrive da destra a sinistra. Aggiungi --plain allo stesso comando per giocarla.
room-needs-option = { $command } richiede --{ $name }. Vedi hangman { $command } --help.
room-needs-server = { $command } richiede --server, con l’indirizzo mostrato da «hangman serve».
room-wrong-server = Il server deve essere un indirizzo web come http://localhost:4265, non «{ $given }».
serve-address-refused = L’indirizzo «{ $given }» non è di questo computer. Scegline un altro con --host.
serve-redis-unreachable = Redis non è raggiungibile all’indirizzo indicato con --redis.
serve-redis-cluster = Redis Cluster non è supportato. Indica con --redis un singolo Redis.
serve-redis-refused = Redis rifiuta ciò che serve al server: { $cause }
serve-folder-taken = Un altro server sta usando questa cartella. Fermalo, oppure dai a questo una sua HANGMAN_HOME.
serve-cannot-save = Non si può salvare nulla, quindi i tentativi vengono rifiutati: { $cause }
serve-saves-again = Il salvataggio funziona di nuovo.
serve-redis-wrong = --redis deve essere un indirizzo come redis://localhost:6379.
serve-only-here = Solo questo computer può raggiungerlo. Per i telefoni, aggiungi --host 0.0.0.0.
serve-for-phones = I telefoni sulla stessa rete possono aprire:
serve-how-to-host = Per creare una stanza, apri l’indirizzo in un browser o passalo a hangman host --server.

room-host-stays = Il conduttore non si può rimuovere.
room-too-empty =
    { $needed ->
        [one] Serve { $needed } giocatore. Aspetta che entri qualcuno.
       *[other] Servono { $needed } giocatori. Aspetta che entri qualcuno.
    }
room-name-empty = Scrivi un nome.
room-name-taken = Il nome «{ $name }» è già preso. Scegline un altro.
room-unfit-text = Questo non si può mostrare in classe.
room-locked = Il conduttore ha bloccato questa stanza.
room-full =
    { $max ->
        [one] La stanza è piena. Ha posto per { $max } giocatore.
       *[other] La stanza è piena. Ha posto per { $max } giocatori.
    }
room-unknown = Nessuna stanza ha il codice «{ $code }». Controllalo con il conduttore.
room-no-seat = Non hai un posto nella stanza { $code }. Entra con un nome.
room-no-such-name = Qui nessuno si chiama «{ $name }».
room-end-first = Prima termina questa partita.
room-no-such-ask = Nessuno di nome «{ $name }» chiede un posto.
room-not-admitted = Il conduttore non ti ha fatto entrare.
room-not-your-turn = Non è il tuo turno. Tocca a { $name }.
room-no-board = Ora non hai parole da indovinare.
room-no-giving-up = Il tabellone è di tutti, quindi non si può rinunciare da soli.
room-too-late = Quella parola è finita, quindi la tua mossa non conta.
room-host-only = Può farlo solo il conduttore.
room-no-evil = In una stanza non si può giocare contro il conduttore perfido.
room-list-too-big = La lista è troppo grande per una stanza. Il limite è { $max } kB.
room-needs-key = Questo server apre stanze solo a chi ha la sua chiave da conduttore.
room-too-fast = Troppo in fretta. Aspetta un attimo.
room-too-many-tries = Troppi tentativi dalla tua rete. Aspetta un minuto.
room-server-full = Il server non può ospitare altre stanze. Riprova più tardi.
room-bad-message = Il server non ha capito il messaggio.
room-other-version = Il server usa un’altra versione dell’Impiccato. Ricarica la pagina o aggiorna il gioco.

room-unreachable = Il server non è raggiungibile. Controlla l’indirizzo e la connessione.
room-not-sent = Non c’è connessione, quindi non è stato inviato.
room-no-answer = Il server non ha risposto. Il tabellone mostrerà se la mossa è valsa.
room-not-saved = Ora il server non riesce a salvare. Riprova tra un attimo.
room-damaged = Il registro della stanza è danneggiato, quindi non si può continuare.
room-worn-out = La stanza ha raggiunto il massimo di mosse. Aprine una nuova.
room-gone = La stanza non esiste più.
room-expired = La stanza è stata chiusa per inattività.
room-closed = Il conduttore ha chiuso la stanza.
room-removed = Il conduttore ti ha fatto uscire dalla stanza.
room-seat-moved = Il conduttore ha dato il tuo posto a un altro dispositivo.
room-report-not-kept = Non è stato possibile salvare il resoconto su questo dispositivo.
room-report-only = { $id } è stata giocata in una stanza, e ne è salvato solo il resoconto.
room-seat-elsewhere = Il tuo posto è aperto in troppe altre finestre.
