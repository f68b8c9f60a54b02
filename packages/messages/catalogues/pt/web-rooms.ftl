live-join-about = Digite o código que o anfitrião mostra.
live-code = Código da sala
live-code-empty = Digite o código da sala.
live-name = Seu nome
live-join-confirm = Entrar
live-connecting = Conectando…
live-who-plays = Quem vai jogar?
live-not-me = Não sou { $name }
live-return-player = Voltar à sala { $code } como { $name }
live-return-host = Voltar à sala { $code } como anfitrião
live-join-another = Entrar em outra sala
live-needs-server = As salas precisam de um servidor, e este site não tem um. Peça o link da sala ao anfitrião, ou inicie um servidor com o comando “hangman serve”.
live-seat-not-kept = Este navegador não consegue guardar seu lugar, então não recarregue nem feche esta página.

live-host = Criar uma sala
live-host-about = Uma turma ou amigos jogam ao vivo, cada um no seu aparelho.
live-mode = Jogo
live-mode-name =
    { $mode ->
        [together] Juntos
        [duel] Duelo
       *[race] Corrida
    }
live-one-each = Uma para cada
live-host-plays = Eu também jogo
live-host-key = Chave de anfitrião
live-open = Abrir a sala

live-go-to = Abra este endereço, escolha “Entrar em uma sala” e digite o código.
live-join-short = Entre em { $address } com o código { $code }
live-only-here = Este endereço só funciona neste computador, e não em telefones. Inicie o servidor com --host 0.0.0.0 e abra o endereço que ele mostrar.
live-players = Jogadores
live-player-count =
    { $count ->
        [0] Ninguém entrou ainda.
        [one] { $count } jogador entrou.
       *[other] { $count } jogadores entraram.
    }
live-finished-count = Terminaram: { $count } de { $total }
live-tools = Controles do anfitrião
live-start = Começar o jogo
live-skip = Pular palavra
live-skip-turn = Pular esta vez
live-pause = Pausar
live-resume = Retomar
live-see-name = Mostrar o nome
live-see-link = Mostrar o código QR
live-renew = Usar estas
live-lock = Trancar a sala
live-unlock = Destrancar a sala
live-remove-who = Jogador
live-remove-confirm = Remover
live-end-warning = Todos vão ver a classificação final. A sala continua aberta.
live-close = Fechar a sala
live-close-question = Fechar a sala?
live-close-warning = Todos sairão da sala.
live-close-confirm = Fechar

live-watching = Você não tem tabuleiro para esta palavra, então só assiste.
live-set-confirm = Escolher palavra
live-own-place = Seu lugar: { $rank }. Seus pontos: { $score }.
live-podium = Pódio
live-podium-place = Lugar { $rank }
live-podium-shared = { $names } e outros
