option-out = Eine Tabelle schreiben: xlsx oder CSV, je nach Dateiendung.
option-roster = Die Namen der Klasse, als Text oder Tabelle. Der Bericht nennt dann, wer fehlt.
out-ending = --out braucht einen Namen mit der Endung .xlsx oder .csv, nicht „{ $path }“.
out-is-input = --out würde „{ $path }“ ersetzen, woraus gerade gelesen wird. Wähle einen anderen Namen.
out-written = { $path } geschrieben.
roster-without-results = --roster braucht Ergebniscodes oder Dateien, die welche enthalten.
erase-classes-prompt = Deine importierten Klassen ({ $count }) löschen? Das ist endgültig. Tippe zum Löschen ja:{" "}
erased-classes = Deine importierten Klassen ({ $count }) wurden gelöscht.
