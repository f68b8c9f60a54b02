label-word = Mot :
label-misses = Erreurs :
label-guess = Essai :
label-clue = Indice :
label-topic = Thème :
choice-prompt = Ton choix :{" "}
wrong-choice = Cette option n’existe pas. Choisis 1, 2 ou 3.
choose-a-number = Choisis 1, 2 ou 3.
length-question = Combien de lettres le mot doit-il avoir ?
length-prompt = Longueur du mot ({ $lengths }) :{" "}

typed-yes = oui
typed-no = non
typed-undo = annuler
typed-end = fin

mystery-welcome =
    { $count ->
        [one] Bienvenue au Pendu. Tu as { $count } chance pour deviner le mot mystère.
       *[other] Bienvenue au Pendu. Tu as { $count } chances pour deviner le mot mystère.
    }
mystery-prompt = Choisis une lettre -->{" "}
mystery-guessed = Lettres proposées : { $letters }
mystery-repeated = Désolé, tu as déjà proposé « { $input } »
mystery-not-a-letter = « { $input } » n’est pas une lettre valide
mystery-several-letters = « { $input } » a plus d’une lettre.
mystery-won = Félicitations, tu as trouvé !
mystery-lost = Dommage. Tu as épuisé tes chances.
mystery-word = Le mot mystère était « { $word } ».

detailed-prompt = Propose une lettre :{" "}
detailed-hit = Bien !
detailed-miss = Raté !
detailed-correct = Bonnes lettres : [{ $letters }]
detailed-incorrect = Mauvaises lettres : [{ $letters }]
detailed-chances = Chances : { $misses }/{ $maxMisses } (il en reste { $chancesLeft })
detailed-won = Tu as trouvé ! Bravo !
detailed-lost = Perdu ! Le bon mot était : { $word }

next-prompt = Appuie sur Enter pour le mot suivant :{" "}
press-enter = Ce mot est terminé. Une ligne vide passe au suivant, et « fin » termine la partie.
retry-how = Pour rejouer les mots ratés : hangman match --retry
duel-look-away = { $name }, ne regarde pas. Enter seul termine le duel.
duel-clue-how = Pour un indice, appuie sur Tab après le mot et tape-le.
duel-prompt = { $name }, choisis un mot (masqué) :{" "}
duel-over = Le duel est terminé.
clue-question = Ajoute un indice, ou appuie sur Enter pour t’en passer.
clue-prompt = Indice :{" "}
column-for = Pour
result-code-how = Envoie ce code de résultat à la personne qui a choisi les mots :
hand-in-open =
    { $way ->
        [box] Pour rendre sur { $name }, ouvre ce lien et appuie sur « Rendre » :
        [form] Pour rendre, ouvre ce formulaire sur { $name } et envoie-le :
       *[mail] Pour rendre, ouvre cet e-mail pour { $name } et envoie-le :
    }
hand-in-or-code = Ou envoie ce code de résultat à la personne qui a choisi les mots :
name-how = Pour y mettre ton nom, rouvre le défi avec --name NAME.
name-question = À qui est ce résultat ?
name-kept = Ce résultat appartient à { $name }. Enter seul garde ce nom.
name-prompt = Ton nom :{" "}
report-unfinished = en cours
report-hardest = Les mots les plus durs d’abord

shape-question = Pense à un mot et dis-moi sa longueur.
shape-phrase = Pour une expression, mot par mot : 3 5.
shape-prompt = Lettres :{" "}
places-how = Tape les positions de « { $letter } » (comme 1 3), non ou annuler.
finish-prompt = Appuie sur Enter pour finir, ou tape annuler :{" "}
guessing-misses =
    { $misses ->
        [0] aucune ({ $misses }/{ $maxMisses })
       *[other] { $missed } ({ $misses }/{ $maxMisses })
    }

review-line = Étape { $index } sur { $last } : { $event }
review-word = Le mot était : { $word }
review-prompt = [Enter] suite, [b] retour, [q] quitter :{" "}
review-caption = Analyse · étape { $index } sur { $last }
review-ending = Le mot était : { $word }. { $verdict }

screen-title = Le Pendu
screen-more = suite
screen-right-to-left = Le plein écran ne peut pas afficher un mot écrit de droite à gauche. Il se joue dans l’appli web, et ligne par ligne : { $command }
title-options = Options
title-statistics = Statistiques
title-history = Historique
title-teachers = Pour les enseignants
options-not-saved = Ce choix ne dure que jusqu’à ce que tu quittes. { $problem }
options-set-aside = Ton choix de mots enregistré est mis de côté pour l’instant. { $problem }
paste-not-played = Le texte collé n’est pas joué. Pour le tenter comme réponse entière, appuie sur = et recolle-le.
copied-maybe = Copié, si ton terminal le permet. Il s’affiche aussi en quittant.

key-options = options
key-resume = reprendre
round-waiting = Une partie à reprendre
give-up-prompt = Tape oui pour abandonner :{" "}
key-match = partie
key-teams = deux équipes
key-daily = du jour
key-practice = s’exercer
key-stats = stats
key-history = historique
key-challenge = défi
key-duel = duel
key-guessing = l’ordi devine
key-teachers = enseignants
key-languages = en/de/es/…
key-start = jouer
key-menu = menu
key-guess = proposer
key-answer = réponse
key-clue = indice
key-advice = conseil
key-next-letter = lettre suivante
key-hear = écouter
key-cover = cacher
key-give-up = abandon
key-try-answer = tenter la réponse
key-letters = retour aux lettres
key-review = revoir
key-copy-result = copier
key-result-code = voir le code
key-begin = lancer
key-go-on = continuer
key-end-match = arrêter là
key-hand-in = rendre
key-missed = rejouer les mots ratés
key-again = rejouer
key-add-clue = mettre un indice
key-back = retour
key-next = suite
key-leave = quitter
key-done = fini
key-move = bouger
key-choose = choisir
key-change = changer
key-open = revoir ou reprendre

form-start = Lancer
form-words = Mots
form-language = Langue
form-category = Catégorie
form-level = Niveau
form-length = Longueur
form-players = Joueurs
form-on = oui
form-off = non
form-any = au hasard
form-ask = demander
form-built-in = intégrés
form-one-word = mot
form-usual-words = 10, ou toute la liste
form-until-ended = jusqu’à l’arrêt
form-alone = juste moi
form-no-names = deux, sans nom
list-question = Tape le chemin de ta liste.
list-kinds = Ce peut être du texte, un tableur, un document Word ou des cartes mémoire.
list-built-in-how = Enter seul choisit les mots intégrés.
file-prompt = Fichier :{" "}
players-question = Nomme de { $min } à { $max } joueurs ou équipes, séparés par des virgules.
duel-players-question = Nomme les deux joueurs, séparés par une virgule.
players-prompt = Noms :{" "}

challenge-play = Jouer un code ou un lien
challenge-set = Choisir un mot pour quelqu’un
challenge-results = Lire des codes de résultat
code-question = Colle le code ou le lien entier.
code-prompt = Code :{" "}
challenge-question = Choisis un mot ou une expression pour quelqu’un. Tes options actuelles s’appliquent.
challenge-send = Envoie ce code à quelqu’un :
challenge-either-app = Il se joue dans les deux applis.
challenge-on-exit = Ton défi : hangman --code { $code }
results-question = Tape le chemin d’un fichier de codes de résultat, ou colle-les sur une ligne.
results-prompt = Résultats :{" "}

teach-list = Utiliser ta propre liste
teach-homework = Donner un devoir
teach-room = Jouer en direct avec une classe
homework-make = Créer le code
homework-how = Envoie ce code à tes élèves. Il marche dans les deux applications, et donne à la fin à chacun un code de résultat à rendre.
teach-room-serve = Lance un serveur dans un autre terminal. Il affiche une adresse, et un code QR pour les téléphones.
teach-room-host = Ouvre cette adresse dans un navigateur pour créer un salon, ou crée-le depuis un terminal :
