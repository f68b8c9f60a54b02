rule-picture-clues-hint = A imagem da palavra aparece desde o início. As palavras incluídas sem imagem ficam de fora.
rule-evil-hint = Ele vai trocando de palavra, mas nunca contradiz o que mostrou.
rule-accents-hint = Cada letra acentuada tem a própria tecla.
rule-articles-hint = Um artigo como “der” ou “la” aparece desde o início.
rule-spell-hint = As letras vão em ordem, e cada uma errada conta como erro.
rule-say-hint = Uma voz do aparelho fala a palavra.
rule-look-hint = A palavra aparece até o jogador cobri-la.
rule-no-reading-hint = No navegador: teclas grandes em minúsculas e botões com símbolos.
rule-value =
    { $value ->
        [auto] pelo tamanho
        [easy] fácil
        [normal] normal
        [hard] difícil
        [first] a primeira
        [ends] primeira e última
        [vowels] as vogais
        [gallows] forca
        [stick] palito
        [stand] suporte
        [snowman] boneco de neve
        [flower] flor
        [none] nenhum
       *[other] { $value }
    }
rule-time-unset = sem limite
rule-picture-unset = O de quem joga
rule-show-unset = nenhuma
