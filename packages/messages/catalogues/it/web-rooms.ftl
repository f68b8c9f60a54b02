live-join-about = Scrivi il codice mostrato dal conduttore.
live-code = Codice stanza
live-code-empty = Scrivi il codice della stanza.
live-name = Il tuo nome
live-join-confirm = Entra
live-connecting = Connessione…
live-who-plays = Chi gioca?
live-not-me = Non sono { $name }
live-return-player = Torna nella stanza { $code } come { $name }
live-return-host = Torna nella stanza { $code } come conduttore
live-join-another = Entra in un’altra stanza
live-needs-server = Le stanze richiedono un server, e questo sito non ne ha. Chiedi al conduttore il link della stanza, o avvia un server con il comando «hangman serve».
live-seat-not-kept = Questo browser non può salvare il tuo posto, quindi non ricaricare né chiudere la pagina.

live-host = Crea una stanza
live-host-about = Una classe o degli amici giocano dal vivo, ognuno sul suo dispositivo.
live-mode = Gioco
live-mode-name =
    { $mode ->
        [together] Insieme
        [duel] Duello
       *[race] Gara
    }
live-one-each = Una a testa
live-host-plays = Gioco anch’io
live-host-key = Chiave da conduttore
live-open = Apri la stanza

live-go-to = Apri questo indirizzo, scegli «Entra in una stanza» e scrivi il codice.
live-join-short = Entra da { $address } con il codice { $code }
live-only-here = Questo indirizzo funziona solo su questo computer, non sui telefoni. Avvia il server con --host 0.0.0.0 e apri l’indirizzo che mostra.
live-players = Giocatori
live-player-count =
    { $count ->
        [0] Non è ancora entrato nessuno.
        [one] È entrato { $count } giocatore.
       *[other] Sono entrati { $count } giocatori.
    }
live-finished-count = Hanno finito: { $count } su { $total }
live-tools = Comandi del conduttore
live-start = Avvia il gioco
live-skip = Salta la parola
live-skip-turn = Salta il turno
live-pause = Pausa
live-resume = Riprendi
live-see-name = Mostra il nome
live-see-link = Mostra il codice QR
live-renew = Usa queste
live-lock = Blocca la stanza
live-unlock = Sblocca la stanza
live-remove-who = Giocatore
live-remove-confirm = Rimuovi
live-end-warning = Tutti vedranno la classifica finale. La stanza resta aperta.
live-close = Chiudi la stanza
live-close-question = Chiudere la stanza?
live-close-warning = Tutti usciranno dalla stanza.
live-close-confirm = Chiudi

live-watching = Non hai un tabellone per questa parola, quindi stai a guardare.
live-set-confirm = Scegli la parola
live-own-place = Il tuo posto: { $rank }. I tuoi punti: { $score }.
live-podium = Podio
live-podium-place = Posto { $rank }
live-podium-shared = { $names } e altri
