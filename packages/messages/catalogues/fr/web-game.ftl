nav-menu = Menu
nav-back = Retour
nav-to-menu = Aller au menu
page-loading = Chargement…
dialog-cancel = Annuler
page-title = { $title } · Le Pendu
page-description = Devine le mot, lettre par lettre. Gratuit, privé et hors ligne.
copy-field = Texte à copier
copy-done = Copié. Colle-le pour l’envoyer à quelqu’un.
copy-by-hand = Le presse-papiers n’est pas disponible. Copie ce texte :
words-in-use = Mots : { $name }.
words-in-use-change = Changer les mots
words-built-in = Utiliser les mots intégrés
thinking = Je réfléchis…
page-unloaded = Page non chargée
page-unreachable = Impossible de charger cette page. Vérifie ta connexion et recharge.
page-crashed = Un problème est survenu
remedy-retry = Réessayer
remedy-new-round = Nouvelle manche
remedy-settings = Changer les réglages

home-greeting = Bienvenue au
home-wordmark = Pendu !
home-thanks = Merci d’avoir joué. Tu peux fermer cette page.
home-return = Retour au menu
page-daily = Mot du jour
languages-open = Langues : { $name }
languages-done = Terminé
howto-letter = Proposer une lettre. Fausse, elle coûte une chance.
howto-key-answer = Tenter la réponse entière. Fausse, elle coûte une chance.
howto-help = Voir l’indice, puis demander conseil. Cela ne coûte aucune chance, mais la manche compte comme jouée avec aide.
howto-give-up = Abandonner et voir le mot. La manche compte comme perdue.

storage-fault =
    { $fault ->
        [QuotaExceededError] Le stockage de ce navigateur est plein.
        [VersionError] Le stockage de ce navigateur appartient à une version plus récente du Pendu.
        [NotFoundError] Le stockage de ce navigateur est abîmé.
        [TimeoutError] Le stockage de ce navigateur ne répond pas.
       *[other] Le stockage de ce navigateur est bloqué.
    }
storage-refused =
    { $fault ->
        [QuotaExceededError] C’est impossible, car le stockage de ce navigateur est plein.
        [VersionError] C’est impossible, car le stockage de ce navigateur appartient à une version plus récente du Pendu.
        [NotFoundError] C’est impossible, car le stockage de ce navigateur est abîmé.
        [TimeoutError] C’est impossible, car le stockage de ce navigateur ne répond pas.
       *[other] C’est impossible, car le stockage de ce navigateur est bloqué.
    }
lists-gone = Cette liste de mots n’est plus enregistrée dans ce navigateur.
bank-unreachable = Impossible de charger les mots. Vérifie ta connexion.
worker-unreachable = Impossible de charger cet élément du jeu. Vérifie ta connexion.

board-picture =
    { $picture ->
        [snowman]
            { $misses ->
                [one] Le bonhomme de neige après { $misses } erreur sur { $maxMisses }
               *[other] Le bonhomme de neige après { $misses } erreurs sur { $maxMisses }
            }
        [flower]
            { $misses ->
                [one] La fleur après { $misses } erreur sur { $maxMisses }
               *[other] La fleur après { $misses } erreurs sur { $maxMisses }
            }
       *[gallows]
            { $misses ->
                [one] La potence après { $misses } erreur sur { $maxMisses }
               *[other] La potence après { $misses } erreurs sur { $maxMisses }
            }
    }
board-misses = Erreurs : { $letters }
controls-clue = Indice
controls-advice = Conseil
controls-next-letter = Lettre suivante
controls-hear = Écouter le mot
controls-cover = Cacher le mot
controls-full-screen = Plein écran
controls-answer = Réponse
controls-answer-title = Devine la réponse entière
controls-answer-field = Ta réponse
controls-answer-cost = Une mauvaise réponse coûte une chance.
controls-answer-empty = La réponse était vide : elle n’a rien coûté.
controls-answer-confirm = Proposer
controls-give-up = Abandon
give-up-warning = Tu verras le mot, et la manche comptera comme perdue.
give-up-confirm = Oui, abandonner
play-caption = Devine le mot
result-word = Le mot était : { $word }
result-again = Rejouer
between-next = Mot suivant
result-share = Partager
result-challenge-back = Défier en retour

spoken-keyboard = Lettres
spoken-key =
    { $state ->
        [hit] { $letter }, dans le mot
        [missed] { $letter }, pas dans le mot
       *[untried] { $letter }
    }
spoken-space = espace
spoken-hyphen = trait d’union
spoken-apostrophe = apostrophe
spoken-comma = virgule
spoken-full-stop = point
spoken-exclamation-mark = point d’exclamation
spoken-question-mark = point d’interrogation
spoken-blank = vide
spoken-word =
    { $count ->
        [one] { $count } lettre : { $cells }
       *[other] { $count } lettres : { $cells }
    }

page-review = Analyse
page-more = Plus
page-challenge = Défi
page-practice = Entraînement
page-settings = Réglages
settings-missing-list = Ta liste
rounds-resume = Reprendre
rounds-review = Revoir
live-join = Rejoindre un salon
