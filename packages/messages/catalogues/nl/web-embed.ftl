embed-offer = Insluiten in een webpagina
embed-about = Plak deze HTML in een blog, een klassenpagina of een cursus. Het spel is daar te spelen.
embed-code = HTML om in te sluiten
embed-copy = Kopieer HTML
