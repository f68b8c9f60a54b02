-save-list-as = Salve a lista como texto, CSV ou xlsx.
list-is-pdf = O arquivo é um PDF. { -save-list-as }
list-is-rtf = O arquivo é texto formatado (RTF). { -save-list-as }
list-is-old-office = É um arquivo binário do Office que não pode ser lido: um documento antigo do Word, ou um com senha. { -save-list-as }
list-is-web-page = O arquivo é uma página web. { -save-list-as }
list-is-binary = O arquivo é binário ou tem uma codificação não reconhecida. { -save-list-as }
list-holds-nul = O arquivo é binário ou está danificado: contém um byte NUL. { -save-list-as }
list-file-empty = O arquivo está vazio.
list-json-damaged = O arquivo é um JSON danificado ou cortado.
list-too-large = O arquivo tem mais de { $megabytes } MB.
list-too-large-unpacked = O arquivo tem mais de { $megabytes } MB quando descompactado.
list-zip-damaged = O arquivo é um zip, planilha ou documento danificado ou cortado.
list-is-other-xml = O arquivo é XML, mas não KVTML. { -save-list-as }
list-xml-too-deep = O XML está danificado ou cortado na linha { $line }: níveis aninhados demais.
list-xml-damaged = O XML está danificado ou cortado na linha { $line }: { $cause }.
list-too-many-cells = A lista tem mais de { NUMBER($max, useGrouping: 0) } linhas ou células.
list-no-such-sheet = Não há uma aba “{ $name }” com conteúdo. Abas: { $sheets }.
list-unknown-encoding = “{ $name }” não é uma codificação que possa ser lida. Tente utf-8, utf-16le ou windows-1252.
list-is-other-archive = É um documento binário ou arquivo compactado que não é xlsx, ods nem docx. { -save-list-as }
list-workbook-empty = A planilha está vazia.
list-without-sheets = O arquivo não é uma planilha, então não tem abas para escolher.

skipped-because =
    { $why ->
        [too-many] são muitas para listar
        [heading] é um título
        [comment] é um comentário
        [word-count] é o número de palavras
        [forbidden] é proibida pelo arquivo de afixos do dicionário
        [left-out] ficou de fora
        [duplicate] está repetida
        [possessive] é o possessivo de outra entrada
        [lost-character] tem um caractere que se perdeu ao salvar
        [clue-without-word] é uma dica sem palavra
        [row-without-word] está em uma linha sem palavra
        [extra-column] está em uma coluna a mais
        [hidden] está em uma linha oculta
        [unused-column] está em uma coluna que não é usada
        [shortened] ficou mais curta
        [left-over] pertence a uma entrada ignorada
        [other-sheet] é outra aba, e só uma é lida
        [too-long]
            { $max ->
                [one] tem mais de { $max } caractere
               *[other] tem mais de { $max } caracteres
            }
        [wide] usa uma escrita larga, sem um alfabeto pequeno para adivinhar
       *[no-letter] não tem letras
    }
skipped-more = mais { NUMBER($count, useGrouping: 0) }
list-unusable = A lista não tem entradas válidas.
list-unusable-because =
    { $why ->
        [heading] A lista não tem entradas válidas: “{ $text }” é um título.
        [comment] A lista não tem entradas válidas: “{ $text }” é um comentário.
        [word-count] A lista não tem entradas válidas: “{ $text }” é o número de palavras.
        [forbidden] A lista não tem entradas válidas: “{ $text }” é proibida pelo arquivo de afixos do dicionário.
        [left-out] A lista não tem entradas válidas: “{ $text }” ficou de fora.
        [possessive] A lista não tem entradas válidas: “{ $text }” é o possessivo de outra entrada.
        [lost-character] A lista não tem entradas válidas: “{ $text }” tem um caractere que se perdeu ao salvar.
        [clue-without-word] A lista não tem entradas válidas: “{ $text }” é uma dica sem palavra.
        [row-without-word] A lista não tem entradas válidas: “{ $text }” está em uma linha sem palavra.
        [extra-column] A lista não tem entradas válidas: “{ $text }” está em uma coluna a mais.
        [hidden] A lista não tem entradas válidas: “{ $text }” está em uma linha oculta.
        [unused-column] A lista não tem entradas válidas: “{ $text }” está em uma coluna que não é usada.
        [other-sheet] A lista não tem entradas válidas: “{ $text }” é outra aba, e só uma é lida.
        [too-long]
            { $max ->
                [one] A lista não tem entradas válidas: “{ $text }” tem mais de { $max } caractere.
               *[other] A lista não tem entradas válidas: “{ $text }” tem mais de { $max } caracteres.
            }
        [wide] A lista não tem entradas válidas: “{ $text }” usa uma escrita larga, sem um alfabeto pequeno para adivinhar.
       *[no-letter] A lista não tem entradas válidas: “{ $text }” não tem letras.
    }

doubt-split = Linhas como “{ $text }” podem ser divididas de mais de uma forma.
doubt-header = A primeira linha, “{ $text }”, pode ser um título ou cabeçalho, ou uma entrada.
doubt-columns = Não está claro que partes de “{ $text }” são palavras e quais são dicas.
doubt-pair = “{ $text }” pode ser duas palavras, ou uma palavra e sua dica.
doubt-sheet = Foi lida a aba “{ $text }”, mas a lista pode estar em outra.
doubt-signs = “{ $text }” tem parênteses, sinais ou números que talvez não façam parte da palavra.
doubt-sentence = “{ $text }” parece mais uma frase do que uma palavra para adivinhar.
doubt-scripts = “{ $text }” tem letras que não combinam.
doubt-unlike = “{ $text }” é diferente do resto, e talvez não seja uma entrada.
doubt-skipped = “{ $text }” ficou de fora, mas talvez faça parte da lista.
doubt-encoding = “{ $text }” pode ter letras erradas, se o arquivo usar a codificação antiga de outro idioma.
doubt-with-options = { $cause } A lista foi lida como com { $taken }. A outra forma é { $other }.
doubt-with-third = { $cause } Uma terceira é { $other }.
way-name =
    { $way ->
        [keep] Como está escrito
        [trim] Só a palavra
        [split] Cada parte é uma palavra
        [skip] Sem o que parece estranho
        [words] Todas as colunas têm palavras
        [columns] Uma coluna tem as palavras
        [header] A primeira linha é um cabeçalho
        [entry] A primeira linha é uma entrada
        [divided] Dividido por: { $name }
        [sheet] Aba: { $name }
       *[encoding] Codificação: { $name }
    }

command-lists = Mostra as listas que você guardou, ou remove uma.
option-columns = O que há em cada coluna da lista: word, clue, category ou skip. Se várias forem word, os cabeçalhos delas são categorias.
option-header = Se a primeira linha da lista dá nome às colunas.
option-split = O que divide cada linha da lista. Com lines, a dica fica na linha seguinte à palavra.
option-sheet = A aba da planilha a ler.
option-encoding = A codificação da lista, como windows-1250.
option-odd = O que fazer com entradas estranhas: manter (keep), reduzir à palavra (trim), dividir em palavras (split) ou ignorar (skip).
option-keep = Guarda a lista com este nome, com o idioma e as regras de ortografia.
option-remove = Remove a lista guardada com este nome.
wrong-option-columns = --{ $name } aceita word, clue, category ou skip para cada coluna, separados por vírgulas e com pelo menos um word, e não “{ $given }”.
needs-list = --{ $name } diz como ler uma lista, então precisa de --words FILE.

key-accept-reading = Usar
key-other-reading = De outra forma
preview-word = Palavra
preview-clue = Dica
preview-category = Categoria

list-nameless = Dê um nome à lista.
list-name-taken = Você já tem uma lista chamada “{ $title }”.
list-kept = Guardada como “{ $title }”, no idioma { $lang }. Use esse nome com --words, ou escolha-a nas opções.
no-kept-list = Você não tem uma lista chamada “{ $title }”. “hangman lists” mostra as que você tem.
no-kept-lists = Você não guardou nenhuma lista. Guarde uma com “hangman words FILE --keep NAME”.
kept-list-removed = Lista “{ $title }” removida.
kept-list-damaged = A lista em { $path } está danificada.
kept-list-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } palavra
       *[other] { NUMBER($count, useGrouping: 0) } palavras
    }
form-list-file = Um arquivo…
form-keep-list = Guardar a lista
keep-question = Digite um nome para a lista. Só com Enter, ela se chamará “{ $title }”.
keep-prompt = Nome:{" "}
erase-keeps-lists =
    { $count ->
        [one] Sua lista guardada fica. “hangman lists --remove NAME” a remove.
       *[other] Suas { $count } listas guardadas ficam. “hangman lists --remove NAME” remove uma.
    }

exported-lists =
    { $lists ->
        [one] { $lists } lista de palavras exportada.
       *[other] { $lists } listas de palavras exportadas.
    }
exported-settings = Suas configurações também estão no arquivo.
imported-lists =
    { $lists ->
        [one] { $lists } lista de palavras adicionada.
       *[other] { $lists } listas de palavras adicionadas.
    }
imported-settings =
    { $settings ->
        [one] { $settings } configuração aplicada.
       *[other] { $settings } configurações aplicadas.
    }
import-kept-settings = Configurações não aplicadas, porque você escolheu as suas: { $keptSettings }.
export-list-damaged = O arquivo está cortado ou danificado na lista de palavras { $number }.

doubt-answer-first = Escolha como a lista é lida antes de salvá-la.
preview-change = Como é lida
preview-sheet = Aba
preview-odd = Entradas estranhas
preview-encoding = Codificação
preview-split = Cada linha é dividida por
preview-split-name =
    { $split ->
        [tab] Tabulações
        [comma] Vírgulas
        [semicolon] Ponto e vírgula
        [pipe] Barras verticais
        [dash] Traço, dois-pontos ou sinal de igual
        [spaces] Espaços
        [first] O espaço após a primeira palavra
        [brackets] Parênteses
        [lines] Nada: a dica fica na linha seguinte
       *[none] Nada
    }
preview-header = A primeira linha dá nome às colunas
preview-rows = Linhas da lista
preview-use = Usar
preview-use-row = Usar { $text }
preview-column = Coluna { $number }
preview-role =
    { $role ->
        [word] Palavra
        [clue] Dica
        [category] Categoria
       *[skip] Ignorar
    }

page-edit-list = Editar uma lista
lists-edit = Editar
lists-edit-named = Editar { $title }
list-download = Baixar a lista
link-list-kept = Está nas suas listas de palavras como “{ $title }”.
edit-entries = Entradas
edit-word = Palavra { $number }
edit-clue = Dica { $number }
edit-category = Categoria { $number }
edit-remove = Remover { $word }
edit-find = Buscar uma palavra
edit-show-more = Ver mais
edit-more = Mais palavras, uma por linha
edit-add = Adicionar
edit-undo = Desfazer alterações
edit-copy = Salvar uma cópia
edit-save = Salvar alterações
edit-unsaved = Suas alterações ainda não foram salvas.
edit-copied = Cópia salva como “{ $title }”. Esta lista continua igual.
edit-word-missing = A linha { $number } tem dica, mas não tem palavra. Escreva a palavra ou remova a linha.
edit-row-fault = Linha { $number }: { $cause }
edit-merged = A lista também foi alterada em outra aba. As suas alterações foram somadas a essas.
edit-repeated = “{ $word }” está duas vezes na lista.
edit-look-first = Confira as palavras novas antes de salvar. As ignoradas continuam na caixa.

send-local = Este link só funciona neste computador
send-local-about = O jogo está no endereço local deste computador, que mais ninguém consegue abrir. Envie o código: ele funciona em qualquer cópia da Forca, em Desafio.
send-long = Este link tem { NUMBER($count, useGrouping: 0) } caracteres, mais do que alguns apps de mensagens aceitam. Envie por e-mail ou como arquivo.
send-list-file = Ou envie a lista como arquivo, sem as regras. Ela abre na Forca e em qualquer editor de planilhas.
send-copy-code = Copiar código
