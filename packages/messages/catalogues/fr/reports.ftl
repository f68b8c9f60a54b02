column-name = Nom
column-score = Score
column-played = Joués
column-won = Gagnés
column-misses = Erreurs
column-mistakes = Fautes commises
column-helped = Aide
column-word = Mot
column-result = Résultat
column-points = Points
report-size =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
no-results = Le texte ne contient aucun code de résultat. Un tel code commence par HR et un nombre, comme HR120-.
result-damaged = Le code { $start } à la ligne { $line } est tronqué ou abîmé. Redemande-le.
result-newer = Le code { $start } à la ligne { $line } vient d’une version plus récente du Pendu.
result-repeated = Le code de la ligne { $line } ({ $name }) répète celui de la ligne { $first } ({ $earlier }). Il compte une fois.
result-namesakes = { $count } résultats différents portent le nom { $name }. Ils comptent tous.
result-too-long = Cette partie est trop longue pour un code de résultat.

export-empty = Le fichier est vide.
not-an-export = Le fichier n’est pas un export du Pendu.
export-newer = Le fichier a été exporté par une version plus récente du Pendu.
export-cut-short =
    { $total ->
        [one] Le fichier est tronqué : il devrait contenir { $total } manche, et non { $count }.
       *[other] Le fichier est tronqué : il devrait contenir { $total } manches, et non { $count }.
    }
export-too-long =
    { $total ->
        [one] Le fichier a des lignes en trop : il devrait contenir { $total } manche, et non { $count }.
       *[other] Le fichier a des lignes en trop : il devrait contenir { $total } manches, et non { $count }.
    }
export-damaged = Le fichier est tronqué ou abîmé à la manche { $number }.
export-bad-id = La manche { $number } du fichier a un identifiant incorrect.
exported-rounds =
    { $rounds ->
        [one] { $rounds } manche exportée.
       *[other] { $rounds } manches exportées.
    }
exported-matches =
    { $matches ->
        [one] { $matches } partie exportée.
       *[other] { $matches } parties exportées.
    }
imported-rounds = Manches importées. Nouvelles : { $added } ; complétées : { $extended } ; déjà là : { $unchanged }.
imported-matches = Manches et parties importées. Nouvelles : { $added } ; complétées : { $extended } ; déjà là : { $unchanged }.
import-mended = Réparé grâce au fichier, la copie abîmée étant mise de côté ({ $count }) : { $ids }.
import-conflicts =
    { $count ->
        [one] Ta copie est gardée pour { $count } qui a pris une autre tournure : { $ids }.
       *[other] Ta copie est gardée pour { $count } qui ont pris une autre tournure : { $ids }.
    }
stats-played = Jouées
stats-won = Gagnées
stats-lost = Perdues
stats-unfinished = En cours
stats-helped-wins = Avec aide
stats-streak = Série
stats-daily-streak = Jours de suite
stats-edition-streak = Jours de suite ({ $edition })
stats-misses-per-win = Erreurs par victoire
stats-by-group = Gagnées, par catégorie ou liste
stats-left-out = Les parties en équipes et les duels ne comptent pas.

no-matches = Aucune partie n’est encore enregistrée.
not-a-match = « { $id } » n’est pas une partie.
no-group = autres
date-and-time = { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
no-rounds = Aucune manche n’est encore enregistrée.
log-unreadable = { $log } est illisible ({ $cause }).
rounds-unopened =
    { $count ->
        [one] Impossible d’ouvrir { NUMBER($count, useGrouping: 0) } manche. Rien n’a été supprimé.
       *[other] Impossible d’ouvrir { NUMBER($count, useGrouping: 0) } manches. Rien n’a été supprimé.
    }
