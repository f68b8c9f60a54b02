-save-list-as = Salva la lista come testo, CSV o xlsx.
list-is-pdf = Il file è un PDF. { -save-list-as }
list-is-rtf = Il file è testo formattato (RTF). { -save-list-as }
list-is-old-office = È un file binario di Office che non si può leggere: un vecchio documento Word, o uno con password. { -save-list-as }
list-is-web-page = Il file è una pagina web. { -save-list-as }
list-is-binary = Il file è binario, o ha una codifica non riconosciuta. { -save-list-as }
list-holds-nul = Il file è binario o danneggiato: contiene un byte NUL. { -save-list-as }
list-file-empty = Il file è vuoto.
list-json-damaged = Il file è un JSON danneggiato o troncato.
list-too-large = Il file supera { $megabytes } MB.
list-too-large-unpacked = Il file supera { $megabytes } MB una volta decompresso.
list-zip-damaged = Il file è uno zip, un foglio di calcolo o un documento danneggiato o troncato.
list-is-other-xml = Il file è XML, ma non KVTML. { -save-list-as }
list-xml-too-deep = L’XML è danneggiato o troncato alla riga { $line }: troppi livelli annidati.
list-xml-damaged = L’XML è danneggiato o troncato alla riga { $line }: { $cause }.
list-too-many-cells = La lista ha più di { NUMBER($max, useGrouping: 0) } righe o celle.
list-no-such-sheet = Non c’è un foglio «{ $name }» con del contenuto. Fogli: { $sheets }.
list-unknown-encoding = «{ $name }» non è una codifica leggibile. Prova utf-8, utf-16le o windows-1252.
list-is-other-archive = Il file è un documento binario o un archivio diverso da xlsx, ods o docx. { -save-list-as }
list-workbook-empty = La cartella di lavoro è vuota.
list-without-sheets = Il file non è un foglio di calcolo, quindi non ha fogli da scegliere.

skipped-because =
    { $why ->
        [too-many] sono troppe da elencare
        [heading] è un titolo
        [comment] è un commento
        [word-count] è il numero di parole
        [forbidden] è vietata dal file degli affissi del dizionario
        [left-out] è stata esclusa
        [duplicate] è un doppione
        [possessive] è il possessivo di un’altra voce
        [lost-character] ha un carattere perso nel salvataggio
        [clue-without-word] è un indizio senza parola
        [row-without-word] è in una riga senza parola
        [extra-column] è in una colonna in più
        [hidden] è in una riga nascosta
        [unused-column] è in una colonna non usata
        [shortened] è stata accorciata
        [left-over] appartiene a una voce saltata
        [other-sheet] è un altro foglio, e se ne legge solo uno
        [too-long]
            { $max ->
                [one] ha più di { $max } carattere
               *[other] ha più di { $max } caratteri
            }
        [wide] è in una scrittura larga, senza un piccolo alfabeto da cui scegliere
       *[no-letter] non ha lettere
    }
skipped-more = { NUMBER($count, useGrouping: 0) } in più
list-unusable = La lista non ha voci utilizzabili.
list-unusable-because =
    { $why ->
        [heading] La lista non ha voci utilizzabili: «{ $text }» è un titolo.
        [comment] La lista non ha voci utilizzabili: «{ $text }» è un commento.
        [word-count] La lista non ha voci utilizzabili: «{ $text }» è il numero di parole.
        [forbidden] La lista non ha voci utilizzabili: «{ $text }» è vietata dal file degli affissi del dizionario.
        [left-out] La lista non ha voci utilizzabili: «{ $text }» è stata esclusa.
        [possessive] La lista non ha voci utilizzabili: «{ $text }» è il possessivo di un’altra voce.
        [lost-character] La lista non ha voci utilizzabili: «{ $text }» ha un carattere perso nel salvataggio.
        [clue-without-word] La lista non ha voci utilizzabili: «{ $text }» è un indizio senza parola.
        [row-without-word] La lista non ha voci utilizzabili: «{ $text }» è in una riga senza parola.
        [extra-column] La lista non ha voci utilizzabili: «{ $text }» è in una colonna in più.
        [hidden] La lista non ha voci utilizzabili: «{ $text }» è in una riga nascosta.
        [unused-column] La lista non ha voci utilizzabili: «{ $text }» è in una colonna non usata.
        [other-sheet] La lista non ha voci utilizzabili: «{ $text }» è un altro foglio, e se ne legge solo uno.
        [too-long]
            { $max ->
                [one] La lista non ha voci utilizzabili: «{ $text }» ha più di { $max } carattere.
               *[other] La lista non ha voci utilizzabili: «{ $text }» ha più di { $max } caratteri.
            }
        [wide] La lista non ha voci utilizzabili: «{ $text }» è in una scrittura larga, senza un piccolo alfabeto da cui scegliere.
       *[no-letter] La lista non ha voci utilizzabili: «{ $text }» non ha lettere.
    }

doubt-split = Le righe come «{ $text }» si possono dividere in più modi.
doubt-header = La prima riga, «{ $text }», può essere un titolo o un’intestazione, oppure una voce.
doubt-columns = Non è chiaro quali parti di «{ $text }» siano parole e quali indizi.
doubt-pair = «{ $text }» può indicare due parole, o una parola e il suo indizio.
doubt-sheet = È stato letto il foglio «{ $text }», ma la lista potrebbe essere in un altro.
doubt-signs = «{ $text }» ha parentesi, segni o numeri che forse non fanno parte della parola.
doubt-sentence = «{ $text }» sembra più una frase che una parola da indovinare.
doubt-scripts = «{ $text }» ha lettere che non vanno insieme.
doubt-unlike = «{ $text }» è diversa dal resto, e forse non è una voce.
doubt-skipped = «{ $text }» è stata saltata, ma forse fa parte della lista.
doubt-encoding = «{ $text }» può avere lettere sbagliate, se il file usa la vecchia codifica di un’altra lingua.
doubt-with-options = { $cause } La lista è stata letta come con { $taken }. L’altro modo è { $other }.
doubt-with-third = { $cause } Un terzo è { $other }.
way-name =
    { $way ->
        [keep] Così com’è scritto
        [trim] Solo la parola
        [split] Ogni parte è una parola
        [skip] Senza ciò che sembra strano
        [words] Ogni colonna contiene parole
        [columns] Una colonna contiene le parole
        [header] La prima riga è un’intestazione
        [entry] La prima riga è una voce
        [divided] Diviso da: { $name }
        [sheet] Foglio: { $name }
       *[encoding] Codifica: { $name }
    }

command-lists = Mostra le liste che hai salvato, o ne rimuove una.
option-columns = Cosa contiene ogni colonna della lista: word, clue, category o skip. Se più di una è word, le loro intestazioni sono categorie.
option-header = Se la prima riga della lista dà il nome alle colonne.
option-split = Cosa divide una riga della lista. Con lines, l’indizio è nella riga dopo la sua parola.
option-sheet = Il foglio da leggere.
option-encoding = La codifica della lista, come windows-1250.
option-odd = Cosa fare delle voci strane: tenerle (keep), ridurle alla parola (trim), dividerle in parole (split) o saltarle (skip).
option-keep = Salva la lista con questo nome, con la sua lingua e le regole di ortografia.
option-remove = Rimuove la lista salvata con questo nome.
wrong-option-columns = --{ $name } accetta word, clue, category o skip per ogni colonna, separati da virgole e con almeno un word, non «{ $given }».
needs-list = --{ $name } dice come leggere una lista, quindi richiede --words FILE.

key-accept-reading = Usala
key-other-reading = L’altro modo
preview-word = Parola
preview-clue = Indizio
preview-category = Categoria

list-nameless = Dai un nome alla lista.
list-name-taken = Hai già una lista chiamata «{ $title }».
list-kept = Salvata come «{ $title }», nella lingua { $lang }. Usa quel nome con --words, o sceglila nelle opzioni.
no-kept-list = Non hai una lista chiamata «{ $title }». «hangman lists» mostra quelle che hai.
no-kept-lists = Non hai salvato liste. Salvane una con «hangman words FILE --keep NAME».
kept-list-removed = Lista «{ $title }» rimossa.
kept-list-damaged = La lista in { $path } è danneggiata.
kept-list-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } parola
       *[other] { NUMBER($count, useGrouping: 0) } parole
    }
form-list-file = Un file…
form-keep-list = Salva la lista
keep-question = Scrivi un nome per la lista. Con solo Enter si chiamerà «{ $title }».
keep-prompt = Nome:{" "}
erase-keeps-lists =
    { $count ->
        [one] La tua lista salvata resta. «hangman lists --remove NAME» la rimuove.
       *[other] Le tue { $count } liste salvate restano. «hangman lists --remove NAME» ne rimuove una.
    }

exported-lists =
    { $lists ->
        [one] { $lists } lista di parole esportata.
       *[other] { $lists } liste di parole esportate.
    }
exported-settings = Nel file ci sono anche le tue impostazioni.
imported-lists =
    { $lists ->
        [one] { $lists } lista di parole aggiunta.
       *[other] { $lists } liste di parole aggiunte.
    }
imported-settings =
    { $settings ->
        [one] { $settings } impostazione applicata.
       *[other] { $settings } impostazioni applicate.
    }
import-kept-settings = Impostazioni non riprese, perché hai scelto le tue: { $keptSettings }.
export-list-damaged = Il file è troncato o danneggiato alla lista di parole { $number }.

doubt-answer-first = Scegli come leggere la lista prima di salvarla.
preview-change = Come viene letta
preview-sheet = Foglio
preview-odd = Voci strane
preview-encoding = Codifica
preview-split = Una riga è divisa da
preview-split-name =
    { $split ->
        [tab] Tabulazioni
        [comma] Virgole
        [semicolon] Punti e virgola
        [pipe] Barre verticali
        [dash] Trattino, due punti o uguale
        [spaces] Spazi
        [first] Lo spazio dopo la prima parola
        [brackets] Parentesi
        [lines] Niente: l’indizio è nella riga dopo
       *[none] Niente
    }
preview-header = La prima riga dà il nome alle colonne
preview-rows = Righe della lista
preview-use = Usa
preview-use-row = Usa { $text }
preview-column = Colonna { $number }
preview-role =
    { $role ->
        [word] Parola
        [clue] Indizio
        [category] Categoria
       *[skip] Salta
    }

page-edit-list = Modifica una lista
lists-edit = Modifica
lists-edit-named = Modifica { $title }
list-download = Scarica la lista
link-list-kept = È tra le tue liste di parole come «{ $title }».
edit-entries = Voci
edit-word = Parola { $number }
edit-clue = Indizio { $number }
edit-category = Categoria { $number }
edit-remove = Rimuovi { $word }
edit-find = Cerca una parola
edit-show-more = Mostra altre
edit-more = Altre parole, una per riga
edit-add = Aggiungile
edit-undo = Annulla le modifiche
edit-copy = Salva una copia
edit-save = Salva le modifiche
edit-unsaved = Le modifiche non sono ancora salvate.
edit-copied = Copia salvata come «{ $title }». Questa lista è rimasta com’era.
edit-word-missing = La riga { $number } ha un indizio ma non la parola. Scrivi la parola o togli la riga.
edit-row-fault = Riga { $number }: { $cause }
edit-merged = La lista è stata modificata anche in un’altra scheda. Le tue modifiche sono state aggiunte a quelle.
edit-repeated = «{ $word }» è due volte nella lista.
edit-look-first = Guarda le nuove parole prima di salvare. Quelle saltate sono ancora nel riquadro.

send-local = Questo link funziona solo su questo computer
send-local-about = Il gioco usa l’indirizzo locale di questo computer, che nessun altro può aprire. Invia invece il codice: si gioca in qualsiasi copia dell’Impiccato, alla voce Sfida.
send-long = Questo link ha { NUMBER($count, useGrouping: 0) } caratteri, troppi per alcune app di chat. Invialo per email o come file.
send-list-file = Oppure invia la lista come file, senza le regole. Si apre nell’Impiccato e in qualsiasi foglio di calcolo.
send-copy-code = Copia codice
