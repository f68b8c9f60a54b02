column-name = Nome
column-score = Punti
column-played = Giocate
column-won = Vinte
column-misses = Errori
column-mistakes = Scritta male come
column-helped = Aiuto
column-word = Parola
column-result = Esito
column-points = Punti
report-size =
    { $players ->
        [one] { $players } giocatore
       *[other] { $players } giocatori
    }
no-results = Nel testo non ci sono codici risultato. Un codice risultato inizia con HR e un numero, come HR120-.
result-damaged = Il codice { $start } alla riga { $line } è troncato o danneggiato. Chiedilo di nuovo.
result-newer = Il codice { $start } alla riga { $line } è di una versione più recente dell’Impiccato.
result-repeated = Il codice di { $name } alla riga { $line } ripete quello di { $earlier } alla riga { $first }. Conta una volta sola.
result-namesakes = { $count } risultati diversi hanno il nome { $name }. Contano tutti.
result-too-long = Questa partita è troppo lunga per un codice risultato.

export-empty = Il file è vuoto.
not-an-export = Il file non è un’esportazione dell’Impiccato.
export-newer = Il file è stato esportato da una versione più recente dell’Impiccato.
export-cut-short = Il file è troncato: dovrebbe contenere { $total } manche, non { $count }.
export-too-long = Il file ha righe in più: dovrebbe contenere { $total } manche, non { $count }.
export-damaged = Il file è troncato o danneggiato alla manche { $number }.
export-bad-id = La manche { $number } del file ha un id non valido.
exported-rounds =
    { $rounds ->
        [one] { $rounds } manche esportata.
       *[other] { $rounds } manche esportate.
    }
exported-matches =
    { $matches ->
        [one] { $matches } partita esportata.
       *[other] { $matches } partite esportate.
    }
imported-rounds = Manche importate. Nuove: { $added }; estese: { $extended }; già presenti: { $unchanged }.
imported-matches = Manche e partite importate. Nuove: { $added }; estese: { $extended }; già presenti: { $unchanged }.
import-mended = Riparato dal file; la copia danneggiata è messa da parte ({ $count }): { $ids }.
import-conflicts =
    { $count ->
        [one] È rimasta la tua copia di { $count } che è andata diversamente: { $ids }.
       *[other] È rimasta la tua copia di { $count } che sono andate diversamente: { $ids }.
    }
stats-played = Giocate
stats-won = Vinte
stats-lost = Perse
stats-unfinished = In sospeso
stats-helped-wins = Con aiuto
stats-streak = Serie
stats-daily-streak = Giorni di fila
stats-edition-streak = Giorni di fila ({ $edition })
stats-misses-per-win = Errori per vittoria
stats-by-group = Vinte, per categoria o lista
stats-left-out = Le partite a squadre e i duelli non contano.

no-matches = Non ci sono ancora partite salvate.
not-a-match = «{ $id }» non è una partita.
no-group = altro
date-and-time = { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
no-rounds = Non ci sono ancora manche salvate.
log-unreadable = { $log } non si può leggere ({ $cause }).
rounds-unopened = Impossibile aprire { NUMBER($count, useGrouping: 0) } manche. Non è stato eliminato nulla.
