guessing-question = Tem a letra “{ $letter }”?
guessing-solved = Venci! Sua palavra é: { $word }
guessing-stumped = Você venceu! Eu desisto.
bad-shape = Indique o número de letras, como 7, ou 3 5 para uma frase.
long-shape =
    { $max ->
        [one] Uma palavra ou frase pode ter até { $max } caractere.
       *[other] Uma palavra ou frase pode ter até { $max } caracteres.
    }
empty-shape = Uma palavra precisa de pelo menos uma letra.
bad-places = Digite as posições de “{ $letter }”, como 1 3, ou não se ela não aparece.
no-such-place = Não existe a posição { $position }: suas letras vão de 1 a { $count }.
place-taken = A posição { $position } já tem “{ $held }”, então não pode ter “{ $letter }”.
not-a-blank = “{ $letter }” só pode ficar onde há uma letra oculta.
already-answered = Você já respondeu sobre “{ $letter }”.
nothing-to-undo = Ainda não há nada para desfazer.
