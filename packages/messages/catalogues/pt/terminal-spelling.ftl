cover-prompt = A palavra é “{ $word }”. Pressione Enter para cobri-la:{" "}
hear-again-how = Digite + para ouvir a palavra de novo.
said-again = Ouça de novo.
said-by-host = O aparelho do anfitrião diz a palavra.
