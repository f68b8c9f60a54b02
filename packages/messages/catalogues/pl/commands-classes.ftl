option-out = Zapisz arkusz: xlsx lub CSV, zależnie od rozszerzenia.
option-roster = Uczniowie klasy, jako tekst lub arkusz. Raport poda wtedy, kogo brakuje.
out-ending = --out wymaga nazwy z końcówką .xlsx lub .csv, a nie „{ $path }”.
out-is-input = --out zastąpiłoby odczytywany plik „{ $path }”. Wybierz inną nazwę.
out-written = Zapisano { $path }.
roster-without-results = --roster wymaga kodów wyników albo plików, które je zawierają.
erase-classes-prompt = Usunąć zaimportowane klasy ({ $count })? Tego nie można cofnąć. Wpisz tak, aby usunąć:{" "}
erased-classes = Usunięto zaimportowane klasy ({ $count }).
