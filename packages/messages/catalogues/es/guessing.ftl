guessing-question = ¿Tiene la letra «{ $letter }»?
guessing-solved = ¡Gané! Tu palabra es: { $word }
guessing-stumped = ¡Ganaste! Me rindo.
bad-shape = Indica el número de letras, como 7, o 3 5 para una frase.
long-shape =
    { $max ->
        [one] Una palabra o frase puede tener hasta { $max } carácter.
       *[other] Una palabra o frase puede tener hasta { $max } caracteres.
    }
empty-shape = Una palabra necesita al menos una letra.
bad-places = Escribe las posiciones de «{ $letter }», como 1 3, o no si no está.
no-such-place = No existe la posición { $position }: tus letras van de 1 a { $count }.
place-taken = En la posición { $position } ya está «{ $held }», así que no puede ir «{ $letter }».
not-a-blank = «{ $letter }» solo puede ir donde hay una letra oculta.
already-answered = Ya respondiste sobre «{ $letter }».
nothing-to-undo = Aún no hay nada que deshacer.
