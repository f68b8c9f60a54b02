column-name = Nome
column-score = Pontos
column-played = Jogadas
column-won = Ganhas
column-misses = Erros
column-mistakes = Grafias erradas
column-helped = Ajuda
column-word = Palavra
column-result = Resultado
column-points = Pontos
report-size =
    { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    }
no-results = Não há código de resultado no texto. Esses códigos começam com HR e um número, como HR120-.
result-damaged = O código { $start } da linha { $line } está cortado ou danificado. Peça-o de novo.
result-newer = O código { $start } da linha { $line } é de uma versão mais nova da Forca.
result-repeated = O código de { $name } na linha { $line } repete o de { $earlier } na linha { $first }. Conta uma vez.
result-namesakes = { $count } resultados diferentes têm o nome { $name }. Todos contam.
result-too-long = Esta partida é longa demais para um código de resultado.

export-empty = O arquivo está vazio.
not-an-export = O arquivo não é uma exportação da Forca.
export-newer = O arquivo foi exportado por uma versão mais nova da Forca.
export-cut-short =
    { $total ->
        [one] O arquivo está cortado: deveria ter { $total } rodada, e não { $count }.
       *[other] O arquivo está cortado: deveria ter { $total } rodadas, e não { $count }.
    }
export-too-long =
    { $total ->
        [one] O arquivo tem linhas a mais: deveria ter { $total } rodada, e não { $count }.
       *[other] O arquivo tem linhas a mais: deveria ter { $total } rodadas, e não { $count }.
    }
export-damaged = O arquivo está cortado ou danificado na rodada { $number }.
export-bad-id = A rodada { $number } do arquivo tem um id inválido.
exported-rounds =
    { $rounds ->
        [one] { $rounds } rodada exportada.
       *[other] { $rounds } rodadas exportadas.
    }
exported-matches =
    { $matches ->
        [one] { $matches } partida exportada.
       *[other] { $matches } partidas exportadas.
    }
imported-rounds = Rodadas importadas. Novas: { $added }; ampliadas: { $extended }; já presentes: { $unchanged }.
imported-matches = Rodadas e partidas importadas. Novas: { $added }; ampliadas: { $extended }; já presentes: { $unchanged }.
import-mended = Reparado com o arquivo; a cópia danificada foi posta de lado ({ $count }): { $ids }.
import-conflicts =
    { $count ->
        [one] Foi mantida a sua cópia de { $count } que seguiu outro rumo: { $ids }.
       *[other] Foi mantida a sua cópia de { $count } que seguiram outro rumo: { $ids }.
    }
stats-played = Jogadas
stats-won = Ganhas
stats-lost = Perdidas
stats-unfinished = Por terminar
stats-helped-wins = Com ajuda
stats-streak = Sequência
stats-daily-streak = Dias seguidos
stats-edition-streak = Dias seguidos ({ $edition })
stats-misses-per-win = Erros por vitória
stats-by-group = Ganhas, por categoria ou lista
stats-left-out = Jogos em equipe e duelos não contam.

no-matches = Ainda não há partidas salvas.
not-a-match = “{ $id }” não é uma partida.
no-group = outras
date-and-time = { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
no-rounds = Ainda não há rodadas salvas.
log-unreadable = { $log } não pode ser lida ({ $cause }).
rounds-unopened =
    { $count ->
        [one] Não foi possível abrir { NUMBER($count, useGrouping: 0) } rodada. Nada foi apagado.
       *[other] Não foi possível abrir { NUMBER($count, useGrouping: 0) } rodadas. Nada foi apagado.
    }
