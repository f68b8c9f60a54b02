help-usage = Usage : hangman [commande] [options]
help-command-usage = Usage : { $command } [options]
help-about = Devine le mot, lettre par lettre. Sans commande, le menu s’ouvre.
help-more = hangman COMMAND --help affiche les options d’une commande.
help-commands = Commandes :
help-playing = Pour jouer :
help-teaching = Pour enseigner, avec des listes et des devoirs :
help-rooms = Pour jouer dans un salon en direct :
help-records = Pour revoir les parties :
help-other = Autres commandes :
help-options = Options :
help-common = Options courantes :
help-choosing = Choix des mots :
help-rules = Règles :
help-reading = Lecture d’une liste :
help-other-options = Autres options :
help-during-round = Pendant une manche :
help-letter-term = une lettre
help-letter = La proposer.
help-answer-term = =ANSWER
help-answer = Tenter la réponse entière. Fausse, elle compte une erreur.
help-hint = Afficher l’indice, ou sinon le conseil du solveur.
help-give-up = Abandonner.

command-play = Ouvrir le menu.
command-match = Jouer une série de mots jusqu’au bout, une fois chacun, puis afficher le bilan. En mode ligne, une ligne vide passe au mot suivant.
command-report = Afficher le bilan d’une partie enregistrée, par défaut la dernière, ou celui d’une classe d’après des codes de résultat : tapés, ou dans des textes, tableurs et courriels.
command-resume = Reprendre une manche, une partie ou un duel en cours, avec ses propres règles. Par défaut, le dernier joué.
command-daily = Jouer le mot du jour : même mot et mêmes règles pour tout le monde.
command-challenge = Afficher un code qui contient un mot pour quelqu’un, ou une liste en devoir. Sans WORD, le mot est demandé et ta saisie est masquée.
command-duel = Deux joueurs sur un clavier choisissent le mot à tour de rôle.
command-guess = L’ordinateur devine le mot auquel tu penses.
command-solve = Donner la meilleure lettre pour un motif comme _a___a_. Avec -, lire PATTERN MISSED sur chaque ligne ; sans erreur, MISSED est omis ou vaut -.
command-words = Montrer comment une liste est lue. Sans FILE, afficher la banque intégrée.
command-stats = Afficher tes totaux et tes séries.
command-history = Lister tes manches et tes parties, les plus récentes d’abord.
command-review = Revoir une manche terminée avec le coach, par défaut la dernière.
command-export = Écrire toutes tes manches, parties, listes et tes réglages dans un fichier ou sur la sortie standard.
command-import = Ajouter les manches, parties, listes et réglages exportés par l’une des deux applis.
command-erase = Effacer toutes les manches et parties enregistrées et les classes importées, après confirmation. Les listes gardées restent.
command-web = Servir l’appli web sur 127.0.0.1 et afficher son URL.
command-serve = Servir l’appli web et les salons en direct, et afficher l’adresse.
command-host = Ouvrir un salon en direct sur un serveur. Le mode ligne lit start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock, again, words, host et end.
command-join = Prendre place dans un salon en direct, par son code ou son lien. La même commande ramène à cette place.

option-plain = Jouer ligne par ligne, même dans un terminal.
option-style = Les textes du mode ligne, avec leurs erreurs et leur dessin par défaut. Implique --plain.
option-word = Le mot secret ou l’expression secrète.
option-clue = Un indice pour le mot que tu choisis.
option-words = Ta propre liste de mots : un fichier ou le nom d’une liste gardée.
option-code = Jouer un défi, à partir de son code ou de son lien entier.
option-lang = La banque, et l’alphabet de tout mot ou liste. Par défaut : en ; en plein écran, la langue enregistrée ou celle du système.
option-ui = La langue des écrans. Sans cette option, le plein écran suit ses options enregistrées puis le système, et le mode ligne est en anglais.
option-accents = Avec strict, chaque lettre accentuée de la langue a sa touche, et une réponse entière doit être écrite exactement.
option-give-articles = Un article en tête, comme der, el, l’ ou to, est visible dès le début.
option-spell = Épeler le mot : une lettre ne remplit que la case suivante.
option-say = Dire le mot à voix haute. + le répète.
option-look = Montrer d’abord le mot, jusqu’à ce qu’Entrée le cache.
option-show = Donner dès le début la première lettre, les deux bouts ou les voyelles.
option-in-order = Jouer les mots d’une liste dans son ordre.
option-no-reading = Pour les enfants qui ne lisent pas encore. L’application web montre de grandes touches en minuscules et des boutons à symboles.
option-preset = Un ensemble de règles. Les autres options le modifient.
option-edition = Le mot du jour de cette langue. Par défaut : en.
option-category = Seulement les mots de cette catégorie.
option-level = Seulement les mots de ce niveau.
option-length = Le nombre de lettres du mot. Avec ask, tu choisis avant chaque manche.
option-misses = L’erreur qui fait perdre la manche, de 1 à 26. Avec auto, les longueurs difficiles en ont plus.
option-art = Le dessin.
option-clues = Afficher l’indice de chaque mot dès le début.
option-picture-clues = Montrer l’image de chaque mot dès le début. Parmi les mots intégrés, seuls sortent les mots faciles qui ont une image, sauf avec --level.
option-evil = L’hôte change sans cesse de mot, sans jamais contredire ce qu’il a montré.
option-practice = Tirer les mots que tu as perdus ou qui t’ont demandé de l’aide.
option-seed = Même graine, même liste et mêmes options donnent les mêmes mots dans le même ordre.
option-no-save = Ne lire ni écrire aucune manche enregistrée.
option-rounds = Le nombre de mots. Par défaut, toute ta liste ou 10 mots d’une banque. Un duel dure jusqu’à ce qu’on l’arrête.
option-players = De un à huit joueurs ou équipes, qui jouent un mot à tour de rôle.
option-name = Ton nom, dans un salon ou pour le code de résultat d’un défi. L’hôte qui en donne un joue aussi.
option-seconds = Un mot qui prend plus de temps est perdu.
option-advance = Un salon passe tout seul au mot suivant après ce nombre de secondes.
option-survive = Les mots se corsent, et la première défaite met fin à la partie.
option-no-advice = Le solveur ne donne aucun conseil.
option-advice = Autorise les conseils dans le défi d’une liste, qui sinon n’en a pas.
option-retry = Rejouer les mots ratés de la dernière partie.
option-date = Le mot d’un autre jour.
option-hand-in = « Rendre » ouvre cette adresse https: ou mailto:, avec le code de résultat à la place du mot RESULT.
option-site = Afficher aussi un lien vers l’appli web à cette adresse.
option-missed = Les lettres essayées qui ne sont pas dans le mot.
option-json = Écrire du JSON. Une commande de jeu écrit un objet par ligne.
option-csv = Écrire du CSV, avec une ligne par joueur ou par entrée.
option-port = Le port d’écoute. Par défaut : 4264, et 4265 pour serve. Avec 0, n’importe quel port libre.
option-host = L’adresse d’écoute. Par défaut : 127.0.0.1. Avec 0.0.0.0, les téléphones du réseau y ont accès.
option-redis = Garder les salons dans ce Redis, que plusieurs serveurs peuvent partager.
option-server = L’adresse affichée par hangman serve.
option-mode = Chacun son plateau, tous sur le même à tour de rôle, ou chacun son tour choisit le mot. Par défaut : race.
option-yes = Ne pas demander de confirmation.
option-help = Afficher l’aide.
option-version = Afficher la version.

wrong-option-choice = --{ $name } doit être une valeur parmi { $names }, et non « { $given } ».
wrong-option-language = --{ $name } doit être un code de langue comme en, fr ou pt-BR, et non « { $given } ».
wrong-option-length = --{ $name } doit être un nombre de lettres comme 6, une plage comme 4-8 ou ask, et non « { $given } ».
wrong-option-date = --{ $name } doit être une vraie date, écrite YYYY-MM-DD, et non « { $given } ».
wrong-option-port = --{ $name } doit être un nombre de 0 à 65535, et non « { $given } ».
wrong-option-misses = --{ $name } doit être un nombre de { $min } à { $max }, ou auto, et non « { $given } ».
wrong-option-number = --{ $name } doit être un nombre de { $min } à { NUMBER($max, useGrouping: 0) }, et non « { $given } ».
wrong-option-names = --{ $name } contient un nom vide dans « { $given } ».
wrong-option-value = --{ $name } ne peut pas valoir « { $given } ».
unknown-option = Option « { $given } » inconnue. Voir hangman --help.
misplaced-option = --{ $name } n’est pas une option de la commande { $command }. Voir hangman { $command } --help.
needless-value = --{ $name } ne prend pas de valeur.
missing-value = --{ $name } demande une valeur : { $value }.
conflicting-options = --{ $name } ne s’utilise pas avec --{ $other }.
unknown-command = Commande « { $given } » inconnue. Voir hangman --help.
needless-operand = Argument « { $given } » inattendu.
second-operand = Argument « { $given } » inattendu. Mets entre guillemets ce qui contient une espace.
missing-operand = { $command } demande l’argument { $operand }. Voir hangman { $command } --help.
clue-without-word = --clue demande --word. Voulais-tu dire --clues ?
needs-code = --{ $name } demande --code.
match-length-ask = Pour une partie, --length doit être un nombre ou une plage.
not-results = « { $given } » n’est ni un fichier, ni une partie enregistrée, ni un code de résultat entier.
cannot-write = Écriture impossible : { $cause }
needs-saved-rounds = --no-save ne s’utilise pas avec { $command }.

command-completions = Afficher le script qui complète les commandes et les options dans ce shell.
unknown-shell = Le shell doit être parmi { $names }, et non « { $given } ».
man-summary = deviner le mot, dans le terminal ou un navigateur
man-synopsis = Synopsis
man-usage = hangman [commande] [options]
man-description = Description
man-takes = Options : { $options }
man-common = Toutes les commandes acceptent aussi { $options }.
man-environment = Environnement
man-home = Le dossier des manches et options enregistrées, à la place du dossier de données habituel du système.
man-no-color = Si elle est définie, le plein écran n’utilise pas de couleur.
man-locale = La langue du plein écran et de ses mots, si aucune n’a été choisie.
man-term = Avec dumb, le jeu se joue ligne par ligne.
man-exit-status = Code de retour
man-exit-done = L’exécution est terminée, ou l’entrée a pris fin.
man-exit-refused = Une option, un fichier, un code ou un motif était incorrect. Une ligne sur la sortie d’erreur dit pourquoi.
man-exit-interrupted = Ctrl+C a été pressé.

challenge-word-prompt = Mot (masqué) :{" "}
challenge-word-and-list = Donne WORD ou --words, pas les deux.

serve-port-refused =
    { $cause ->
        [EADDRINUSE] Le port { $port } est déjà utilisé. Choisis-en un autre avec --port.
       *[other] Impossible d’ouvrir le port { $port } ({ $cause }). Choisis-en un autre avec --port.
    }
serve-how-to-stop = Appuie sur Ctrl+C pour arrêter.

words-bank-title = Pendu ({ $language })
words-untitled = Ta liste
words-heading =
    { $count ->
        [one] { $title } : { NUMBER($count, useGrouping: 0) } entrée
       *[other] { $title } : { NUMBER($count, useGrouping: 0) } entrées
    }
words-skipped = Ignorées : { NUMBER($count, useGrouping: 0) }
words-length-ask = Avec words, --length doit être un nombre ou une plage.

file-fault = { $path } : { $cause }
file-system-fault =
    { $cause ->
        [ENOENT] Ce fichier ou dossier n’existe pas.
        [EISDIR] C’est un dossier, pas un fichier.
        [ENOTDIR] Une partie du chemin est un fichier, pas un dossier.
        [EACCES] Permission refusée.
        [EPERM] Permission refusée.
        [EROFS] Le disque est en lecture seule.
        [ENOSPC] Le disque est plein.
        [EDQUOT] Le quota de disque est épuisé.
        [EFBIG] La taille maximale de fichier est atteinte.
        [ENAMETOOLONG] Le nom est trop long.
       *[other] { $detail }
    }
file-too-big = Le fichier est trop gros : la limite est de { NUMBER($megabytes, useGrouping: 0) } Mo.
file-entries-skipped =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } entrée de la liste ignorée. « hangman words FILE » dit pourquoi.
       *[other] { NUMBER($count, useGrouping: 0) } entrées de la liste ignorées. « hangman words FILE » dit pourquoi.
    }

stats-streak-and-best = { NUMBER($streak, useGrouping: 0) } (record { NUMBER($best, useGrouping: 0) })
stats-more-groups = et { NUMBER($count, useGrouping: 0) } de plus
stats-outcome =
    { $outcome ->
        [won] gagnée
        [lost] perdue
       *[unfinished] en cours
    }
match-finished = terminée
column-id = Id
column-started = Début
column-outcome = Issue

not-exported = { $problem } Cet élément n’a pas été exporté.
import-progress =
    { $stage ->
        [checking] Manches vérifiées : { NUMBER($done, useGrouping: 0) } sur { NUMBER($total, useGrouping: 0) }
       *[saving] Manches enregistrées : { NUMBER($done, useGrouping: 0) } sur { NUMBER($total, useGrouping: 0) }
    }
erase-prompt =
    { $rounds ->
        [one] Effacer { NUMBER($rounds, useGrouping: 0) } manche enregistrée ? C’est définitif. Tape oui pour effacer :{" "}
       *[other] Effacer { NUMBER($rounds, useGrouping: 0) } manches enregistrées ? C’est définitif. Tape oui pour effacer :{" "}
    }
erase-matches-prompt = Effacer tes manches ({ $rounds }) et parties ({ $matches }) enregistrées ? C’est définitif. Tape oui pour effacer :{" "}
erase-declined = Rien n’a été effacé.
erased =
    { $rounds ->
        [one] { NUMBER($rounds, useGrouping: 0) } manche effacée.
       *[other] { NUMBER($rounds, useGrouping: 0) } manches effacées.
    }
erased-matches = Tes manches ({ $rounds }) et parties ({ $matches }) enregistrées sont effacées.
