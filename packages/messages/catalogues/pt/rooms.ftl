room-title = Sala { $code }
rule-advance = Segundos até a próxima palavra
rule-advance-unset = manual
room-mode =
    { $mode ->
        [together] Juntos: um só tabuleiro, e cada um joga na sua vez.
        [duel] Duelo: cada um, na sua vez, escolhe a palavra para os outros.
       *[race] Corrida: cada um tem seu tabuleiro, com a mesma palavra.
    }
room-welcome = Você entrou, { $name }. O anfitrião vai começar o jogo.
room-players =
    { $count ->
        [0] Ninguém entrou ainda.
        [one] { $count } jogador: { $names }
       *[other] { $count } jogadores: { $names }
    }
room-is-locked = A sala está trancada.
room-is-open = A sala está aberta.
room-your-turn = É a sua vez.
room-set-word = Escolha uma palavra para os outros.
room-is-setting = { $name } está escolhendo uma palavra.
room-others-guess = Os outros estão adivinhando sua palavra.
room-watching = { $name } está adivinhando a sua palavra.
room-wait-for-others = A palavra aparece quando todos terminarem.
room-wait-for-host = O anfitrião vai começar a próxima palavra.
room-next-soon = A próxima palavra vem sozinha após { $seconds } s.
room-word-was = A palavra era “{ $word }”.
room-finished = A partida terminou.
room-paused = O anfitrião pausou o jogo.
room-unattended = O jogo está em pausa até o anfitrião voltar.
room-goes-on = O jogo continua.
room-awaited = Esperando por: { $names }
room-late = entrou depois
room-choose = Outras palavras ou regras
room-list-cut = A lista tem { $count } entradas. Uma sala usa { $max } delas, ao acaso.
room-move = Conduzir de outro dispositivo
room-move-how = Quem abrir este link será o anfitrião, por isso não o projete.
room-asked = O pedido de entrada foi enviado ao anfitrião. Espere um momento.
room-ask =
    { $about ->
        [seat] { $name } pede para voltar ao seu lugar.
        [removed] { $name } pede para voltar após a remoção.
       *[name] { $name } pede para entrar.
    }
room-ask-hidden = Alguém pede para entrar.
room-admit = Admitir
room-refuse = Recusar
room-connection-lost = A conexão caiu. Tentando de novo…
room-connection-back = A conexão voltou.
room-progress =
    { $state ->
        [won] acertou
        [lost] terminou
        [away] ausente
       *[unfinished] acertos: { $found }, erros: { $misses }
    }
column-rank = Lugar

room-code-line = Código da sala: { $code }
room-join-at = Entre em { $link }
room-returned = Você voltou à sua sala.
room-host-words = Digite start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock ou end.
room-host-next = Digite next para a próxima palavra, ou end.
room-host-again = Digite again para jogar de novo, ou end para fechar a sala.
room-ask-how = Digite admit { $name } ou refuse { $name }.
room-host-other = Para outro jogo com os mesmos lugares, digite words ARQUIVO, ou host e as suas opções.
room-words-kept = A partida continua com as palavras com que começou. No fim, você pode escolher a lista de novo.
room-word-prompt = Palavra (oculta):{" "}
room-remove-title = Remover um jogador
room-end-title = Encerrar a partida agora?
room-end-no = Continuar
room-end-yes = Encerrar a partida
key-room-remove = remover
key-room-lock = trancar
key-room-unlock = abrir
key-room-skip = pular palavra
key-room-pass = passar a vez
key-room-pause = pausar
key-room-answer = responder
key-room-choose = outras palavras
key-room-move = outro dispositivo
key-room-host = comandar
key-room-close = fechar a sala
key-room-leave = sair
room-how-to-return = O mesmo comando leva você de volta ao seu lugar na sala { $code }.
room-seat-not-kept = Não foi possível salvar seu lugar; se sair, você não poderá voltar a ele.
room-right-to-left = Esta palavra é escrita da direita para a esquerda. Adicione --plain ao mesmo comando para jogá-la.
room-needs-option = { $command } precisa de --{ $name }. Veja hangman { $command } --help.
room-needs-server = { $command } precisa de --server, com o endereço que "hangman serve" mostra.
room-wrong-server = O servidor deve ser um endereço web como http://localhost:4265, e não “{ $given }”.
serve-address-refused = O endereço “{ $given }” não é deste computador. Escolha outro com --host.
serve-redis-unreachable = Não é possível acessar o Redis no endereço indicado com --redis.
serve-redis-cluster = O Redis Cluster não é compatível. Indique em --redis um único Redis.
serve-redis-refused = O Redis recusa o que o servidor precisa: { $cause }
serve-folder-taken = Outro servidor está usando esta pasta. Pare-o ou dê a este o seu próprio HANGMAN_HOME.
serve-cannot-save = Nada pode ser salvo, por isso os palpites são recusados: { $cause }
serve-saves-again = Já é possível salvar de novo.
serve-redis-wrong = --redis deve ser um endereço como redis://localhost:6379.
serve-only-here = Só este computador tem acesso. Para telefones, adicione --host 0.0.0.0.
serve-for-phones = Os telefones na mesma rede podem abrir:
serve-how-to-host = Para criar uma sala, abra o endereço num navegador ou passe-o a hangman host --server.

room-host-stays = O anfitrião não pode ser removido.
room-too-empty =
    { $needed ->
        [one] O jogo precisa de { $needed } jogador. Espere alguém entrar.
       *[other] O jogo precisa de { $needed } jogadores. Espere alguém entrar.
    }
room-name-empty = Digite um nome.
room-name-taken = O nome “{ $name }” já está em uso. Escolha outro.
room-unfit-text = Isso não pode ser mostrado à turma.
room-locked = O anfitrião trancou esta sala.
room-full =
    { $max ->
        [one] A sala está cheia. Cabe { $max } jogador.
       *[other] A sala está cheia. Cabem { $max } jogadores.
    }
room-unknown = Não há sala com o código “{ $code }”. Confira com o anfitrião.
room-no-seat = Você não tem lugar na sala { $code }. Entre com um nome.
room-no-such-name = Ninguém aqui se chama “{ $name }”.
room-end-first = Termine esta partida primeiro.
room-no-such-ask = Ninguém com o nome “{ $name }” está pedindo um lugar.
room-not-admitted = O anfitrião não aceitou o pedido.
room-not-your-turn = Não é a sua vez. Agora joga { $name }.
room-no-board = Você não tem palavra para adivinhar agora.
room-no-giving-up = O tabuleiro é de todos, então ninguém pode desistir por conta própria.
room-too-late = Essa palavra já terminou, então seu palpite não contou.
room-host-only = Só o anfitrião pode fazer isso.
room-no-evil = Em uma sala não é possível jogar contra o anfitrião malvado.
room-list-too-big = A lista é grande demais para uma sala. O limite é { $max } kB.
room-needs-key = Este servidor só abre salas para quem tem a chave de anfitrião.
room-too-fast = Rápido demais. Espere um pouco.
room-too-many-tries = Houve tentativas demais na sua rede. Espere um minuto.
room-server-full = Não cabem mais salas no servidor. Tente mais tarde.
room-bad-message = O servidor não entendeu a mensagem.
room-other-version = O servidor usa outra versão da Forca. Recarregue a página ou atualize o jogo.

room-unreachable = Não é possível acessar o servidor. Confira o endereço e sua conexão.
room-not-sent = Não há conexão, então isso não foi enviado.
room-no-answer = O servidor não respondeu. O tabuleiro vai mostrar se isso contou.
room-not-saved = O servidor não consegue salvar agora. Tente daqui a pouco.
room-damaged = O registro da sala está danificado, então ela não pode continuar.
room-worn-out = A sala chegou ao máximo de jogadas. Abra uma nova.
room-gone = A sala não existe mais.
room-expired = A sala foi fechada por inatividade.
room-closed = O anfitrião fechou a sala.
room-removed = O anfitrião removeu você da sala.
room-seat-moved = O anfitrião deu o seu lugar a outro dispositivo.
room-report-not-kept = Não foi possível salvar o relatório neste dispositivo.
room-report-only = { $id } foi jogada em uma sala, e só o relatório está salvo.
room-seat-elsewhere = Seu lugar está aberto em janelas demais.
