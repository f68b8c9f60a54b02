cover-prompt = Het woord is ‘{ $word }’. Druk op Enter om het af te dekken:{" "}
hear-again-how = Typ + om het woord nog eens te horen.
said-again = Luister nog eens.
said-by-host = Het apparaat van de spelleider zegt het woord.
