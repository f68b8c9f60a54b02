review-thinking = O treinador está pensando…
review-begin = Avance para ouvir o treinador.
review-previous = Passo anterior
review-next = Próximo passo
review-step = Passo { $index } de { $last }

guess-think = Pense em uma palavra e guarde segredo
guess-shape = Quantas letras?
guess-shape-hint = Por exemplo, 7, ou 3 5 para uma frase
guess-start = Pode adivinhar
guess-your-word = Sua palavra
guess-position = Posição { $position }
guess-filled = { $letter }, posição { $position }
guess-pondering = Vamos ver.
guess-mark = Marque cada lugar onde ela fica.
guess-none = Não, não tem
guess-all = Sim, é só isso
guess-undo = Desfazer
guess-misses =
    { $count ->
        [one] Cometi { $count } erro.
       *[other] Cometi { $count } erros.
    }

page-new-match = Nova partida
page-new-match-about = Várias palavras e pontos, solo ou em equipes
setup-all-words = Todas
setup-until-ended = Até parar
setup-players = Jogadores ou equipes
setup-name = Nome { $number }
setup-start = Começar a partida
setup-duel-about = Cada um, na sua vez, escolhe uma palavra para o outro.
setup-duel-start = Começar o duelo

intro-title = Uma lista compartilhada
intro-start = Começar
between-finish = Ver os resultados
between-end = Encerrar a partida
between-end-question = Encerrar a partida agora?
between-end-warning = Depois não será possível continuar. Para jogar mais tarde, vá para o menu.
between-end-confirm = Encerrar
set-word-heading = { $name }, escolha uma palavra
set-word-look-away = { $name }, não olhe!
set-word-secret = Palavra ou frase secreta
set-word-show = Mostrar a palavra ao digitar
set-word-pass = Passar para { $name }
finish-standings = Classificação
finish-words = Palavras
finish-guesser = vez de: { $name }
finish-csv = Baixar como CSV

hand-in-offer = Entregar
hand-in-heading = Entregue seu resultado
hand-in-name = Seu nome
hand-in-nameless = Digite seu nome primeiro, para saberem que o resultado é seu.
hand-in-link = Link do resultado
hand-in-code = Código de resultado
hand-in-copied = Copiado. Cole em uma mensagem.

page-class-report = Relatório da turma
page-class-report-about = Reúna os resultados de uma lista que você compartilhou
class-empty = Ainda não há resultados.
class-add-heading = Adicionar resultados
class-add-about = Abra cada link de resultado, cole um texto com os códigos ou solte aqui e-mails ou a planilha de um formulário. Nada sai deste dispositivo.
class-text = Texto com códigos de resultado
class-add = Adicionar ao relatório
class-pick = Escolher arquivos
class-too-large = O texto tem mais de { NUMBER($megabytes, useGrouping: 0) } MB.
class-unsaved = Estes resultados duram até você fechar esta página. { $cause }
class-remarks = Observações
class-players = Jogadores
class-words = Palavras, a partir da mais difícil
class-cheating = Cada resultado é refeito a partir das jogadas, mas quem quiser consegue trapacear: o link contém as palavras, e uma lista pode ser jogada de novo. Use para treinar, não para dar notas.

more-together = Jogar em grupo
more-for-teachers = Para professores
more-to-play = Mais jogos
more-your-rounds = Suas rodadas
page-challenge-about = Envie uma palavra como link, ou jogue um código
page-duel = Duelo
page-duel-about = Dois jogadores se revezam em um dispositivo
page-lists = Suas listas
page-lists-about = Cole ou solte suas próprias palavras
page-practice-about = As palavras que venceram você voltam
page-past-puzzles = Dias anteriores
page-past-puzzles-about = A palavra do dia de qualquer data
page-guess = O computador adivinha
page-guess-about = Você pensa na palavra
page-solve = Resolver um padrão
page-solve-about = A melhor letra em qualquer situação
page-statistics = Estatísticas
page-statistics-about = Vitórias, sequências e erros
page-history = Histórico
page-history-about = Continue ou reveja uma rodada ou partida
page-data = Dados salvos
page-data-about = Exportar, importar ou apagar
more-credits = Créditos e licenças

settings-any = Qualquer
settings-words = Palavras
settings-source = Idioma ou lista
settings-category = Categoria
settings-level = Nível
settings-shortest = Tamanho mínimo
settings-longest = Tamanho máximo
settings-add-list = Adicionar sua lista
settings-rules = Regras
settings-capitals = Letras maiúsculas
settings-usual-keys = Ordem usual das teclas
settings-usual-keys-hint = Como no teclado do idioma das palavras, por exemplo QWERTY.
settings-own-list = Sua lista: { $title }
settings-level-name =
    { $level ->
        [easy] Fácil
        [normal] Normal
       *[hard] Difícil
    }
settings-word-count =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } palavra disponível
       *[other] { NUMBER($count, useGrouping: 0) } palavras disponíveis
    }

send-heading = Escolha uma palavra para alguém
send-word = Palavra ou frase
send-clue = Dica (opcional)
field-language = Idioma
send-make = Criar o link
send-received = Recebeu um?
send-received-code = Código ou link para jogar
send-received-play = Jogar
send-own-language = O de quem joga
send-ready = Pronto para enviar
send-link = Link
send-code = Código
send-copy = Copiar link
send-qr = Código QR do link
send-qr-too-long = Este link é longo demais para um código QR. Envie o próprio link.
send-try = Experimente
homework-set = Passar tarefa de casa
homework-about = Envie uma lista como link e receba os resultados
homework-choose = Escolha uma lista e envie o link para a turma.
send-list-about = Quem abrir o link joga esta lista, com estas regras.
send-list-results = O relatório da turma reúne os resultados.

lists-play = Jogar
lists-share = Compartilhar
lists-delete = Excluir
lists-delete-confirm = Excluir a lista
lists-play-named = Jogar { $title }
lists-share-named = Compartilhar { $title }
lists-delete-named = Excluir { $title }
lists-delete-question = Excluir “{ $title }”?
lists-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } palavra · { $language }
       *[other] { NUMBER($count, useGrouping: 0) } palavras · { $language }
    }
lists-saved = Lista “{ $title }” salva.
lists-unsaved = “{ $title }” dura até você fechar esta página. { $cause }
lists-may-vanish = Um navegador pode apagar estas listas. O Safari faz isso se você o usar por sete dias sem vir aqui.
lists-export-copy = Exporte uma cópia para guardar.
lists-deleted = Lista “{ $title }” excluída.

new-list-unreadable = Não é possível ler o arquivo. É uma pasta?
new-list-heading = Adicionar uma lista
new-list-about = Cole palavras, escolha um arquivo ou solte-o aqui: texto simples, planilha, documento do Word, cartões do Anki ou Quizlet, JSON ou KVTML. Ele nunca sai deste dispositivo.
new-list-words = Palavras, uma por linha
new-list-preview = Prévia
new-list-pick = Escolher arquivo
new-list-reading = Lendo…
new-list-taken = Aceitas
new-list-skipped = Ignoradas
new-list-name = Nome da lista
new-list-default-name = Minha lista
new-list-save = Salvar a lista
new-list-reason = Motivo
new-list-example =
    lontra - Boia de barriga para cima
    tatu - Cava uma toca
new-list-more = e mais { NUMBER($count, useGrouping: 0) }
new-list-counts =
    { $count ->
        [one]
            { $skipped ->
                [one] { NUMBER($count, useGrouping: 0) } palavra aceita, { NUMBER($skipped, useGrouping: 0) } ignorada
               *[other] { NUMBER($count, useGrouping: 0) } palavra aceita, { NUMBER($skipped, useGrouping: 0) } ignoradas
            }
       *[other]
            { $skipped ->
                [one] { NUMBER($count, useGrouping: 0) } palavras aceitas, { NUMBER($skipped, useGrouping: 0) } ignorada
               *[other] { NUMBER($count, useGrouping: 0) } palavras aceitas, { NUMBER($skipped, useGrouping: 0) } ignoradas
            }
    }
new-list-file-fault = { $name }: { $cause }
new-list-empty = Primeiro digite ou cole algumas palavras.

past-heading = As últimas quatro semanas
past-other-date = Outra data
past-play = Jogar esse dia
past-day =
    { $outcome ->
        [won] { DATETIME($day, month: "long", day: "numeric") }, ganha
        [lost] { DATETIME($day, month: "long", day: "numeric") }, perdida
        [unfinished] { DATETIME($day, month: "long", day: "numeric") }, por terminar
       *[none] { DATETIME($day, month: "long", day: "numeric") }, não jogada
    }
past-month = { DATETIME($day, month: "short") }
past-streak =
    { $count ->
        [one] Sequência: { NUMBER($count, useGrouping: 0) } dia.
       *[other] Sequência: { NUMBER($count, useGrouping: 0) } dias seguidos.
    }
past-best-streak =
    { $count ->
        [one] Recorde: { NUMBER($count, useGrouping: 0) } dia.
       *[other] Recorde: { NUMBER($count, useGrouping: 0) } dias.
    }

figure-win-rate = % de vitórias
figure-best-streak = Melhor sequência
chart-empty = Termine uma rodada e o resultado aparece aqui.
chart-misses =
    { $count ->
        [one] { $count } erro
       *[other] { $count } erros
    }
chart-wins =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } vitória
       *[other] { NUMBER($count, useGrouping: 0) } vitórias
    }
chart-won-of = { NUMBER($won, useGrouping: 0) } de { NUMBER($played, useGrouping: 0) }

rounds-outcome =
    { $outcome ->
        [won] Ganha
        [lost] Perdida
       *[unfinished] Por terminar
    }
rounds-outcome-helped =
    { $outcome ->
        [won] Ganha com ajuda
        [lost] Perdida com ajuda
       *[unfinished] Por terminar, com ajuda
    }
rounds-misses = { $misses }/{ $maxMisses } erros
rounds-mode =
    { $mode ->
        [practice] treino
        [daily] do dia
        [challenge] desafio
        [duel] duelo
       *[word] palavra
    }
rounds-resume-named = Continuar { $pattern }
rounds-review-named = Rever { $word }
rounds-list = Rodadas
matches-list = Partidas
matches-older = Ver partidas anteriores
matches-finished = Terminada
matches-report = Relatório
matches-report-named = Relatório de { $title }
matches-resume-named = Continuar { $title }
rounds-older = Ver rodadas anteriores
rounds-all-shown = Não há mais

data-checking = Verificando rodadas
data-saving = Salvando rodadas
data-adding-up = Calculando as estatísticas
data-exporting = Exportando rodadas
data-reading = Lendo o arquivo
data-move = Leve suas rodadas
data-move-about = O arquivo contém suas rodadas, listas de palavras, turmas e configurações. Funciona em outro navegador e no app de terminal.
data-export = Exportar
data-import = Importar
data-device = Neste dispositivo
data-device-about = Rodadas, partidas, listas de palavras, configurações e o relatório da turma ficam neste navegador. Nada é enviado a lugar nenhum.
data-save = Salvar minhas rodadas
data-save-hint = Se estiver desligado, as novas rodadas duram até a página ser fechada.
data-saving-off = O salvamento está desligado, então Histórico e Exportar só têm as rodadas desta visita. As salvas antes voltam quando ele for ligado.
data-imported-unsaved = Elas duram até esta página ser fechada.
data-erase = Apagar tudo
data-erase-question = Apagar tudo?
data-erase-warning = Todas as rodadas, partidas, listas de palavras e configurações salvas serão apagadas, assim como o relatório da turma. Não é possível desfazer.
data-erase-keep = Manter minhas listas, turmas e configurações
data-erase-confirm = Apagar
data-rounds-erased = Todas as rodadas foram apagadas.
data-all-erased = Tudo foi apagado.
data-file-too-large = { $name } tem mais de { NUMBER($megabytes, useGrouping: 0) } MB.
