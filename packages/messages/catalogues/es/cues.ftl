cue-may-be-unheard = Los alumnos cuyo dispositivo no tiene voz para este idioma no oyen las palabras.
cue-host-speaks = Solo este dispositivo dice las palabras. Si no tiene voz para este idioma, los alumnos no las oyen.
cue-unspoken = Los alumnos no oyen las palabras.
cue-words-shown = Ven primero cada palabra y la tapan antes de escribirla.
cue-clues = Reciben la pista o la imagen de cada palabra.
cue-clues-or-words = Reciben la pista o la imagen de la palabra. Si no tiene ninguna, ven primero la palabra y la tapan.
