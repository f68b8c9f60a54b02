welcome = Boas-vindas ao Jogo da Forca!
choose = Escolha uma opção:
how-to-play = Como jogar
start-game = Jogar
exit = Sair
you-win = Você venceu!
you-lose = Você perdeu!
not-this-time = Não foi desta vez.
correct-word = A palavra certa era: { $word }
bye = Tchau!
rules-goal =
    O objetivo do jogo é adivinhar uma palavra sugerindo letras. A palavra
    aparece como uma fileira de traços, um para cada letra.
rules-play =
    Sugira letras que estejam na palavra. Cada letra certa é escrita em todas as
    suas posições. Se a letra não estiver na palavra, uma parte do boneco é
    desenhada na forca. Você precisa adivinhar todas as letras da palavra antes
    que o boneco fique completo!
rules-play-gently = Sugira uma letra. Se ela estiver na palavra, aparece em todas as suas posições. Se não, custa uma chance. Descubra a palavra inteira antes que as chances acabem!

chances-left =
    { $count ->
        [one] Resta { $count } chance
       *[other] Restam { $count } chances
    }
letter-found =
    { $count ->
        [1] Sim, “{ $letter }” aparece uma vez.
       *[other] Sim, “{ $letter }” aparece { $count } vezes.
    }
letter-missed = Não, não tem “{ $letter }”.
letter-is-next = Sim, “{ $letter }”.
letter-not-next = Não, a próxima letra não é “{ $letter }”.
next-letter-given = A próxima letra é “{ $letter }”.
word-covered = A palavra está coberta.
spell-in-order = Escreva a palavra, letra por letra.
cover-first = Olhe a palavra e depois cubra-a.
no-voice = Este aparelho não tem uma voz para falar a palavra.
answer-right = É isso!
answer-wrong = Não, não é “{ $answer }”.
quoted-answer = “{ $answer }”
clue-given = Dica: { $clue }
advice-given = Tente “{ $letter }”: { $chance } de probabilidade de estar na palavra.
advice-against-evil = Tente “{ $letter }”. É a melhor jogada, mas o anfitrião pode escapar dela.
percent = { $percent }%
gave-up = Você desistiu.
give-up-warning-daily = Você vai ver a palavra do dia, e ela conta como perdida. Não dá para tentar de novo.
give-up-question = Desistir desta palavra?
time-up = O tempo acabou.
caption-daily = Palavra do dia { DATETIME($date, dateStyle: "medium") }
caption-challenge = Desafio
caption-practice = Treino
caption-evil = Anfitrião malvado
duel = Duelo

language-of-screens = Idioma das telas
language-of-words = Idioma das palavras
strict-accents = Acentos exatos
give-articles = Mostrar artigos
rule-word-count = Quantas palavras
rule-misses = Erros permitidos
rule-time = Segundos por palavra
rule-picture = Desenho
rule-show-clues = Mostrar dicas desde o início
rule-picture-clues = Dicas com imagens
rule-without-advice = Sem sugestões
rule-spell = Soletrar
rule-say = Falar a palavra
rule-look = Olhar primeiro
rule-show = Letras à mostra
rule-in-order = Na ordem da lista
rule-no-reading = Sem precisar ler
unknown-rule = A regra "{ $name }" precisa de uma versão mais nova da Forca.
rule-out-of-range = { $rule }: deve ser de { $min } a { $max }, e não { $value }.

no-round = Esta rodada já terminou.
no-letter-typed = Digite uma letra.
space-typed = Espaço não é letra. Os espaços aparecem desde o início.
not-a-letter = “{ $input }” não é uma letra.
several-letters = “{ $input }” é mais de uma letra. Para tentar a resposta inteira, comece com =.
foreign-letter = “{ $input }” não é uma letra do alfabeto desta rodada.
repeated-letter = Você já tentou “{ $input }”.
letter-given = A letra “{ $input }” já foi dada no início.
empty-answer = Digite a resposta inteira depois de =.
long-answer = Essa resposta é longa demais.
repeated-answer = Você já tentou “{ $input }”.
no-clue = Não há mais dicas.
no-advice = Esta palavra é jogada sem sugestões.
contradiction = O anfitrião não pode contradizer o que mostrou.
host-silent = O anfitrião não respondeu, então esse palpite não custou nada. Confira sua conexão e tente de novo.
moved-on-elsewhere = Este jogo continuou em outra janela, então esse palpite não custou nada.
not-now = Não é possível fazer isso agora.

bad-limit = O limite de erros deve ser de { $min } a { $max }, e não { $limit }.
unwinnable = Não é possível acertar essa palavra com este alfabeto.
word-refused =
    { $why ->
        [too-long]
            { $max ->
                [one] A palavra “{ $word }” tem mais de { $max } caractere.
               *[other] A palavra “{ $word }” tem mais de { $max } caracteres.
            }
        [wide] A palavra “{ $word }” tem caracteres chineses ou sílabas coreanas, que não têm um alfabeto pequeno para adivinhar. O japonês é jogado em kana.
       *[no-letter] A palavra “{ $word }” não tem letras.
    }
not-a-number = “{ $input }” não é um número.
no-such-length = Não há palavras de tamanho { $length }.
nothing-to-resume = Não há rodada para continuar.
nothing-to-practise = Nada para treinar. As palavras que você perder ou em que precisar de ajuda virão para cá.
nothing-due = Nada para treinar agora. A próxima palavra volta em { DATETIME($date, dateStyle: "long") }.
just-seen = Você acabou de ver a palavra da vez. Jogue outra primeiro.
puzzle-done = Palavra de hoje: jogada
puzzle-waiting = A palavra de hoje espera você
words-due =
    { $count ->
        [one] { $count } palavra para treinar
       *[other] { $count } palavras para treinar
    }
unforeseen = { $detail }

share-title = Forca { $date }
share-title-edition = Forca { $edition } { $date }
share-won = Vitória: { $misses }/{ $maxMisses } erros
share-won-helped = Vitória: { $misses }/{ $maxMisses } erros, com ajuda
share-lost = Derrota: { $misses }/{ $maxMisses } erros
share-lost-helped = Derrota: { $misses }/{ $maxMisses } erros, com ajuda
share-streak =
    { $days ->
        [one] Sequência: { $days } dia
       *[other] Sequência: { $days } dias seguidos
    }

match = Partida
untitled = Sem título
bad-deck-size = Uma partida tem de { $min } a { $max } palavras.
no-such-player = Esse jogador não está na partida.
no-next-word = Não há mais palavras para jogar.
no-time-limit = Esta partida não tem limite de tempo.
no-missed-words = Essa partida não tem palavras perdidas para repetir.

challenge-empty = Um desafio precisa de uma palavra.
challenge-too-big =
    { $max ->
        [one] Um desafio aceita até { $max } entrada, e esta lista tem { $count }.
       *[other] Um desafio aceita até { $max } entradas, e esta lista tem { $count }.
    }
challenge-not-one-word = Um desafio que não é uma lista tem uma só palavra.
challenge-bad-language = “{ $tag }” não é um código de idioma.
challenge-too-long = O desafio é longo demais para um código. Encurte as dicas.
link-without-code = O link não contém um desafio: deve terminar em #play= e um código.
code-too-long = O código do desafio é longo demais.
code-empty = O código do desafio está vazio.
code-mistyped = O código do desafio está cortado ou mal digitado. Copie tudo de novo.
code-newer = O código do desafio é de uma versão mais nova da Forca. Atualize para jogar.
code-unversioned = O código do desafio está danificado: não tem versão.
code-unpackable = O código do desafio está danificado: não pode ser descompactado.
code-is-result = Isso é um código de resultado, não um desafio. Ele abre em um relatório.

guessing = O computador adivinha
guessing-known =
    { $count ->
        [0] Nenhuma palavra que eu conheço cabe, mas vou continuar tentando.
        [one] Cabe { $count } palavra.
       *[other] Cabem { $count } palavras.
    }
using-list = Palavras da sua lista: { $title }

round-begins = A rodada começa.
nothing-to-review = Ainda não há rodada terminada para rever.
review-unfinished = A rodada { $id } não terminou: é possível continuar, mas não rever.
not-a-round = “{ $id }” não é uma rodada. O histórico indica cada rodada de uma partida.

not-saving = Nada está sendo salvo: { $cause } Você ainda pode jogar.
log-erased = Este jogo foi apagado.
write-lost = O que foi gravado se perdeu.
no-such-log =
    { $kind ->
        [match] Não há partida salva “{ $id }”.
       *[round] Não há rodada salva “{ $id }”.
    }
log-name =
    { $kind ->
        [match] A partida { $id }
       *[round] A rodada { $id }
    }
log-newer = { $log } foi salva por uma versão mais nova da Forca.
log-empty = { $log } está danificada: não tem nenhum registro inteiro.
record-malformed = { $log } está danificada: o registro { $position } está malformado.
record-missing = { $log } está danificada: falta o registro { $position }.
record-impossible = { $log } está danificada: o registro { $position } é impossível ({ $reason }).

grounds-spelling = Nenhuma palavra da lista cabe, então isto se baseia em como as palavras são escritas.
grounds-planned = “{ $letter }” ({ $chance }) não é a letra mais provável, mas é a que dá mais vitórias.
