rule-picture-clues-hint = La imagen de la palabra se ve desde el principio. Se omiten las palabras incluidas que no tienen imagen.
rule-evil-hint = Va cambiando de palabra, pero nunca contradice lo que ha mostrado.
rule-accents-hint = Cada letra acentuada tiene su propia tecla.
rule-articles-hint = Un artículo como «der» o «la» se ve desde el principio.
rule-spell-hint = Las letras van en orden, y cada una equivocada cuenta como fallo.
rule-say-hint = Una voz del dispositivo dice la palabra.
rule-look-hint = La palabra se ve hasta que el jugador la tapa.
rule-no-reading-hint = En el navegador: teclas grandes en minúscula y botones con símbolos.
rule-value =
    { $value ->
        [auto] según longitud
        [easy] fácil
        [normal] normal
        [hard] difícil
        [first] la primera
        [ends] primera y última
        [vowels] las vocales
        [gallows] horca
        [stick] monigote
        [stand] soporte
        [snowman] muñeco de nieve
        [flower] flor
        [none] ninguno
       *[other] { $value }
    }
rule-time-unset = sin límite
rule-picture-unset = El suyo
rule-show-unset = ninguna
