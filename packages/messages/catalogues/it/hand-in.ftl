who-heading = Chi gioca?
who-go-on = Continua come { $name } ({ $played } su { $total })
who-else = Non sei { $name }?
who-needs-link = Non sei tu? Apri il link del compito per avere il tuo tentativo.
end-missed = Parole da ripassare
hand-in-whose = Il risultato di { $name }
hand-in-rename = Correggi il mio nome
hand-in-earlier = Il mio risultato precedente
hand-in-outstanding = Il risultato precedente è ancora da consegnare
hand-in-show = Mostralo all’insegnante, oppure condividilo.
hand-in-other = Un altro modo di consegnare
hand-in-leads =
    { $way ->
        [box] Va nella cassetta dell’insegnante su { $name }.
        [form] Si apre un modulo su { $name }, già compilato con il tuo risultato. Invialo per finire.
       *[mail] Si apre un’email per { $name }, con il tuo risultato. Inviala per finire.
    }
hand-in-delivery =
    { $delivery ->
        [sending] Invio…
        [arrived] Consegnato. Il tuo risultato è arrivato.
        [waiting] Il tuo risultato non è ancora arrivato. Resta salvato qui, e partirà quando questo gioco sarà aperto e raggiungerà la cassetta.
        [unkept] Il tuo risultato non è ancora arrivato. Tieni aperta questa pagina: partirà appena la cassetta sarà raggiungibile.
       *[refused] Il tuo risultato non è arrivato, perché la cassetta è chiusa o piena. Dillo all’insegnante.
    }
hand-in-bad-link = Questo link è troncato o danneggiato. Copialo per intero.
homework-handing-in = Consegna dei risultati
homework-way =
    { $way ->
        [box] I risultati vanno nella cassetta di questo compito su { $name }, e il resoconto di classe li ritira.
        [form] «Consegna» apre il tuo modulo su { $name }. Trascina il suo foglio di calcolo sul resoconto di classe.
        [mail] «Consegna» apre un’email per { $name }. Trascina o incolla le email nel resoconto di classe.
       *[none] Ogni alunno riceve un codice QR da mostrarti e può condividere il risultato.
    }
homework-own-way = Usa un modulo o un indirizzo email
homework-address = Link del modulo o indirizzo email
homework-address-hint = In Google o Microsoft Forms, crea un link precompilato con la parola RESULT come risposta.
box-open = Apri la cassetta
box-needs-key = Questo server dà una cassetta a un compito solo con la chiave da conduttore.
box-unopened = Il server non ha potuto aprire una cassetta per questo compito, quindi lì non si può ancora consegnare.
box-uncollected = Non è stato possibile ritirare i risultati in attesa su { $name }. Questa pagina continua a provare.
hand-in-bad-address = «{ $address }» non è né un link che inizia con https:// né un indirizzo email.
hand-in-no-place = «{ $address }» non ha un posto per il risultato. Metti la parola RESULT dove deve andare.
hand-in-too-long = L’indirizzo per la consegna è troppo lungo. Numero massimo di caratteri: { $max }.
bad-site = Il sito «{ $site }» non è un indirizzo web come https://example.org/hangman/.
