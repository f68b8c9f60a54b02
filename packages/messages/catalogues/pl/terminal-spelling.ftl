cover-prompt = Słowo to „{ $word }”. Naciśnij Enter, aby je zakryć:{" "}
hear-again-how = Wpisz +, aby jeszcze raz usłyszeć słowo.
said-again = Posłuchaj jeszcze raz.
said-by-host = Słowo wypowiada urządzenie gospodarza.
