column-name = Name
column-score = Punkte
column-played = Gespielt
column-won = Siege
column-misses = Fehler
column-mistakes = Falsch geschrieben als
column-helped = Hilfe
column-word = Wort
column-result = Ergebnis
column-points = Punkte
report-size =
    { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    }
no-results = Der Text enthält keinen Ergebniscode. Ein Ergebniscode beginnt mit HR und einer Zahl, etwa HR120-.
result-damaged = Der Code { $start } in Zeile { $line } ist unvollständig oder beschädigt. Lass ihn dir noch einmal schicken.
result-newer = Der Code { $start } in Zeile { $line } stammt aus einer neueren Version von Galgenmännchen.
result-repeated = Der Code von { $name } in Zeile { $line } wiederholt den von { $earlier } in Zeile { $first }. Er zählt einmal.
result-namesakes = { $count } verschiedene Ergebnisse tragen den Namen { $name }. Alle werden gezählt.
result-too-long = Diese Partie ist zu lang für einen Ergebniscode.

export-empty = Die Datei ist leer.
not-an-export = Die Datei ist kein Galgenmännchen-Export.
export-newer = Die Datei wurde mit einer neueren Version von Galgenmännchen exportiert.
export-cut-short =
    { $total ->
        [one] Die Datei ist unvollständig: Sie sollte { $total } Runde enthalten, nicht { $count }.
       *[other] Die Datei ist unvollständig: Sie sollte { $total } Runden enthalten, nicht { $count }.
    }
export-too-long =
    { $total ->
        [one] Die Datei hat zu viele Zeilen: Sie sollte { $total } Runde enthalten, nicht { $count }.
       *[other] Die Datei hat zu viele Zeilen: Sie sollte { $total } Runden enthalten, nicht { $count }.
    }
export-damaged = Die Datei ist bei Runde { $number } unvollständig oder beschädigt.
export-bad-id = Runde { $number } der Datei hat eine ungültige ID.
exported-rounds =
    { $rounds ->
        [one] { $rounds } Runde exportiert.
       *[other] { $rounds } Runden exportiert.
    }
exported-matches =
    { $matches ->
        [one] { $matches } Partie exportiert.
       *[other] { $matches } Partien exportiert.
    }
imported-rounds = Runden importiert: { $added } neu, { $extended } ergänzt, { $unchanged } schon vorhanden.
imported-matches = Runden und Partien importiert: { $added } neu, { $extended } ergänzt, { $unchanged } schon vorhanden.
import-mended = Aus der Datei repariert, die beschädigte Kopie wurde beiseitegelegt ({ $count }): { $ids }.
import-conflicts =
    { $count ->
        [one] Bei { $count } Spiel mit anderem Verlauf bleibt deine eigene Fassung: { $ids }.
       *[other] Bei { $count } Spielen mit anderem Verlauf bleibt deine eigene Fassung: { $ids }.
    }
stats-played = Gespielt
stats-won = Gewonnen
stats-lost = Verloren
stats-unfinished = Offen
stats-helped-wins = Siege mit Hilfe
stats-streak = Serie
stats-daily-streak = Tagesserie
stats-edition-streak = Tagesserie ({ $edition })
stats-misses-per-win = Fehler pro Sieg
stats-by-group = Siege nach Kategorie oder Liste
stats-left-out = Teamspiele und Duelle zählen nicht mit.

no-matches = Es wurde noch keine Partie gespeichert.
not-a-match = „{ $id }“ ist keine Partie.
no-group = Sonstige
date-and-time = { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
no-rounds = Es wurden noch keine Runden gespeichert.
log-unreadable = { $log } lässt sich nicht lesen ({ $cause }).
rounds-unopened =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Runde konnte nicht geöffnet werden. Nichts wurde gelöscht.
       *[other] { NUMBER($count, useGrouping: 0) } Runden konnten nicht geöffnet werden. Nichts wurde gelöscht.
    }
