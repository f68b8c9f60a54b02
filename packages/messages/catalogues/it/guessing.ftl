guessing-question = C’è la lettera «{ $letter }»?
guessing-solved = Ho vinto! La tua parola è: { $word }
guessing-stumped = Hai vinto! Mi arrendo.
bad-shape = Indica il numero di lettere, come 7, o 3 5 per una frase.
long-shape =
    { $max ->
        [one] Una parola o frase può avere al massimo { $max } carattere.
       *[other] Una parola o frase può avere al massimo { $max } caratteri.
    }
empty-shape = Una parola ha almeno una lettera.
bad-places = Scrivi le posizioni di «{ $letter }», come 1 3, oppure no se non c’è.
no-such-place = La posizione { $position } non esiste: le tue lettere vanno da 1 a { $count }.
place-taken = Alla posizione { $position } c’è già «{ $held }», quindi non può esserci «{ $letter }».
not-a-blank = «{ $letter }» può andare solo dove c’è una lettera nascosta.
already-answered = Hai già risposto per «{ $letter }».
nothing-to-undo = Non c’è ancora nulla da annullare.
