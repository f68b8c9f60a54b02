cover-prompt = La parola è «{ $word }». Premi Invio per coprirla:{" "}
hear-again-how = Scrivi + per riascoltare la parola.
said-again = Ascolta di nuovo.
said-by-host = La parola la dice il dispositivo del conduttore.
