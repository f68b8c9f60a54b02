cover-prompt = Das Wort ist „{ $word }“. Enter deckt es ab:{" "}
hear-again-how = Mit + hörst du das Wort noch einmal.
said-again = Hör noch einmal zu.
said-by-host = Das Gerät der Spielleitung spricht das Wort.
