no-bank = No hay palabras incluidas para «{ $tag }». Usa tu propia lista o uno de estos: { $known }.
no-daily = No hay palabra del día para «{ $tag }». Usa uno de estos: { $known }.
not-a-length = «{ $text }» no es una longitud. Indica un número de 1 a { $max }, o un intervalo como 4-8.
not-a-date = «{ $text }» no es una fecha. Indica una real, como YYYY-MM-DD.
no-word-to-deal = No hay ninguna palabra para jugar.
no-word-in-list = La lista está vacía.
no-categories = No existe la categoría «{ $category }». Esta lista no tiene categorías.
no-pictured-word = Ninguna palabra con imagen encaja con esta selección. Hay imágenes de palabras fáciles en: { $named }.
no-such-category =
    { $more ->
        [0] No existe la categoría «{ $category }». Categorías: { $named }.
       *[other] No existe la categoría «{ $category }». Categorías: { $named } y { NUMBER($more, useGrouping: 0) } más.
    }
no-word-of-length =
    { $level ->
        [easy]
            { $max ->
                [one] No hay ninguna palabra fácil de { $span } letra. Longitudes: { $lengths }.
               *[other] No hay ninguna palabra fácil de { $span } letras. Longitudes: { $lengths }.
            }
        [normal]
            { $max ->
                [one] No hay ninguna palabra normal de { $span } letra. Longitudes: { $lengths }.
               *[other] No hay ninguna palabra normal de { $span } letras. Longitudes: { $lengths }.
            }
        [hard]
            { $max ->
                [one] No hay ninguna palabra difícil de { $span } letra. Longitudes: { $lengths }.
               *[other] No hay ninguna palabra difícil de { $span } letras. Longitudes: { $lengths }.
            }
       *[any]
            { $max ->
                [one] No hay ninguna palabra de { $span } letra. Longitudes: { $lengths }.
               *[other] No hay ninguna palabra de { $span } letras. Longitudes: { $lengths }.
            }
    }
no-word-of-length-in-category =
    { $level ->
        [easy]
            { $max ->
                [one] No hay ninguna palabra fácil de { $span } letra en «{ $category }». Longitudes: { $lengths }.
               *[other] No hay ninguna palabra fácil de { $span } letras en «{ $category }». Longitudes: { $lengths }.
            }
        [normal]
            { $max ->
                [one] No hay ninguna palabra normal de { $span } letra en «{ $category }». Longitudes: { $lengths }.
               *[other] No hay ninguna palabra normal de { $span } letras en «{ $category }». Longitudes: { $lengths }.
            }
        [hard]
            { $max ->
                [one] No hay ninguna palabra difícil de { $span } letra en «{ $category }». Longitudes: { $lengths }.
               *[other] No hay ninguna palabra difícil de { $span } letras en «{ $category }». Longitudes: { $lengths }.
            }
       *[any]
            { $max ->
                [one] No hay ninguna palabra de { $span } letra en «{ $category }». Longitudes: { $lengths }.
               *[other] No hay ninguna palabra de { $span } letras en «{ $category }». Longitudes: { $lengths }.
            }
    }
no-word-of-level =
    { $level ->
        [easy] No hay ninguna palabra fácil. Niveles: { $levels }.
        [normal] No hay ninguna palabra normal. Niveles: { $levels }.
       *[hard] No hay ninguna palabra difícil. Niveles: { $levels }.
    }
no-word-of-level-in-category =
    { $level ->
        [easy] No hay ninguna palabra fácil en «{ $category }». Niveles: { $levels }.
        [normal] No hay ninguna palabra normal en «{ $category }». Niveles: { $levels }.
       *[hard] No hay ninguna palabra difícil en «{ $category }». Niveles: { $levels }.
    }
level-on-offer =
    { $level ->
        [easy] fácil
        [normal] normal
       *[hard] difícil
    }

every-letter-tried = Ya se probaron todas las letras.
