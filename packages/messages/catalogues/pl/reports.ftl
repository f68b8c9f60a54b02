column-name = Imię
column-score = Punkty
column-played = Rundy
column-won = Wygr.
column-misses = Błędy
column-mistakes = Błędna pisownia
column-helped = Pomoc
column-word = Słowo
column-result = Wynik
column-points = Punkty
report-size =
    { $players ->
        [one] { $players } gracz
        [few] { $players } graczy
        [many] { $players } graczy
       *[other] { $players } graczy
    }
no-results = W tekście nie ma kodu wyniku. Kod wyniku zaczyna się od HR i liczby, np. HR120-.
result-damaged = Kod { $start } w wierszu { $line } jest ucięty lub uszkodzony. Poproś o niego ponownie.
result-newer = Kod { $start } w wierszu { $line } pochodzi z nowszej wersji Wisielca.
result-repeated = Kod w wierszu { $line } ({ $name }) powtarza kod z wiersza { $first } ({ $earlier }). Liczy się raz.
result-namesakes =
    { $count ->
        [one] { $count } wynik ma podpis { $name }. Liczą się wszystkie.
        [few] { $count } różne wyniki mają podpis { $name }. Liczą się wszystkie.
        [many] { $count } różnych wyników ma podpis { $name }. Liczą się wszystkie.
       *[other] { $count } różnych wyników ma podpis { $name }. Liczą się wszystkie.
    }
result-too-long = Ten mecz jest za długi na kod wyniku.

export-empty = Plik jest pusty.
not-an-export = Ten plik nie jest eksportem z Wisielca.
export-newer = Plik wyeksportowano z nowszej wersji Wisielca.
export-cut-short =
    { $total ->
        [one] Plik jest ucięty: powinien zawierać { $total } rundę, a nie { $count }.
        [few] Plik jest ucięty: powinien zawierać { $total } rundy, a nie { $count }.
        [many] Plik jest ucięty: powinien zawierać { $total } rund, a nie { $count }.
       *[other] Plik jest ucięty: powinien zawierać { $total } rund, a nie { $count }.
    }
export-too-long =
    { $total ->
        [one] Plik ma dodatkowe wiersze: powinien zawierać { $total } rundę, a nie { $count }.
        [few] Plik ma dodatkowe wiersze: powinien zawierać { $total } rundy, a nie { $count }.
        [many] Plik ma dodatkowe wiersze: powinien zawierać { $total } rund, a nie { $count }.
       *[other] Plik ma dodatkowe wiersze: powinien zawierać { $total } rund, a nie { $count }.
    }
export-damaged = Plik jest ucięty lub uszkodzony przy rundzie { $number }.
export-bad-id = Runda { $number } w pliku ma nieprawidłowy identyfikator.
exported-rounds =
    { $rounds ->
        [one] Wyeksportowano { $rounds } rundę.
        [few] Wyeksportowano { $rounds } rundy.
        [many] Wyeksportowano { $rounds } rund.
       *[other] Wyeksportowano { $rounds } rund.
    }
exported-matches =
    { $matches ->
        [one] Wyeksportowano { $matches } mecz.
        [few] Wyeksportowano { $matches } mecze.
        [many] Wyeksportowano { $matches } meczów.
       *[other] Wyeksportowano { $matches } meczów.
    }
imported-rounds = Zaimportowano rundy. Nowe: { $added }, uzupełnione: { $extended }, już obecne: { $unchanged }.
imported-matches = Zaimportowano rundy i mecze. Nowe: { $added }, uzupełnione: { $extended }, już obecne: { $unchanged }.
import-mended = Naprawiono z pliku, a uszkodzoną kopię odłożono ({ $count }): { $ids }.
import-conflicts =
    { $count ->
        [one] Zachowano twoją wersję { $count } gry o innym przebiegu: { $ids }.
        [few] Zachowano twoją wersję { $count } gier o innym przebiegu: { $ids }.
        [many] Zachowano twoją wersję { $count } gier o innym przebiegu: { $ids }.
       *[other] Zachowano twoją wersję { $count } gier o innym przebiegu: { $ids }.
    }
stats-played = Rozegrane
stats-won = Wygrane
stats-lost = Przegrane
stats-unfinished = Niedokończone
stats-helped-wins = Wygrane z pomocą
stats-streak = Seria
stats-daily-streak = Seria dni
stats-edition-streak = Seria dni ({ $edition })
stats-misses-per-win = Błędy na wygraną
stats-by-group = Wygrane według kategorii lub listy
stats-left-out = Gry drużynowe i pojedynki nie są liczone.

no-matches = Nie zapisano jeszcze żadnego meczu.
not-a-match = „{ $id }” nie jest meczem.
no-group = inne
date-and-time = { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
no-rounds = Nie zapisano jeszcze żadnej rundy.
log-unreadable = { $log }: nie można odczytać zapisu ({ $cause }).
rounds-unopened =
    { $count ->
        [one] Nie udało się otworzyć { NUMBER($count, useGrouping: 0) } rundy. Niczego nie usunięto.
        [few] Nie udało się otworzyć { NUMBER($count, useGrouping: 0) } rund. Niczego nie usunięto.
        [many] Nie udało się otworzyć { NUMBER($count, useGrouping: 0) } rund. Niczego nie usunięto.
       *[other] Nie udało się otworzyć { NUMBER($count, useGrouping: 0) } rund. Niczego nie usunięto.
    }
