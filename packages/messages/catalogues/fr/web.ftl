review-thinking = Le coach réfléchit…
review-begin = Avance pour écouter le coach.
review-previous = Étape précédente
review-next = Étape suivante
review-step = Étape { $index } sur { $last }

guess-think = Pense à un mot et garde-le secret
guess-shape = Combien de lettres ?
guess-shape-hint = Par exemple 7, ou 3 5 pour une expression
guess-start = Vas-y, devine
guess-your-word = Ton mot
guess-position = Position { $position }
guess-filled = { $letter }, position { $position }
guess-pondering = Voyons voir.
guess-mark = Marque chaque place où elle va.
guess-none = Non, aucune
guess-all = Oui, c’est tout
guess-undo = Annuler
guess-misses =
    { $count ->
        [one] J’ai fait { $count } erreur.
       *[other] J’ai fait { $count } erreurs.
    }

page-new-match = Nouvelle partie
page-new-match-about = Plusieurs mots et un score, en solo ou en équipes
setup-all-words = Tous
setup-until-ended = Jusqu’à l’arrêt
setup-players = Joueurs ou équipes
setup-name = Nom { $number }
setup-start = Lancer la partie
setup-duel-about = À tour de rôle, choisissez un mot pour l’autre.
setup-duel-start = Lancer le duel

intro-title = Une liste partagée
intro-start = Commencer
between-finish = Voir les résultats
between-end = Terminer la partie
between-end-question = Terminer la partie maintenant ?
between-end-warning = Elle ne pourra plus reprendre. Pour continuer plus tard, va plutôt au menu.
between-end-confirm = Terminer
set-word-heading = { $name }, choisis un mot
set-word-look-away = { $name }, ne regarde pas !
set-word-secret = Mot secret ou expression
set-word-show = Afficher le mot quand je tape
set-word-pass = Passer à { $name }
finish-standings = Classement
finish-words = Mots
finish-guesser = à deviner par : { $name }
finish-csv = Télécharger en CSV

hand-in-offer = Rendre
hand-in-heading = Rends ton résultat
hand-in-name = Ton nom
hand-in-nameless = Tape d’abord ton nom, pour qu’on sache que ce résultat est le tien.
hand-in-link = Lien du résultat
hand-in-code = Code de résultat
hand-in-copied = Copié. Colle-le dans un message.

page-class-report = Bilan de classe
page-class-report-about = Rassemble les résultats d’une liste que tu as partagée
class-empty = Pas encore de résultats.
class-add-heading = Ajouter des résultats
class-add-about = Ouvre chaque lien de résultat, colle un texte avec les codes, ou dépose ici des courriels ou le tableur d’un formulaire. Rien ne quitte cet appareil.
class-text = Texte avec des codes de résultat
class-add = Ajouter au bilan
class-pick = Choisir des fichiers
class-too-large = Le texte dépasse { NUMBER($megabytes, useGrouping: 0) } Mo.
class-unsaved = Ces résultats durent jusqu’à la fermeture de cette page. { $cause }
class-remarks = Remarques
class-players = Joueurs
class-words = Mots, les plus durs d’abord
class-cheating = Chaque résultat est rejoué coup par coup, mais un élève décidé peut tricher : le lien contient les mots, et une liste peut se rejouer. Utilise-le pour l’entraînement, pas pour noter.

more-together = Jouer ensemble
more-for-teachers = Pour enseigner
more-to-play = Autres jeux
more-your-rounds = Tes manches
page-challenge-about = Envoie un mot par lien, ou joue un code
page-duel = Duel
page-duel-about = À deux, tour à tour, sur un seul appareil
page-lists = Tes listes de mots
page-lists-about = Colle ou dépose tes propres mots
page-practice-about = Les mots qui t’ont résisté reviennent
page-past-puzzles = Jours passés
page-past-puzzles-about = Le mot du jour de n’importe quelle date
page-guess = L’ordinateur devine
page-guess-about = C’est toi qui penses au mot
page-solve = Résoudre un motif
page-solve-about = La meilleure lettre dans chaque situation
page-statistics = Statistiques
page-statistics-about = Victoires, séries et erreurs
page-history = Historique
page-history-about = Reprends ou revois une manche ou une partie
page-data = Données
page-data-about = Exporter, importer ou effacer
more-credits = Crédits et licences

settings-any = Au hasard
settings-words = Mots
settings-source = Langue ou liste
settings-category = Catégorie
settings-level = Niveau
settings-shortest = Longueur min.
settings-longest = Longueur max.
settings-add-list = Ajouter ta liste
settings-rules = Règles
settings-capitals = Majuscules
settings-usual-keys = Ordre habituel des touches
settings-usual-keys-hint = Comme sur le clavier de la langue des mots, par exemple AZERTY.
settings-own-list = Ta liste : { $title }
settings-level-name =
    { $level ->
        [easy] Facile
        [normal] Normal
       *[hard] Difficile
    }
settings-word-count =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } mot disponible
       *[other] { NUMBER($count, useGrouping: 0) } mots disponibles
    }

send-heading = Choisis un mot pour quelqu’un
send-word = Mot ou expression
send-clue = Indice (facultatif)
field-language = Langue
send-make = Créer le lien
send-received = Tu en as reçu un ?
send-received-code = Code ou lien à jouer
send-received-play = Jouer
send-own-language = La sienne
send-ready = Prêt à envoyer
send-link = Lien
send-code = Code
send-copy = Copier le lien
send-qr = Code QR du lien
send-qr-too-long = Ce lien est trop long pour un code QR. Envoie le lien lui-même.
send-try = Essaie toi-même
homework-set = Donner un devoir
homework-about = Envoie une liste par lien et reçois les résultats
homework-choose = Choisis une liste et envoie son lien à la classe.
send-list-about = Quiconque ouvre le lien joue cette liste, avec ces règles.
send-list-results = Le bilan de classe rassemble les résultats.

lists-play = Jouer
lists-share = Partager
lists-delete = Supprimer
lists-delete-confirm = Supprimer la liste
lists-play-named = Jouer { $title }
lists-share-named = Partager { $title }
lists-delete-named = Supprimer { $title }
lists-delete-question = Supprimer « { $title } » ?
lists-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } mot · { $language }
       *[other] { NUMBER($count, useGrouping: 0) } mots · { $language }
    }
lists-saved = Liste « { $title } » enregistrée.
lists-unsaved = « { $title } » dure jusqu’à la fermeture de cette page. { $cause }
lists-may-vanish = Un navigateur peut supprimer ces listes. Safari le fait si tu l’utilises sept jours sans venir ici.
lists-export-copy = Exporte une copie à garder.
lists-deleted = Liste « { $title } » supprimée.

new-list-unreadable = Le fichier est illisible. Est-ce un dossier ?
new-list-heading = Ajouter une liste
new-list-about = Colle des mots, choisis un fichier ou dépose-le ici : texte brut, classeur, document Word, cartes Anki ou Quizlet, JSON ou KVTML. Il ne quitte jamais cet appareil.
new-list-words = Mots, un par ligne
new-list-preview = Aperçu
new-list-pick = Choisir un fichier
new-list-reading = Lecture…
new-list-taken = Retenus
new-list-skipped = Ignorés
new-list-name = Nom de la liste
new-list-default-name = Ma liste
new-list-save = Enregistrer la liste
new-list-reason = Raison
new-list-example =
    loutre - Elle flotte sur le dos
    blaireau - Il creuse un terrier
new-list-more = et { NUMBER($count, useGrouping: 0) } de plus
new-list-counts =
    { $count ->
        [one]
            { $skipped ->
                [one] { NUMBER($count, useGrouping: 0) } mot retenu, { NUMBER($skipped, useGrouping: 0) } ignoré
               *[other] { NUMBER($count, useGrouping: 0) } mot retenu, { NUMBER($skipped, useGrouping: 0) } ignorés
            }
       *[other]
            { $skipped ->
                [one] { NUMBER($count, useGrouping: 0) } mots retenus, { NUMBER($skipped, useGrouping: 0) } ignoré
               *[other] { NUMBER($count, useGrouping: 0) } mots retenus, { NUMBER($skipped, useGrouping: 0) } ignorés
            }
    }
new-list-file-fault = { $name } : { $cause }
new-list-empty = Tape ou colle d’abord quelques mots.

past-heading = Les quatre dernières semaines
past-other-date = Une autre date
past-play = Jouer ce jour
past-day =
    { $outcome ->
        [won] { DATETIME($day, month: "long", day: "numeric") }, gagné
        [lost] { DATETIME($day, month: "long", day: "numeric") }, perdu
        [unfinished] { DATETIME($day, month: "long", day: "numeric") }, en cours
       *[none] { DATETIME($day, month: "long", day: "numeric") }, pas joué
    }
past-month = { DATETIME($day, month: "short") }
past-streak =
    { $count ->
        [one] Série : { NUMBER($count, useGrouping: 0) } jour.
       *[other] Série : { NUMBER($count, useGrouping: 0) } jours de suite.
    }
past-best-streak =
    { $count ->
        [one] Record : { NUMBER($count, useGrouping: 0) } jour.
       *[other] Record : { NUMBER($count, useGrouping: 0) } jours.
    }

figure-win-rate = Réussite
figure-best-streak = Meilleure série
chart-empty = Termine une manche, et son résultat s’affichera ici.
chart-misses =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
chart-wins =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } victoire
       *[other] { NUMBER($count, useGrouping: 0) } victoires
    }
chart-won-of = { NUMBER($won, useGrouping: 0) } sur { NUMBER($played, useGrouping: 0) }

rounds-outcome =
    { $outcome ->
        [won] Gagnée
        [lost] Perdue
       *[unfinished] En cours
    }
rounds-outcome-helped =
    { $outcome ->
        [won] Gagnée avec aide
        [lost] Perdue avec aide
       *[unfinished] En cours, avec aide
    }
rounds-misses = { $misses }/{ $maxMisses } erreurs
rounds-mode =
    { $mode ->
        [practice] entraînement
        [daily] mot du jour
        [challenge] défi
        [duel] duel
       *[word] mot
    }
rounds-resume-named = Reprendre { $pattern }
rounds-review-named = Revoir { $word }
rounds-list = Manches
matches-list = Parties
matches-older = Voir les parties précédentes
matches-finished = Terminée
matches-report = Bilan
matches-report-named = Bilan : { $title }
matches-resume-named = Reprendre { $title }
rounds-older = Voir les manches précédentes
rounds-all-shown = C’est tout

data-checking = Vérification des manches
data-saving = Enregistrement des manches
data-adding-up = Calcul des statistiques
data-exporting = Export des manches
data-reading = Lecture du fichier
data-move = Transfère tes manches
data-move-about = Le fichier contient tes manches, tes listes de mots, tes classes et tes réglages. Il marche dans un autre navigateur et dans l’appli du terminal.
data-export = Exporter
data-import = Importer
data-device = Sur cet appareil
data-device-about = Les manches, les parties, les listes de mots, les réglages et le bilan de classe restent dans ce navigateur. Rien n’est envoyé nulle part.
data-save = Enregistrer mes manches
data-save-hint = Sinon, les nouvelles manches durent jusqu’à la fermeture de la page.
data-saving-off = L’enregistrement est désactivé : Historique et Exporter n’ont que les manches de cette visite. Les précédentes reviennent quand tu le réactives.
data-imported-unsaved = Elles durent jusqu’à la fermeture de cette page.
data-erase = Tout effacer
data-erase-question = Tout effacer ?
data-erase-warning = Toutes les manches, parties et listes de mots disparaîtront, ainsi que les réglages et le bilan de classe. C’est définitif.
data-erase-keep = Garder mes listes, mes classes et mes réglages
data-erase-confirm = Effacer
data-rounds-erased = Toutes les manches ont été effacées.
data-all-erased = Tout a été effacé.
data-file-too-large = { $name } dépasse { NUMBER($megabytes, useGrouping: 0) } Mo.
