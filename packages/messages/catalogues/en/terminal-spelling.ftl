cover-prompt = The word is '{ $word }'. Press Enter to cover it:{" "}
hear-again-how = Type + to hear the word again.
said-again = Listen again.
said-by-host = The host's device says the word.
