survival = Sobrevivência
word-position = Palavra { $position }
word-position-of = Palavra { $position } de { $total }
match-size =
    { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }
rule-score = Cada palavra que você acerta vale um ponto por chance que sobrar.
rule-duel-score = Cada palavra vale um ponto. Ele vai para quem adivinha ou, se não conseguir, para quem a escolheu.
rule-survival = As palavras ficam mais difíceis, e a primeira que você perder encerra a partida.
rule-seconds =
    { $seconds ->
        [one] Você tem { $seconds } segundo por palavra.
       *[other] Você tem { $seconds } segundos por palavra.
    }
rule-clues = As dicas aparecem desde o início.
rule-no-advice = Não há sugestões.
seconds-left =
    { $seconds ->
        [one] Resta { $seconds } s
       *[other] Restam { $seconds } s
    }
turn-of = Vez de { $name }
next-turn-of = A seguir: { $name }
score-alone = Pontos: { $score }
score-of-all = Pontos: { $scores }
score-of = { $name } tem { $score }
points-scored =
    { $points ->
        [0] Nenhum ponto.
        [one] { $points } ponto.
       *[other] { $points } pontos.
    }
points-scored-by =
    { $points ->
        [0] Nenhum ponto para { $name }.
        [one] { $points } ponto para { $name }.
       *[other] { $points } pontos para { $name }.
    }
match-winner = { $name } venceu!
match-drawn = Deu empate: { $names }.
match-result =
    { $played ->
        [one] Você acertou { $won } de { $played } palavra.
       *[other] Você acertou { $won } de { $played } palavras.
    }
match-stopped = Você parou depois de { $played } de { $total }.
survival-result =
    { $won ->
        [one] Você sobreviveu a { $won } palavra.
       *[other] Você sobreviveu a { $won } palavras.
    }
survival-best = Recorde pessoal: { $best }
survival-new-best = Novo recorde pessoal!
word-outcome =
    { $outcome ->
        [won] ganha
        [helped] ganha com ajuda
        [timed-out] tempo esgotado
       *[lost] perdida
    }
play-missed = Repetir as palavras perdidas
fewer-words =
    { $count ->
        [one] Esta partida tem { $count } palavra, e não { $wanted }.
       *[other] Esta partida tem { $count } palavras, e não { $wanted }.
    }
bad-player-count = Uma partida tem de { $min } a { $max } jogadores, e não { $count }.
long-name =
    { $max ->
        [one] O nome “{ $name }” tem mais de { $max } caractere.
       *[other] O nome “{ $name }” tem mais de { $max } caracteres.
    }
same-name = Dois jogadores se chamam “{ $name }”. Dê um nome diferente a cada um.
duel-needs-two = Um duelo tem dois jogadores.
equal-turns = Para todos jogarem o mesmo tanto, o número de palavras é { $count }, e não { $wanted }.
too-few-words = Não há palavras suficientes para que os { $players } jogadores tenham a sua vez.
rule-knockout = As palavras ficam mais difíceis. Cada acerto vale um ponto, e quem perde uma está fora.
knocked-out = { $name } está fora.
match-no-winner = Ninguém vence.
match-not-all-played = Nem todos tiveram a sua vez.
match-counted = Só contam as rodadas completas: { $scores }
clock-runs-on = O relógio continua se você sair.
survival-bests = Recordes de sobrevivência
survival-length = Tamanho

player-number = Jogador { $number }
no-name = (sem nome)
spoken-hurry = Restam dez segundos ou menos.
