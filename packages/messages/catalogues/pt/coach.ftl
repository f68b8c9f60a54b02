coach-fitted =
    { $count ->
        [one] Ainda cabe { $count } palavra.
       *[other] Ainda cabem { $count } palavras.
    }
coach-named =
    { $count ->
        [one] Ainda cabe { $count } palavra: { $words }.
       *[other] Ainda cabem { $count } palavras: { $words }.
    }
coach-theme-fitted =
    { $count ->
        [one] No tema “{ $category }”, ainda cabe { $count } palavra.
       *[other] No tema “{ $category }”, ainda cabem { $count } palavras.
    }
coach-theme-named =
    { $count ->
        [one] No tema “{ $category }”, ainda cabe { $count } palavra: { $words }.
       *[other] No tema “{ $category }”, ainda cabem { $count } palavras: { $words }.
    }
coach-unknown-word = O treinador não conhecia esta palavra e se guiou por outras parecidas.

coach-chance = “{ $letter }” tinha { $chance } de probabilidade.
coach-best = Boa escolha: nenhuma letra era mais provável.
coach-nearly-best = Boa escolha: era quase a mais provável.
coach-planned = Boa escolha: é a que mais ajuda a distinguir as palavras.
coach-better = “{ $letter }” ({ $chance }) era mais segura.
coach-better-sure = “{ $letter }” não tinha como falhar.
coach-advised = Você seguiu a sugestão do treinador e tentou “{ $letter }”.
coach-surprise-hit = Muito bem! O treinador não teria pensado em “{ $letter }”.
coach-surprise-miss = Que azar! O treinador também teria tentado “{ $letter }”.
coach-answered-early = Com tantas palavras possíveis, uma letra diz mais que uma resposta inteira.
coach-wanted = Aqui era “{ $letter }”.
coach-misspelt = Onde houve erro: { $mistakes }
coach-spelt-right = Você escreveu sem nenhum erro.
coach-solved = Isso completou a palavra. Muito bem!

coach-verdict = { $solver } { $player }
coach-solver-wins =
    { $host ->
        [evil]
            { $misses ->
                [0] Se o anfitrião tivesse mantido esta palavra, o treinador teria vencido sem erros.
                [one] Se o anfitrião tivesse mantido esta palavra, o treinador teria vencido com { $misses } erro.
               *[other] Se o anfitrião tivesse mantido esta palavra, o treinador teria vencido com { $misses } erros.
            }
       *[fair]
            { $misses ->
                [0] O treinador não teria errado nesta palavra.
                [one] Nesta palavra, o treinador teria vencido com { $misses } erro.
               *[other] Nesta palavra, o treinador teria vencido com { $misses } erros.
            }
    }
coach-solver-loses =
    { $host ->
        [evil] Mesmo que o anfitrião tivesse mantido esta palavra, o treinador teria perdido.
       *[fair]
            { $misses ->
                [one] Nesta palavra, o treinador teria perdido com { $misses } erro.
               *[other] Nesta palavra, o treinador teria perdido com { $misses } erros.
            }
    }
coach-you-won =
    { $misses ->
        [0] Você venceu sem erros.
        [one] Você venceu com { $misses } erro.
       *[other] Você venceu com { $misses } erros.
    }
coach-you-did-better =
    { $misses ->
        [0] Você foi melhor e venceu sem erros!
        [one] Você foi melhor e venceu com { $misses } erro!
       *[other] Você foi melhor e venceu com { $misses } erros!
    }
coach-you-lost = Suas chances acabaram.
coach-both-lost = Foi uma palavra difícil para ele e para você.
coach-you-gave-up =
    { $misses ->
        [0] Você desistiu antes de errar.
        [one] Você desistiu após { $misses } erro.
       *[other] Você desistiu após { $misses } erros.
    }
coach-your-time-ran-out =
    { $misses ->
        [0] Seu tempo acabou antes de qualquer erro.
        [one] Seu tempo acabou após { $misses } erro.
       *[other] Seu tempo acabou após { $misses } erros.
    }

solve-odds = Probabilidade de estar na palavra: { $odds }
solve-words = Palavras que cabem: { $words }
solve-some-words = Palavras que cabem: { $words } e mais { $more }
solve-auto-misses = Com solve, --misses deve ser um número.
solve-missed-with-stream = --missed não pode ser usado com -. Ponha as letras depois de cada padrão.

solver-page-pattern = Padrão
solver-page-pattern-hint = Escreva _, ? ou - para uma letra oculta: _a___a_
solver-page-missed = Letras erradas
solver-page-find = Achar a melhor letra
solver-page-odds = Probabilidade de estar na palavra
solver-page-best = A melhor letra é “{ $letter }”

pattern-unreadable =
    { $what ->
        [missed] A lista de letras erradas “{ $text }” tem um caractere que não pode ser mostrado.
        [line] A linha “{ $text }” tem um caractere que não pode ser mostrado.
        [shape] A forma “{ $text }” tem um caractere que não pode ser mostrado.
       *[pattern] O padrão “{ $text }” tem um caractere que não pode ser mostrado.
    }
pattern-foreign-letter = “{ $letter }” não é uma letra do alfabeto em uso ({ $lang }).
pattern-empty = O padrão está vazio. Escreva um como _a___a_.
pattern-too-long =
    { $max ->
        [one] O padrão tem mais de { $max } caractere.
       *[other] O padrão tem mais de { $max } caracteres.
    }
pattern-complete = O padrão “{ $pattern }” já está completo: escreva _ para uma letra oculta.
pattern-without-blanks = O padrão “{ $pattern }” não tem nada para adivinhar: escreva _ para uma letra oculta.
pattern-missed-sign = Entre as letras erradas está “{ $sign }”, que não é uma letra.
pattern-shown-and-missed = A letra “{ $letter }” está à mostra e também entre as erradas.
pattern-no-letter-left = Todas as letras estão à mostra ou erradas: não sobra nenhuma para as lacunas.
