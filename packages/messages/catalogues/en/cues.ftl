cue-may-be-unheard = Pupils whose device has no voice for this language do not hear the words.
cue-host-speaks = Only this device says the words. If it has no voice for this language, pupils do not hear them.
cue-unspoken = Pupils do not hear the words.
cue-words-shown = They see each word first, and cover it before they spell it.
cue-clues = They get each word's clue or picture.
cue-clues-or-words = They get a word's clue or picture. If it has neither, they see the word first, and cover it.
