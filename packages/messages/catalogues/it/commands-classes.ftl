option-out = Scrive un foglio di calcolo: xlsx o CSV, secondo l’estensione.
option-roster = I nomi della classe, come testo o foglio di calcolo. Il resoconto dice allora chi manca.
out-ending = --out richiede un nome che finisca in .xlsx o .csv, non «{ $path }».
out-is-input = --out sostituirebbe «{ $path }», che è in lettura. Scegli un altro nome.
out-written = Scritto { $path }.
roster-without-results = --roster richiede codici risultato, o file che li contengano.
erase-classes-prompt = Cancellare le classi importate ({ $count })? Non si può annullare. Scrivi sì per cancellare:{" "}
erased-classes = Le classi importate ({ $count }) sono state cancellate.
