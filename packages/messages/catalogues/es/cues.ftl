cue-may-be-unheard = Los alumnos cuyo dispositivo no tiene voz para este idioma no oyen las palabras.
cue-unspoken = Los alumnos no oyen las palabras.
cue-words-shown = Ven primero cada palabra y la tapan antes de escribirla.
cue-clues = Reciben la pista o la imagen de cada palabra.
cue-clues-or-words = Reciben la pista o la imagen de la palabra. Si no tiene ninguna, ven primero la palabra y la tapan.
