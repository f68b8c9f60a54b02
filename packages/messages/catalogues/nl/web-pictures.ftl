pictures-suggest = Plaatjes voorstellen
pictures-none = Er zijn geen andere plaatjes om voor te stellen. Je kunt elke emoji aan het begin van een hint typen.
pictures-choose = Haal het vinkje weg bij plaatjes die niet passen.
pictures-accept = Plaatjes toevoegen
pictures-cancel = Niets toevoegen
