label-word = Palavra:
label-misses = Erros:
label-guess = Palpite:
label-clue = Dica:
label-topic = Tema:
choice-prompt = Sua escolha:{" "}
wrong-choice = Essa opção não existe. Escolha 1, 2 ou 3.
choose-a-number = Escolha 1, 2 ou 3.
length-question = Quantas letras a palavra deve ter?
length-prompt = Tamanho ({ $lengths }):{" "}

typed-yes = sim
typed-no = não
typed-undo = desfazer
typed-end = fim

mystery-welcome =
    { $count ->
        [one] Boas-vindas à Forca. Você tem { $count } chance para adivinhar a palavra secreta.
       *[other] Boas-vindas à Forca. Você tem { $count } chances para adivinhar a palavra secreta.
    }
mystery-prompt = Escolha uma letra -->{" "}
mystery-guessed = Letras tentadas: { $letters }
mystery-repeated = Ops, você já tentou “{ $input }”
mystery-not-a-letter = “{ $input }” não é uma letra válida
mystery-several-letters = “{ $input }” tem mais de uma letra.
mystery-won = Parabéns, você acertou!
mystery-lost = Que pena. Suas chances acabaram.
mystery-word = A palavra secreta era “{ $word }”.

detailed-prompt = Tente uma letra:{" "}
detailed-hit = Boa!
detailed-miss = Não!
detailed-correct = Letras certas: [{ $letters }]
detailed-incorrect = Letras erradas: [{ $letters }]
detailed-chances =
    { $chancesLeft ->
        [one] Chances: { $misses }/{ $maxMisses } (resta { $chancesLeft })
       *[other] Chances: { $misses }/{ $maxMisses } (restam { $chancesLeft })
    }
detailed-won = Você acertou! Muito bem!
detailed-lost = Você perdeu! A palavra certa era: { $word }

next-prompt = Pressione Enter para a próxima palavra:{" "}
press-enter = Essa palavra terminou. Uma linha vazia passa à próxima, e “fim” encerra a partida.
retry-how = Para repetir as palavras perdidas: hangman match --retry
duel-look-away = { $name }, não olhe. Só com Enter, o duelo termina.
duel-clue-how = Para dar uma dica, pressione Tab após a palavra e digite-a.
duel-prompt = { $name }, escolha uma palavra (oculta):{" "}
duel-over = O duelo terminou.
clue-question = Adicione uma dica, ou pressione Enter para não dar nenhuma.
clue-prompt = Dica:{" "}
column-for = Para
result-code-how = Envie este código de resultado a quem escolheu as palavras:
hand-in-open =
    { $way ->
        [box] Para entregar em { $name }, abra este link e toque em “Entregar”:
        [form] Para entregar, abra este formulário em { $name } e envie-o:
       *[mail] Para entregar, abra este e-mail para { $name } e envie-o:
    }
hand-in-or-code = Ou envie este código de resultado a quem escolheu as palavras:
name-how = Para incluir seu nome, abra o desafio de novo com --name NAME.
name-question = De quem é este resultado?
name-kept = Este resultado é de { $name }. Só com Enter, esse nome é mantido.
name-prompt = Seu nome:{" "}
report-unfinished = por terminar
report-hardest = Primeiro as mais difíceis

shape-question = Pense em uma palavra e diga quantas letras ela tem.
shape-phrase = Se for uma frase, por palavra: 3 5.
shape-prompt = Letras:{" "}
places-how = Digite as posições de “{ $letter }” (como 1 3), não ou desfazer.
finish-prompt = Pressione Enter para terminar, ou digite desfazer:{" "}
guessing-misses =
    { $misses ->
        [0] nenhum ({ $misses }/{ $maxMisses })
       *[other] { $missed } ({ $misses }/{ $maxMisses })
    }

review-line = Passo { $index } de { $last }: { $event }
review-word = A palavra era: { $word }
review-prompt = [Enter] seguir, [b] voltar, [q] sair:{" "}
review-caption = Revisão · passo { $index } de { $last }
review-ending = A palavra era: { $word }. { $verdict }

screen-title = Forca
screen-more = mais
screen-right-to-left = A tela cheia não consegue mostrar uma palavra escrita da direita para a esquerda. Jogue no app web, ou linha a linha: { $command }
title-options = Opções
title-statistics = Estatísticas
title-history = Histórico
title-teachers = Para professores
options-not-saved = Esta escolha só vale até você sair. { $problem }
options-set-aside = Sua escolha de palavras salva fica de lado por enquanto. { $problem }
paste-not-played = Texto colado não é jogado. Para tentá-lo como resposta inteira, pressione = e cole de novo.
copied-maybe = Copiado, se o seu terminal permitir. Também aparece ao sair.

key-options = opções
key-resume = continuar
round-waiting = Uma rodada pela metade
give-up-prompt = Digite sim para desistir:{" "}
key-match = partida
key-teams = duas equipes
key-daily = do dia
key-practice = treino
key-stats = números
key-history = histórico
key-challenge = desafio
key-duel = duelo
key-guessing = o PC adivinha
key-teachers = professores
key-languages = en/de/es/…
key-start = jogar
key-menu = menu
key-guess = tentar
key-answer = resposta
key-clue = dica
key-advice = sugestão
key-next-letter = próxima letra
key-hear = ouvir
key-cover = cobrir
key-give-up = desistir
key-try-answer = tentar resposta
key-letters = voltar às letras
key-review = rever
key-copy-result = copiar
key-result-code = ver código
key-begin = começar
key-go-on = seguir
key-end-match = parar aqui
key-hand-in = entregar
key-missed = repetir as perdidas
key-again = de novo
key-add-clue = dar dica
key-back = voltar
key-next = seguir
key-leave = sair
key-done = pronto
key-move = mover
key-choose = escolher
key-change = mudar
key-open = rever ou continuar

form-start = Começar
form-words = Palavras
form-language = Idioma
form-category = Categoria
form-level = Nível
form-length = Tamanho
form-players = Jogadores
form-on = sim
form-off = não
form-any = qualquer
form-ask = perguntar
form-built-in = incluídas
form-one-word = palavra
form-usual-words = 10, ou a lista toda
form-until-ended = até você parar
form-alone = só eu
form-no-names = dois, sem nome
list-question = Digite o caminho da sua lista.
list-kinds = Pode ser texto, uma planilha, um documento do Word ou cartões de estudo.
list-built-in-how = Só com Enter, você usa as palavras incluídas.
file-prompt = Arquivo:{" "}
players-question = Indique de { $min } a { $max } jogadores ou equipes, separados por vírgulas.
duel-players-question = Indique os dois jogadores, separados por vírgula.
players-prompt = Nomes:{" "}

challenge-play = Jogar um código ou link
challenge-set = Escolher palavra para alguém
challenge-results = Ler códigos de resultado
code-question = Cole o código ou o link inteiro.
code-prompt = Código:{" "}
challenge-question = Escolha uma palavra ou frase para alguém. Ela é jogada com suas opções atuais.
challenge-send = Envie este código a alguém:
challenge-either-app = Funciona nos dois apps.
challenge-on-exit = Seu desafio: hangman --code { $code }
results-question = Digite o caminho de um arquivo com códigos de resultado, ou cole-os em uma linha.
results-prompt = Resultados:{" "}

teach-list = Usar a sua própria lista
teach-homework = Passar dever de casa
teach-room = Jogar ao vivo com uma turma
homework-make = Criar o código
homework-how = Envie este código aos alunos. Funciona nos dois apps e, no fim, dá a cada um um código de resultado para entregar.
teach-room-serve = Inicie um servidor em outro terminal. Ele mostra um endereço e um código QR para telefones.
teach-room-host = Abra esse endereço num navegador para criar uma sala, ou crie-a num terminal:
