option-out = Schrijf een spreadsheet: xlsx of CSV, volgens de extensie.
option-roster = De namen van de klas, als tekst of spreadsheet. Het verslag zegt dan wie ontbreekt.
out-ending = --out heeft een naam nodig die eindigt op .xlsx of .csv, niet "{ $path }".
out-is-input = --out zou "{ $path }" vervangen, dat nu gelezen wordt. Kies een andere naam.
out-written = { $path } is geschreven.
roster-without-results = --roster heeft resultaatcodes nodig, of bestanden waar die in staan.
erase-classes-prompt = Je geïmporteerde klassen ({ $count }) wissen? Dit kun je niet terugdraaien. Typ ja om te wissen:{" "}
erased-classes = Je geïmporteerde klassen ({ $count }) zijn gewist.
