cue-may-be-unheard = Gli alunni il cui dispositivo non ha una voce per questa lingua non sentono le parole.
cue-host-speaks = Solo questo dispositivo dice le parole. Se non ha una voce per questa lingua, gli alunni non le sentono.
cue-unspoken = Gli alunni non sentono le parole.
cue-words-shown = Vedono prima ogni parola e la coprono prima di scriverla.
cue-clues = Ricevono l’indizio o l’immagine di ogni parola.
cue-clues-or-words = Ricevono l’indizio o l’immagine della parola. Se mancano entrambi, vedono prima la parola e poi la coprono.
