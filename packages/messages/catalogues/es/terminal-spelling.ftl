cover-prompt = La palabra es «{ $word }». Pulsa Enter para taparla:{" "}
hear-again-how = Escribe + para oír la palabra otra vez.
said-again = Escucha otra vez.
said-by-host = El dispositivo del anfitrión dice la palabra.
