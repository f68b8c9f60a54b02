who-heading = Quem vai jogar?
who-go-on = Continuar como { $name } ({ $played } de { $total })
who-else = Não é { $name }?
who-needs-link = Não é você? Abra o link da tarefa para ter sua própria tentativa.
end-missed = Palavras para praticar
hand-in-whose = O resultado de { $name }
hand-in-rename = Corrigir meu nome
hand-in-earlier = Meu resultado anterior
hand-in-outstanding = Falta entregar o seu resultado anterior
hand-in-show = Mostre isto ao seu professor, ou compartilhe.
hand-in-other = Outra forma de entregar
hand-in-leads =
    { $way ->
        [box] Vai para a caixa do seu professor em { $name }.
        [form] Isto abre um formulário em { $name }, já preenchido com o seu resultado. Envie-o para terminar.
       *[mail] Isto abre um e-mail para { $name }, com o seu resultado. Envie-o para terminar.
    }
hand-in-delivery =
    { $delivery ->
        [sending] Enviando…
        [arrived] Entregue. O seu resultado chegou.
        [waiting] O seu resultado ainda não chegou. Ele fica guardado aqui e será enviado quando este jogo estiver aberto e alcançar a caixa.
        [unkept] O seu resultado ainda não chegou. Deixe esta página aberta, e ele será enviado assim que alcançar a caixa.
       *[refused] O seu resultado não chegou, porque a caixa está fechada ou cheia. Avise o seu professor.
    }
hand-in-bad-link = Este link está cortado ou danificado. Copie-o inteiro.
homework-handing-in = Entrega
homework-way =
    { $way ->
        [box] Os resultados vão para a caixa desta tarefa em { $name }, e o relatório da turma os recolhe.
        [form] “Entregar” abre o seu formulário em { $name }. Solte a planilha dele no relatório da turma.
        [mail] “Entregar” abre um e-mail para { $name }. Solte ou cole os e-mails no relatório da turma.
       *[none] Cada aluno recebe um código QR para mostrar a você e pode compartilhar o resultado.
    }
homework-own-way = Usar um formulário ou um e-mail
homework-address = Link do formulário ou endereço de e-mail
homework-address-hint = No Google ou Microsoft Forms, gere um link preenchido com a palavra RESULT como resposta.
box-open = Abrir a caixa
box-needs-key = Este servidor só dá uma caixa a uma tarefa com a chave de anfitrião.
box-unopened = O servidor não conseguiu abrir uma caixa para esta tarefa, então ainda não dá para entregar lá.
box-uncollected = Não foi possível recolher os resultados que esperam em { $name }. Esta página continua tentando.
hand-in-bad-address = “{ $address }” não é um link que começa com https:// nem um endereço de e-mail.
hand-in-no-place = “{ $address }” não tem lugar para o resultado. Ponha a palavra RESULT onde ele deve ficar.
hand-in-too-long = O endereço de entrega é longo demais. Máximo de caracteres: { $max }.
bad-site = O site “{ $site }” não é um endereço web como https://example.org/hangman/.
