embed-offer = In eine Webseite einbetten
embed-about = Füge dieses HTML in einen Blog, eine Klassenseite oder einen Kurs ein. Das Spiel läuft dann dort.
embed-code = HTML zum Einbetten
embed-copy = HTML kopieren
