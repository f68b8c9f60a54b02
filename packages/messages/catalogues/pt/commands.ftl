help-usage = Uso: hangman [comando] [opções]
help-command-usage = Uso: { $command } [opções]
help-about = Adivinhe a palavra, letra por letra. Sem comando, abre o menu.
help-more = hangman COMMAND --help mostra as opções de um comando.
help-commands = Comandos:
help-playing = Para jogar:
help-teaching = Para ensinar, com listas próprias e tarefas:
help-rooms = Para jogar em uma sala ao vivo:
help-records = Para rever o que foi jogado:
help-other = Outros comandos:
help-options = Opções:
help-common = Opções comuns:
help-choosing = Escolha das palavras:
help-rules = Regras:
help-reading = Leitura de uma lista:
help-other-options = Outras opções:
help-during-round = Durante uma rodada:
help-letter-term = uma letra
help-letter = Tenta essa letra.
help-answer-term = =ANSWER
help-answer = Tenta a resposta inteira. Se não for, conta um erro.
help-hint = Mostra a dica ou então a sugestão do solucionador.
help-give-up = Desiste.

command-play = Abre o menu.
command-match = Joga uma série de palavras até o fim, uma vez cada, e mostra o relatório. No modo de linhas, uma linha vazia passa à próxima palavra.
command-report = Mostra o relatório de uma partida salva, por padrão a última, ou o de uma turma a partir de códigos de resultado: digitados, ou em textos, planilhas e e-mails.
command-resume = Continua uma rodada, partida ou duelo por terminar, com as próprias regras. Por padrão, o último jogado.
command-daily = Joga a palavra do dia, a mesma para todos e com as mesmas regras.
command-challenge = Mostra um código que contém uma palavra para alguém, ou uma lista como tarefa. Sem WORD, pede a palavra e oculta o que você digita.
command-duel = Dois jogadores no mesmo teclado se revezam para escolher a palavra.
command-guess = O computador adivinha a palavra em que você pensar.
command-solve = Diz a melhor letra para um padrão como _a___a_. Com -, lê PATTERN MISSED em cada linha; sem erros, MISSED é omitido ou é -.
command-words = Mostra como uma lista é lida. Sem FILE, mostra o banco incluído.
command-stats = Mostra seus totais e sequências.
command-history = Lista suas rodadas e partidas, a partir da mais recente.
command-review = Revê uma rodada terminada com o treinador, por padrão a última.
command-export = Grava todas as suas rodadas, partidas, listas e configurações em um arquivo ou na saída padrão.
command-import = Adiciona as rodadas, partidas, listas e configurações exportadas por qualquer dos dois apps.
command-erase = Apaga todas as rodadas e partidas salvas e as turmas importadas. Pergunta antes. As listas guardadas ficam.
command-web = Serve o app web em 127.0.0.1 e mostra a URL.
command-serve = Serve o app web e as salas ao vivo, e mostra o endereço.
command-host = Abre uma sala ao vivo em um servidor. O modo de linhas lê start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock, again, words, host e end.
command-join = Ocupa um lugar em uma sala ao vivo, pelo código ou link. O mesmo comando volta a esse lugar.

option-plain = Joga linha a linha, mesmo em um terminal.
option-style = Os textos do modo de linhas, com erros e desenho padrão próprios. Implica --plain.
option-word = A palavra ou frase secreta.
option-clue = Uma dica para a palavra que você escolher.
option-words = Sua lista de palavras: um arquivo ou o nome de uma lista guardada.
option-code = Joga um desafio, pelo código ou pelo link inteiro.
option-lang = O banco, e o alfabeto de qualquer palavra ou lista. Padrão: en; em tela cheia, o que foi salvo ou o do sistema.
option-ui = O idioma das telas. Sem ele, a tela cheia segue as opções salvas e depois o sistema, e o modo de linhas fica em inglês.
option-accents = Com strict, cada letra acentuada do idioma tem a própria tecla, e a resposta inteira deve ter a grafia exata.
option-give-articles = Um artigo inicial, como der, el, l' ou to, aparece desde o início.
option-spell = Soletrar a palavra: uma letra só preenche o próximo espaço.
option-say = Falar a palavra. + a repete.
option-look = Mostrar a palavra primeiro, até Enter cobri-la.
option-show = Dar desde o início a primeira letra, as pontas ou as vogais.
option-in-order = Jogar as palavras de uma lista na ordem dela.
option-no-reading = Para crianças que ainda não leem. O app web mostra teclas grandes em minúsculas e botões com símbolos.
option-preset = Um conjunto de regras. Outras opções o alteram.
option-edition = A palavra do dia desse idioma. Padrão: en.
option-category = Só palavras desta categoria.
option-level = Só palavras deste nível.
option-length = Letras da palavra. Com ask, você escolhe antes de cada rodada.
option-misses = O erro que faz perder a rodada, de 1 a 26. Com auto, os tamanhos difíceis têm mais.
option-art = O desenho.
option-clues = Mostra a dica de cada palavra desde o início.
option-picture-clues = Mostrar a imagem de cada palavra desde o início. Das palavras incluídas, só saem as fáceis com imagem, exceto com --level.
option-evil = O anfitrião vai trocando de palavra, sem nunca contradizer o que mostrou.
option-practice = Sorteia as palavras que você perdeu ou em que precisou de ajuda.
option-seed = Semente, lista e opções iguais dão as mesmas palavras na mesma ordem.
option-no-save = Não lê nem grava rodadas salvas.
option-rounds = Quantas palavras. Por padrão, toda a sua lista ou 10 de um banco. Um duelo dura até ser encerrado.
option-players = De um a oito jogadores ou equipes, que jogam uma palavra cada, em turnos.
option-name = Seu nome, em uma sala ou para o código de resultado de um desafio. O anfitrião que der um também joga.
option-seconds = A palavra que demorar mais é perdida.
option-advance = Uma sala passa sozinha à próxima palavra após estes segundos.
option-survive = As palavras ficam mais difíceis, e a primeira derrota encerra a partida.
option-no-advice = O solucionador não dá sugestões.
option-advice = Permite sugestões no desafio de uma lista, que do contrário não as tem.
option-retry = Repete as palavras perdidas da última partida.
option-date = A palavra de outro dia.
option-hand-in = “Entregar” abre este endereço https: ou mailto:, com o código de resultado no lugar da palavra RESULT.
option-site = Mostra também um link para o app web neste endereço.
option-missed = As letras tentadas que não estão na palavra.
option-json = Escreve JSON. Um comando de jogo escreve um objeto por linha.
option-csv = Escreve CSV, com uma linha por jogador ou entrada.
option-port = A porta de escuta. Padrão: 4264, e 4265 para serve. Com 0, qualquer uma livre.
option-host = O endereço de escuta. Padrão: 127.0.0.1. Com 0.0.0.0, os telefones da rede têm acesso.
option-redis = Guarda as salas neste Redis, que vários servidores podem compartilhar.
option-server = O endereço que hangman serve mostrou.
option-mode = Cada um no seu tabuleiro, todos em um só por turnos, ou escolhendo a palavra por turnos. Padrão: race.
option-yes = Não pergunta antes.
option-help = Mostra a ajuda.
option-version = Mostra a versão.

wrong-option-choice = --{ $name } deve ser um valor entre { $names }, e não “{ $given }”.
wrong-option-language = --{ $name } deve ser um código de idioma como en, fr ou pt-BR, e não “{ $given }”.
wrong-option-length = --{ $name } deve ser um número de letras como 6, um intervalo como 4-8 ou ask, e não “{ $given }”.
wrong-option-date = --{ $name } deve ser uma data real, escrita como YYYY-MM-DD, e não “{ $given }”.
wrong-option-port = --{ $name } deve ser um número de 0 a 65535, e não “{ $given }”.
wrong-option-misses = --{ $name } deve ser um número de { $min } a { $max }, ou auto, e não “{ $given }”.
wrong-option-number = --{ $name } deve ser um número de { $min } a { NUMBER($max, useGrouping: 0) }, e não “{ $given }”.
wrong-option-names = --{ $name } tem um nome vazio em “{ $given }”.
wrong-option-value = --{ $name } não pode ser “{ $given }”.
unknown-option = Opção desconhecida: “{ $given }”. Veja hangman --help.
misplaced-option = --{ $name } não é uma opção de { $command }. Veja hangman { $command } --help.
needless-value = --{ $name } não aceita valor.
missing-value = --{ $name } precisa de um valor: { $value }.
conflicting-options = --{ $name } não pode ser usado com --{ $other }.
unknown-command = Comando desconhecido: “{ $given }”. Veja hangman --help.
needless-operand = Argumento inesperado: “{ $given }”.
second-operand = Argumento inesperado: “{ $given }”. Ponha entre aspas o que tiver espaços.
missing-operand = { $command } precisa do argumento { $operand }. Veja hangman { $command } --help.
clue-without-word = --clue precisa de --word. Você quis dizer --clues?
needs-code = --{ $name } precisa de --code.
match-length-ask = Em uma partida, --length deve ser um número ou um intervalo.
not-results = “{ $given }” não é um arquivo, uma partida salva nem um código de resultado inteiro.
cannot-write = Não é possível gravar: { $cause }
needs-saved-rounds = --no-save não pode ser usado com { $command }.

command-completions = Mostra o script que completa comandos e opções nesse shell.
unknown-shell = O shell deve ser um entre { $names }, e não “{ $given }”.
man-summary = adivinhe a palavra, no terminal ou no navegador
man-synopsis = Sinopse
man-usage = hangman [comando] [opções]
man-description = Descrição
man-takes = Opções: { $options }
man-common = Todos os comandos também aceitam { $options }.
man-environment = Ambiente
man-home = A pasta das rodadas e opções salvas, no lugar da pasta de dados habitual do sistema.
man-no-color = Se estiver definida, a tela cheia não usa cores.
man-locale = O idioma da tela cheia e das palavras, se nenhum tiver sido escolhido.
man-term = Com dumb, o jogo é linha a linha.
man-exit-status = Status de saída
man-exit-done = A execução terminou, ou a entrada acabou.
man-exit-refused = Uma opção, arquivo, código ou padrão estava errado. Uma linha na saída de erro diz por quê.
man-exit-interrupted = Ctrl+C foi pressionado.

challenge-word-prompt = Palavra (oculta):{" "}
challenge-word-and-list = Indique WORD ou --words, não os dois.

serve-port-refused =
    { $cause ->
        [EADDRINUSE] A porta { $port } já está em uso. Escolha outra com --port.
       *[other] Não é possível abrir a porta { $port } ({ $cause }). Escolha outra com --port.
    }
serve-how-to-stop = Pressione Ctrl+C para parar.

words-bank-title = Forca ({ $language })
words-untitled = Sua lista
words-heading =
    { $count ->
        [one] { $title }: { NUMBER($count, useGrouping: 0) } entrada
       *[other] { $title }: { NUMBER($count, useGrouping: 0) } entradas
    }
words-skipped = Ignoradas: { NUMBER($count, useGrouping: 0) }
words-length-ask = Com words, --length deve ser um número ou um intervalo.

file-fault = { $path }: { $cause }
file-system-fault =
    { $cause ->
        [ENOENT] Esse arquivo ou pasta não existe.
        [EISDIR] É uma pasta, não um arquivo.
        [ENOTDIR] Parte do caminho é um arquivo, não uma pasta.
        [EACCES] Permissão negada.
        [EPERM] Permissão negada.
        [EROFS] O disco é somente leitura.
        [ENOSPC] O disco está cheio.
        [EDQUOT] A cota de disco se esgotou.
        [EFBIG] O tamanho máximo de arquivo foi atingido.
        [ENAMETOOLONG] O nome é longo demais.
       *[other] { $detail }
    }
file-too-big = O arquivo é grande demais: o limite é { NUMBER($megabytes, useGrouping: 0) } MB.
file-entries-skipped =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } entrada da lista ignorada. “hangman words FILE” diz por quê.
       *[other] { NUMBER($count, useGrouping: 0) } entradas da lista ignoradas. “hangman words FILE” diz por quê.
    }

stats-streak-and-best = { NUMBER($streak, useGrouping: 0) } (recorde { NUMBER($best, useGrouping: 0) })
stats-more-groups = e mais { NUMBER($count, useGrouping: 0) }
stats-outcome =
    { $outcome ->
        [won] ganha
        [lost] perdida
       *[unfinished] por terminar
    }
match-finished = terminada
column-id = Id
column-started = Início
column-outcome = Resultado

not-exported = { $problem } Esse item não foi exportado.
import-progress =
    { $stage ->
        [checking] Rodadas verificadas: { NUMBER($done, useGrouping: 0) } de { NUMBER($total, useGrouping: 0) }
       *[saving] Rodadas salvas: { NUMBER($done, useGrouping: 0) } de { NUMBER($total, useGrouping: 0) }
    }
erase-prompt =
    { $rounds ->
        [one] Apagar { NUMBER($rounds, useGrouping: 0) } rodada salva? Não é possível desfazer. Digite sim para apagar:{" "}
       *[other] Apagar { NUMBER($rounds, useGrouping: 0) } rodadas salvas? Não é possível desfazer. Digite sim para apagar:{" "}
    }
erase-matches-prompt = Apagar suas rodadas ({ $rounds }) e partidas ({ $matches }) salvas? Não é possível desfazer. Digite sim para apagar:{" "}
erase-declined = Nada foi apagado.
erased =
    { $rounds ->
        [one] { NUMBER($rounds, useGrouping: 0) } rodada apagada.
       *[other] { NUMBER($rounds, useGrouping: 0) } rodadas apagadas.
    }
erased-matches = Suas rodadas ({ $rounds }) e partidas ({ $matches }) salvas foram apagadas.
