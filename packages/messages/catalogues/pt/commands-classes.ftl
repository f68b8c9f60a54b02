option-out = Grava uma planilha: xlsx ou CSV, conforme a extensão.
option-roster = Os nomes da turma, em texto ou planilha. O relatório diz então quem falta.
out-ending = --out precisa de um nome que termine em .xlsx ou .csv, não "{ $path }".
out-is-input = --out substituiria "{ $path }", que está sendo lido. Escolha outro nome.
out-written = Arquivo gravado: { $path }.
roster-without-results = --roster precisa de códigos de resultado ou de arquivos que os contenham.
erase-classes-prompt = Apagar suas turmas importadas ({ $count })? Não é possível desfazer. Digite sim para apagar:{" "}
erased-classes = Suas turmas importadas ({ $count }) foram apagadas.
