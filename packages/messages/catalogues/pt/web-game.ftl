nav-menu = Menu
nav-back = Voltar
nav-to-menu = Ir para o menu
page-loading = Carregando…
dialog-cancel = Cancelar
page-title = { $title } · Forca
page-description = Adivinhe a palavra, letra por letra. Grátis, privado e offline.
copy-field = Texto para copiar
copy-done = Copiado. Cole e envie a alguém.
copy-by-hand = A área de transferência não está disponível. Copie este texto:
words-in-use = Palavras: { $name }.
words-in-use-change = Trocar as palavras
words-built-in = Usar as palavras incluídas
thinking = Pensando…
page-unloaded = Não carregou
page-unreachable = Não foi possível carregar esta página. Confira sua conexão e recarregue.
page-crashed = Algo deu errado
remedy-retry = Tentar de novo
remedy-new-round = Começar outra rodada
remedy-settings = Mudar as configurações

home-greeting = Boas-vindas à
home-wordmark = Forca!
home-thanks = Agradecemos por jogar. Você já pode fechar esta página.
home-return = Voltar ao menu
page-daily = Palavra do dia
languages-open = Idiomas: { $name }
languages-done = Pronto
howto-letter = Tente uma letra. Se errar, perde uma chance.
howto-key-answer = Tente a resposta inteira. Se errar, perde uma chance.
howto-help = Veja a dica e, depois, peça uma sugestão. Não custa nenhuma chance, mas a rodada conta como jogada com ajuda.
howto-give-up = Desista e veja a palavra. A rodada conta como perdida.

storage-fault =
    { $fault ->
        [QuotaExceededError] O armazenamento deste navegador está cheio.
        [VersionError] O armazenamento deste navegador é de uma versão mais nova da Forca.
        [NotFoundError] O armazenamento deste navegador está danificado.
        [TimeoutError] O armazenamento deste navegador não responde.
       *[other] O armazenamento deste navegador está bloqueado.
    }
storage-refused =
    { $fault ->
        [QuotaExceededError] Não é possível fazer isso porque o armazenamento deste navegador está cheio.
        [VersionError] Não é possível fazer isso porque o armazenamento deste navegador é de uma versão mais nova da Forca.
        [NotFoundError] Não é possível fazer isso porque o armazenamento deste navegador está danificado.
        [TimeoutError] Não é possível fazer isso porque o armazenamento deste navegador não responde.
       *[other] Não é possível fazer isso porque o armazenamento deste navegador está bloqueado.
    }
lists-gone = Essa lista de palavras não está mais salva neste navegador.
bank-unreachable = Não foi possível carregar as palavras. Confira sua conexão.
worker-unreachable = Não foi possível carregar essa parte do jogo. Confira sua conexão.

board-picture =
    { $picture ->
        [snowman]
            { $maxMisses ->
                [one] O boneco de neve após { $misses } de { $maxMisses } erro
               *[other] O boneco de neve após { $misses } de { $maxMisses } erros
            }
        [flower]
            { $maxMisses ->
                [one] A flor após { $misses } de { $maxMisses } erro
               *[other] A flor após { $misses } de { $maxMisses } erros
            }
       *[gallows]
            { $maxMisses ->
                [one] A forca após { $misses } de { $maxMisses } erro
               *[other] A forca após { $misses } de { $maxMisses } erros
            }
    }
board-misses = Erros: { $letters }
controls-clue = Ver dica
controls-advice = Sugestão
controls-next-letter = Próxima letra
controls-hear = Ouvir a palavra
controls-cover = Cobrir a palavra
controls-full-screen = Tela cheia
controls-answer = Responder
controls-answer-title = Adivinhe a resposta inteira
controls-answer-field = Sua resposta
controls-answer-cost = Uma resposta errada custa uma chance.
controls-answer-empty = A resposta estava vazia, então não custou nada.
controls-answer-confirm = Tentar
controls-give-up = Desistir
give-up-warning = Você vai ver a palavra, e a rodada conta como perdida.
give-up-confirm = Sim, desistir
play-caption = Adivinhe a palavra
result-word = A palavra era: { $word }
result-again = Jogar de novo
between-next = Próxima palavra
result-share = Compartilhar
result-challenge-back = Desafiar de volta

spoken-keyboard = Letras
spoken-key =
    { $state ->
        [hit] { $letter }, está na palavra
        [missed] { $letter }, não está na palavra
       *[untried] { $letter }
    }
spoken-space = espaço
spoken-hyphen = hífen
spoken-apostrophe = apóstrofo
spoken-comma = vírgula
spoken-full-stop = ponto final
spoken-exclamation-mark = ponto de exclamação
spoken-question-mark = ponto de interrogação
spoken-blank = lacuna
spoken-word =
    { $count ->
        [one] { $count } letra: { $cells }
       *[other] { $count } letras: { $cells }
    }

page-review = Revisão
page-more = Mais
page-challenge = Desafio
page-practice = Treino
page-settings = Configurações
settings-missing-list = Sua lista
rounds-resume = Continuar
rounds-review = Rever
live-join = Entrar em uma sala
