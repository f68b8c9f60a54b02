review-thinking = Il coach sta pensando…
review-begin = Vai avanti per sentire il coach.
review-previous = Passo precedente
review-next = Passo successivo
review-step = Passo { $index } di { $last }

guess-think = Pensa a una parola e tienila segreta
guess-shape = Quante lettere?
guess-shape-hint = Per esempio 7, o 3 5 per una frase
guess-start = Prova a indovinare
guess-your-word = La tua parola
guess-position = Posizione { $position }
guess-filled = { $letter }, posizione { $position }
guess-pondering = Vediamo.
guess-mark = Segna ogni posto in cui va.
guess-none = No, non c’è
guess-all = Sì, è tutto
guess-undo = Annulla
guess-misses =
    { $count ->
        [one] Ho fatto { $count } errore.
       *[other] Ho fatto { $count } errori.
    }

page-new-match = Nuova partita
page-new-match-about = Più parole e un punteggio, da soli o a squadre
setup-all-words = Tutte
setup-until-ended = A oltranza
setup-players = Giocatori o squadre
setup-name = Nome { $number }
setup-start = Inizia la partita
setup-duel-about = A turno, scegliete una parola per chi vi sfida.
setup-duel-start = Inizia il duello

intro-title = Una lista condivisa
intro-start = Inizia
between-finish = Vedi i risultati
between-end = Termina la partita
between-end-question = Terminare ora la partita?
between-end-warning = Poi non potrà continuare. Per riprenderla più tardi, vai invece al menu.
between-end-confirm = Termina
set-word-heading = { $name }, scegli una parola
set-word-look-away = { $name }, non guardare!
set-word-secret = Parola o frase segreta
set-word-show = Mostra la parola mentre scrivo
set-word-pass = Passa a { $name }
finish-standings = Classifica
finish-words = Parole
finish-guesser = toccava a: { $name }
finish-csv = Scarica come CSV

hand-in-offer = Consegna
hand-in-heading = Consegna il tuo risultato
hand-in-name = Il tuo nome
hand-in-nameless = Scrivi prima il tuo nome, così si sa che il risultato è tuo.
hand-in-link = Link del risultato
hand-in-code = Codice risultato
hand-in-copied = Copiato. Incollalo in un messaggio.

page-class-report = Resoconto di classe
page-class-report-about = Raccogli i risultati di una lista che hai condiviso
class-empty = Ancora nessun risultato.
class-add-heading = Aggiungi risultati
class-add-about = Apri ogni link di risultato, incolla un testo con i codici, oppure trascina qui le mail o il foglio di un modulo. Nulla lascia questo dispositivo.
class-text = Testo con codici risultato
class-add = Aggiungi al resoconto
class-pick = Scegli i file
class-too-large = Il testo supera { NUMBER($megabytes, useGrouping: 0) } MB.
class-unsaved = Questi risultati restano finché non chiudi la pagina. { $cause }
class-remarks = Note
class-players = Giocatori
class-words = Parole, dalla più difficile
class-cheating = Ogni risultato viene ricostruito dalle sue mosse, ma chi vuole può barare: il link contiene le parole e una lista si può rigiocare. Usalo per fare esercizio, non per dare voti.

more-together = Giocare insieme
more-for-teachers = Per chi insegna
more-to-play = Altri giochi
more-your-rounds = Le tue manche
page-challenge-about = Invia una parola come link, o gioca un codice
page-duel = Duello
page-duel-about = Due giocatori a turno su un dispositivo
page-lists = Le tue liste
page-lists-about = Incolla o trascina le tue parole
page-practice-about = Tornano le parole che ti sono sfuggite
page-past-puzzles = Giorni passati
page-past-puzzles-about = La parola del giorno di qualsiasi data
page-guess = Indovina il computer
page-guess-about = La parola la pensi tu
page-solve = Risolvi uno schema
page-solve-about = La lettera migliore in ogni situazione
page-statistics = Statistiche
page-statistics-about = Vittorie, serie ed errori
page-history = Cronologia
page-history-about = Riprendi o rivedi una manche o una partita
page-data = Dati salvati
page-data-about = Esporta, importa o cancella
more-credits = Crediti e licenze

settings-any = Qualsiasi
settings-words = Parole
settings-source = Lingua o lista
settings-category = Categoria
settings-level = Livello
settings-shortest = Lunghezza minima
settings-longest = Lunghezza massima
settings-add-list = Aggiungi una tua lista
settings-rules = Regole
settings-capitals = Lettere maiuscole
settings-usual-keys = Ordine consueto dei tasti
settings-usual-keys-hint = Come sulla tastiera della lingua delle parole, per esempio QWERTY.
settings-own-list = La tua lista: { $title }
settings-level-name =
    { $level ->
        [easy] Facile
        [normal] Normale
       *[hard] Difficile
    }
settings-word-count =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } parola disponibile
       *[other] { NUMBER($count, useGrouping: 0) } parole disponibili
    }

send-heading = Scegli una parola per qualcuno
send-word = Parola o frase
send-clue = Indizio (facoltativo)
field-language = Lingua
send-make = Crea il link
send-received = Ne hai ricevuta una?
send-received-code = Codice o link da giocare
send-received-play = Gioca
send-own-language = La sua
send-ready = Pronta da inviare
send-link = Link
send-code = Codice
send-copy = Copia link
send-qr = Codice QR del link
send-qr-too-long = Questo link è troppo lungo per un codice QR. Invia direttamente il link.
send-try = Provala tu
homework-set = Assegna un compito
homework-about = Invia una lista come link e ricevi i risultati
homework-choose = Scegli una lista e invia il suo link alla classe.
send-list-about = Chi apre il link gioca questa lista, con queste regole.
send-list-results = Il resoconto di classe raccoglie i risultati.

lists-play = Gioca
lists-share = Condividi
lists-delete = Elimina
lists-delete-confirm = Elimina la lista
lists-play-named = Gioca { $title }
lists-share-named = Condividi { $title }
lists-delete-named = Elimina { $title }
lists-delete-question = Eliminare «{ $title }»?
lists-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } parola · { $language }
       *[other] { NUMBER($count, useGrouping: 0) } parole · { $language }
    }
lists-saved = Lista «{ $title }» salvata.
lists-unsaved = «{ $title }» resta finché non chiudi la pagina. { $cause }
lists-may-vanish = Un browser può eliminare queste liste. Safari lo fa se lo usi per sette giorni senza tornare qui.
lists-export-copy = Esporta una copia da conservare.
lists-deleted = Lista «{ $title }» eliminata.

new-list-unreadable = Impossibile leggere il file. È una cartella?
new-list-heading = Aggiungi una lista
new-list-about = Incolla delle parole, scegli un file o trascinalo qui: testo semplice, foglio di calcolo, documento Word, flashcard di Anki o Quizlet, JSON o KVTML. Non lascia mai questo dispositivo.
new-list-words = Parole, una per riga
new-list-preview = Anteprima
new-list-pick = Scegli un file
new-list-reading = Lettura…
new-list-taken = Accettate
new-list-skipped = Saltate
new-list-name = Nome della lista
new-list-default-name = La mia lista
new-list-save = Salva la lista
new-list-reason = Motivo
new-list-example =
    lontra - Galleggia sulla schiena
    tasso - Scava una tana
new-list-more = e { NUMBER($count, useGrouping: 0) } in più
new-list-counts =
    { $count ->
        [one]
            { $skipped ->
                [one] { NUMBER($count, useGrouping: 0) } parola accettata, { NUMBER($skipped, useGrouping: 0) } saltata
               *[other] { NUMBER($count, useGrouping: 0) } parola accettata, { NUMBER($skipped, useGrouping: 0) } saltate
            }
       *[other]
            { $skipped ->
                [one] { NUMBER($count, useGrouping: 0) } parole accettate, { NUMBER($skipped, useGrouping: 0) } saltata
               *[other] { NUMBER($count, useGrouping: 0) } parole accettate, { NUMBER($skipped, useGrouping: 0) } saltate
            }
    }
new-list-file-fault = { $name }: { $cause }
new-list-empty = Prima scrivi o incolla qualche parola.

past-heading = Le ultime quattro settimane
past-other-date = Un’altra data
past-play = Gioca quel giorno
past-day =
    { $outcome ->
        [won] { DATETIME($day, month: "long", day: "numeric") }, vinta
        [lost] { DATETIME($day, month: "long", day: "numeric") }, persa
        [unfinished] { DATETIME($day, month: "long", day: "numeric") }, in sospeso
       *[none] { DATETIME($day, month: "long", day: "numeric") }, non giocata
    }
past-month = { DATETIME($day, month: "short") }
past-streak =
    { $count ->
        [one] Serie: { NUMBER($count, useGrouping: 0) } giorno.
       *[other] Serie: { NUMBER($count, useGrouping: 0) } giorni di fila.
    }
past-best-streak =
    { $count ->
        [one] Record: { NUMBER($count, useGrouping: 0) } giorno.
       *[other] Record: { NUMBER($count, useGrouping: 0) } giorni.
    }

figure-win-rate = % di vittorie
figure-best-streak = Serie migliore
chart-empty = Finisci una manche e il risultato comparirà qui.
chart-misses =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
chart-wins =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } vittoria
       *[other] { NUMBER($count, useGrouping: 0) } vittorie
    }
chart-won-of = { NUMBER($won, useGrouping: 0) } su { NUMBER($played, useGrouping: 0) }

rounds-outcome =
    { $outcome ->
        [won] Vinta
        [lost] Persa
       *[unfinished] In sospeso
    }
rounds-outcome-helped =
    { $outcome ->
        [won] Vinta con aiuto
        [lost] Persa con aiuto
       *[unfinished] In sospeso, con aiuto
    }
rounds-misses = { $misses }/{ $maxMisses } errori
rounds-mode =
    { $mode ->
        [practice] allenamento
        [daily] del giorno
        [challenge] sfida
        [duel] duello
       *[word] parola
    }
rounds-resume-named = Riprendi { $pattern }
rounds-review-named = Rivedi { $word }
rounds-list = Manche
matches-list = Partite
matches-older = Mostra partite precedenti
matches-finished = Finita
matches-report = Resoconto
matches-report-named = Resoconto di { $title }
matches-resume-named = Riprendi { $title }
rounds-older = Mostra manche precedenti
rounds-all-shown = Non ce ne sono altre

data-checking = Controllo delle manche
data-saving = Salvataggio delle manche
data-adding-up = Calcolo delle statistiche
data-exporting = Esportazione delle manche
data-reading = Lettura del file
data-move = Trasferisci le tue manche
data-move-about = Il file contiene manche, liste di parole, classi e impostazioni. Funziona in un altro browser e nell’app per terminale.
data-export = Esporta
data-import = Importa
data-device = Su questo dispositivo
data-device-about = Manche, partite, liste di parole, impostazioni e resoconto di classe restano in questo browser. Non viene inviato nulla.
data-save = Salva le mie manche
data-save-hint = Se è disattivato, le nuove manche restano fino alla chiusura della pagina.
data-saving-off = Il salvataggio è disattivato, quindi Cronologia ed Esporta hanno solo le manche di questa visita. Quelle salvate prima tornano quando lo riattivi.
data-imported-unsaved = Restano fino alla chiusura di questa pagina.
data-erase = Cancella tutto
data-erase-question = Cancellare tutto?
data-erase-warning = Spariranno tutte le manche, le partite, le liste di parole e le impostazioni salvate, e anche il resoconto di classe. Non si può annullare.
data-erase-keep = Tieni le mie liste, classi e impostazioni
data-erase-confirm = Cancella
data-rounds-erased = Tutte le manche sono state cancellate.
data-all-erased = È stato cancellato tutto.
data-file-too-large = { $name } supera { NUMBER($megabytes, useGrouping: 0) } MB.
