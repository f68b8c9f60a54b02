cover-prompt = Le mot est « { $word } ». Appuie sur Enter pour le cacher :{" "}
hear-again-how = Tape + pour réécouter le mot.
said-again = Écoute encore.
said-by-host = C’est l’appareil de l’hôte qui dit le mot.
