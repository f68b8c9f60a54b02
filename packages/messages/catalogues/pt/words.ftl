no-bank = Não há palavras incluídas para “{ $tag }”. Use sua lista ou um destes: { $known }.
no-daily = Não há palavra do dia para “{ $tag }”. Use um destes: { $known }.
not-a-length = “{ $text }” não é um tamanho. Indique um número de 1 a { $max }, ou um intervalo como 4-8.
not-a-date = “{ $text }” não é uma data. Indique uma data real, como YYYY-MM-DD.
no-word-to-deal = Não há palavra para sortear.
no-word-in-list = A lista está vazia.
no-categories = A categoria “{ $category }” não existe. Esta lista não tem categorias.
no-pictured-word = Nenhuma palavra com imagem corresponde a esta escolha. Há imagens de palavras fáceis em: { $named }.
no-such-category =
    { $more ->
        [0] A categoria “{ $category }” não existe. Categorias: { $named }.
       *[other] A categoria “{ $category }” não existe. Categorias: { $named } e mais { NUMBER($more, useGrouping: 0) }.
    }
no-word-of-length =
    { $level ->
        [easy]
            { $max ->
                [one] Não há nenhuma palavra fácil de { $span } letra. Tamanhos: { $lengths }.
               *[other] Não há nenhuma palavra fácil de { $span } letras. Tamanhos: { $lengths }.
            }
        [normal]
            { $max ->
                [one] Não há nenhuma palavra normal de { $span } letra. Tamanhos: { $lengths }.
               *[other] Não há nenhuma palavra normal de { $span } letras. Tamanhos: { $lengths }.
            }
        [hard]
            { $max ->
                [one] Não há nenhuma palavra difícil de { $span } letra. Tamanhos: { $lengths }.
               *[other] Não há nenhuma palavra difícil de { $span } letras. Tamanhos: { $lengths }.
            }
       *[any]
            { $max ->
                [one] Não há nenhuma palavra de { $span } letra. Tamanhos: { $lengths }.
               *[other] Não há nenhuma palavra de { $span } letras. Tamanhos: { $lengths }.
            }
    }
no-word-of-length-in-category =
    { $level ->
        [easy]
            { $max ->
                [one] Não há nenhuma palavra fácil de { $span } letra em “{ $category }”. Tamanhos: { $lengths }.
               *[other] Não há nenhuma palavra fácil de { $span } letras em “{ $category }”. Tamanhos: { $lengths }.
            }
        [normal]
            { $max ->
                [one] Não há nenhuma palavra normal de { $span } letra em “{ $category }”. Tamanhos: { $lengths }.
               *[other] Não há nenhuma palavra normal de { $span } letras em “{ $category }”. Tamanhos: { $lengths }.
            }
        [hard]
            { $max ->
                [one] Não há nenhuma palavra difícil de { $span } letra em “{ $category }”. Tamanhos: { $lengths }.
               *[other] Não há nenhuma palavra difícil de { $span } letras em “{ $category }”. Tamanhos: { $lengths }.
            }
       *[any]
            { $max ->
                [one] Não há nenhuma palavra de { $span } letra em “{ $category }”. Tamanhos: { $lengths }.
               *[other] Não há nenhuma palavra de { $span } letras em “{ $category }”. Tamanhos: { $lengths }.
            }
    }
no-word-of-level =
    { $level ->
        [easy] Não há nenhuma palavra fácil. Níveis: { $levels }.
        [normal] Não há nenhuma palavra normal. Níveis: { $levels }.
       *[hard] Não há nenhuma palavra difícil. Níveis: { $levels }.
    }
no-word-of-level-in-category =
    { $level ->
        [easy] Não há nenhuma palavra fácil em “{ $category }”. Níveis: { $levels }.
        [normal] Não há nenhuma palavra normal em “{ $category }”. Níveis: { $levels }.
       *[hard] Não há nenhuma palavra difícil em “{ $category }”. Níveis: { $levels }.
    }
level-on-offer =
    { $level ->
        [easy] fácil
        [normal] normal
       *[hard] difícil
    }

every-letter-tried = Todas as letras já foram tentadas.
