-save-list-as = Enregistre la liste en texte, CSV ou xlsx.
list-is-pdf = Le fichier est un PDF. { -save-list-as }
list-is-rtf = Le fichier est du texte enrichi (RTF). { -save-list-as }
list-is-old-office = C’est un fichier Office binaire illisible : un ancien document Word, ou un document à mot de passe. { -save-list-as }
list-is-web-page = Le fichier est une page web. { -save-list-as }
list-is-binary = Le fichier est binaire, ou son encodage n’est pas reconnu. { -save-list-as }
list-holds-nul = Le fichier est binaire ou abîmé : il contient un octet NUL. { -save-list-as }
list-file-empty = Le fichier est vide.
list-json-damaged = Le fichier est du JSON abîmé ou tronqué.
list-too-large = Le fichier dépasse { $megabytes } Mo.
list-too-large-unpacked = Le fichier dépasse { $megabytes } Mo une fois décompressé.
list-zip-damaged = Le fichier est un zip, un classeur ou un document abîmé ou tronqué.
list-is-other-xml = Le fichier est du XML, mais pas du KVTML. { -save-list-as }
list-xml-too-deep = Le XML est abîmé ou tronqué à la ligne { $line } : imbrication trop profonde.
list-xml-damaged = Le XML est abîmé ou tronqué à la ligne { $line } : { $cause }.
list-too-many-cells = La liste a plus de { NUMBER($max, useGrouping: 0) } lignes ou cellules.
list-no-such-sheet = Il n’y a pas de feuille « { $name } » avec du contenu. Feuilles : { $sheets }.
list-unknown-encoding = « { $name } » n’est pas un encodage lisible. Essaie utf-8, utf-16le ou windows-1252.
list-is-other-archive = Le fichier est un document binaire ou une archive autre que xlsx, ods ou docx. { -save-list-as }
list-workbook-empty = Le classeur est vide.
list-without-sheets = Le fichier n’est pas un classeur : il n’a pas de feuilles à choisir.

skipped-because =
    { $why ->
        [too-many] sont trop nombreuses pour être listées
        [heading] est un titre
        [comment] est un commentaire
        [word-count] est le nombre de mots
        [forbidden] est interdit par le fichier d’affixes du dictionnaire
        [left-out] a été écarté
        [duplicate] est un doublon
        [possessive] est le possessif d’une autre entrée
        [lost-character] a un caractère perdu à l’enregistrement
        [clue-without-word] est un indice sans mot
        [row-without-word] est dans une ligne sans mot
        [extra-column] est dans une colonne en trop
        [hidden] est dans une ligne masquée
        [unused-column] est dans une colonne non utilisée
        [shortened] a été raccourci
        [left-over] accompagne une entrée ignorée
        [other-sheet] est une autre feuille, et une seule est lue
        [too-long]
            { $max ->
                [one] dépasse { $max } caractère
               *[other] dépasse { $max } caractères
            }
        [wide] est dans une écriture large, sans petit alphabet où choisir
       *[no-letter] n’a aucune lettre
    }
skipped-more = { NUMBER($count, useGrouping: 0) } de plus
list-unusable = La liste n’a aucune entrée utilisable.
list-unusable-because =
    { $why ->
        [heading] La liste n’a aucune entrée utilisable : « { $text } » est un titre.
        [comment] La liste n’a aucune entrée utilisable : « { $text } » est un commentaire.
        [word-count] La liste n’a aucune entrée utilisable : « { $text } » est le nombre de mots.
        [forbidden] La liste n’a aucune entrée utilisable : « { $text } » est interdit par le fichier d’affixes du dictionnaire.
        [left-out] La liste n’a aucune entrée utilisable : « { $text } » a été écarté.
        [possessive] La liste n’a aucune entrée utilisable : « { $text } » est le possessif d’une autre entrée.
        [lost-character] La liste n’a aucune entrée utilisable : « { $text } » a un caractère perdu à l’enregistrement.
        [clue-without-word] La liste n’a aucune entrée utilisable : « { $text } » est un indice sans mot.
        [row-without-word] La liste n’a aucune entrée utilisable : « { $text } » est dans une ligne sans mot.
        [extra-column] La liste n’a aucune entrée utilisable : « { $text } » est dans une colonne en trop.
        [hidden] La liste n’a aucune entrée utilisable : « { $text } » est dans une ligne masquée.
        [unused-column] La liste n’a aucune entrée utilisable : « { $text } » est dans une colonne non utilisée.
        [other-sheet] La liste n’a aucune entrée utilisable : « { $text } » est une autre feuille, et une seule est lue.
        [too-long]
            { $max ->
                [one] La liste n’a aucune entrée utilisable : « { $text } » dépasse { $max } caractère.
               *[other] La liste n’a aucune entrée utilisable : « { $text } » dépasse { $max } caractères.
            }
        [wide] La liste n’a aucune entrée utilisable : « { $text } » est dans une écriture large, sans petit alphabet où choisir.
       *[no-letter] La liste n’a aucune entrée utilisable : « { $text } » n’a aucune lettre.
    }

doubt-split = Les lignes comme « { $text } » peuvent se découper de plusieurs façons.
doubt-header = La première ligne, « { $text } », peut être un titre ou un en-tête, ou bien une entrée.
doubt-columns = Dans « { $text } », on ne sait pas bien où sont les mots et où sont les indices.
doubt-pair = « { $text } » peut être deux mots, ou un mot et son indice.
doubt-sheet = La feuille « { $text } » a été lue, mais la liste est peut-être dans une autre.
doubt-signs = « { $text } » contient des parenthèses, des signes ou des nombres qui ne font peut-être pas partie du mot.
doubt-sentence = « { $text } » ressemble plus à une phrase qu’à un mot à deviner.
doubt-scripts = « { $text } » contient des lettres qui ne vont pas ensemble.
doubt-unlike = « { $text } » ne ressemble pas au reste, et n’est peut-être pas une entrée.
doubt-skipped = « { $text } » a été ignoré, mais fait peut-être partie de la liste.
doubt-encoding = « { $text } » a peut-être de mauvaises lettres, si le fichier est dans l’ancien encodage d’une autre langue.
doubt-with-options = { $cause } La liste a été lue comme avec { $taken }. L’autre façon est { $other }.
doubt-with-third = { $cause } Une troisième est { $other }.
way-name =
    { $way ->
        [keep] Tel que c’est écrit
        [trim] Le mot seul
        [split] Chaque partie est un mot
        [skip] Sans ce qui semble étrange
        [words] Chaque colonne contient des mots
        [columns] Une colonne contient les mots
        [header] La première ligne est un titre
        [entry] La première ligne est une entrée
        [divided] Découpé par : { $name }
        [sheet] Feuille : { $name }
       *[encoding] Encodage : { $name }
    }

command-lists = Afficher les listes que tu as gardées, ou en supprimer une.
option-columns = Le contenu de chaque colonne de la liste : word, clue, category ou skip. Si plusieurs sont word, leurs en-têtes sont des catégories.
option-header = Si la première ligne de la liste nomme ses colonnes.
option-split = Ce qui découpe une ligne de la liste. Avec lines, l’indice est sur la ligne qui suit son mot.
option-sheet = La feuille du classeur à lire.
option-encoding = L’encodage de la liste, comme windows-1250.
option-odd = Que faire des entrées étranges : les garder (keep), les réduire au mot (trim), les découper en mots (split) ou les ignorer (skip).
option-keep = Garder la liste sous ce nom, avec sa langue et ses règles d’orthographe.
option-remove = Supprimer la liste gardée sous ce nom.
wrong-option-columns = --{ $name } prend word, clue, category ou skip pour chaque colonne, séparés par des virgules et avec au moins un word, et non « { $given } ».
needs-list = --{ $name } dit comment lire une liste : il faut donc --words FILE.

key-accept-reading = Utiliser
key-other-reading = Autrement
preview-word = Mot
preview-clue = Indice
preview-category = Catégorie

list-nameless = Donne un nom à la liste.
list-name-taken = Tu as déjà une liste nommée « { $title } ».
list-kept = Gardée sous le nom « { $title } », dans la langue { $lang }. Donne ce nom à --words, ou choisis-la dans les options.
no-kept-list = Tu n’as pas de liste nommée « { $title } ». « hangman lists » affiche celles que tu as.
no-kept-lists = Tu n’as gardé aucune liste. Gardes-en une avec « hangman words FILE --keep NAME ».
kept-list-removed = Liste « { $title } » supprimée.
kept-list-damaged = La liste dans { $path } est abîmée.
kept-list-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } mot
       *[other] { NUMBER($count, useGrouping: 0) } mots
    }
form-list-file = Un fichier…
form-keep-list = Garder la liste
keep-question = Tape un nom pour la liste. Enter seul la nomme « { $title } ».
keep-prompt = Nom :{" "}
erase-keeps-lists =
    { $count ->
        [one] Ta liste gardée reste. « hangman lists --remove NAME » la supprime.
       *[other] Tes { $count } listes gardées restent. « hangman lists --remove NAME » en supprime une.
    }

exported-lists =
    { $lists ->
        [one] { $lists } liste de mots exportée.
       *[other] { $lists } listes de mots exportées.
    }
exported-settings = Tes réglages sont aussi dans le fichier.
imported-lists =
    { $lists ->
        [one] { $lists } liste de mots ajoutée.
       *[other] { $lists } listes de mots ajoutées.
    }
imported-settings =
    { $settings ->
        [one] { $settings } réglage repris.
       *[other] { $settings } réglages repris.
    }
import-kept-settings = Réglages non repris, car tu as choisi les tiens : { $keptSettings }.
export-list-damaged = Le fichier est tronqué ou abîmé à la liste de mots { $number }.

doubt-answer-first = Choisis comment lire la liste avant de l’enregistrer.
preview-change = Mode de lecture
preview-sheet = Feuille
preview-odd = Entrées étranges
preview-encoding = Encodage
preview-split = Une ligne est découpée par
preview-split-name =
    { $split ->
        [tab] Des tabulations
        [comma] Des virgules
        [semicolon] Des points-virgules
        [pipe] Des barres verticales
        [dash] Un tiret, deux-points ou signe égal
        [spaces] Des espaces
        [first] L’espace après le premier mot
        [brackets] Des parenthèses
        [lines] Rien : l’indice est à la ligne suivante
       *[none] Rien
    }
preview-header = La première ligne nomme les colonnes
preview-rows = Lignes de la liste
preview-use = Garder
preview-use-row = Garder { $text }
preview-column = Colonne { $number }
preview-role =
    { $role ->
        [word] Mot
        [clue] Indice
        [category] Catégorie
       *[skip] Ignorer
    }

page-edit-list = Modifier une liste
lists-edit = Modifier
lists-edit-named = Modifier { $title }
list-download = Télécharger la liste
link-list-kept = Elle est dans tes listes de mots sous le nom « { $title } ».
edit-entries = Entrées
edit-word = Mot { $number }
edit-clue = Indice { $number }
edit-category = Catégorie { $number }
edit-remove = Retirer { $word }
edit-find = Chercher un mot
edit-show-more = Voir plus
edit-more = D’autres mots, un par ligne
edit-add = Les ajouter
edit-undo = Annuler mes changements
edit-copy = Enregistrer une copie
edit-save = Enregistrer
edit-unsaved = Tes changements ne sont pas encore enregistrés.
edit-copied = Copie enregistrée sous le nom « { $title } ». Cette liste n’a pas changé.
edit-word-missing = La ligne { $number } a un indice, mais pas de mot. Il faut saisir le mot ou retirer la ligne.
edit-row-fault = Ligne { $number } : { $cause }
edit-merged = La liste a aussi été modifiée dans un autre onglet. Les deux séries de modifications ont été réunies.
edit-repeated = « { $word } » est deux fois dans la liste.
edit-look-first = Regarde les nouveaux mots avant d’enregistrer. Les mots ignorés sont encore dans le champ.

send-local = Ce lien ne marche que sur cet ordinateur
send-local-about = Le jeu tourne à l’adresse propre de cet ordinateur, que personne d’autre ne peut ouvrir. Envoie plutôt le code : il se joue dans toute copie du Pendu, sous Défi.
send-long = Ce lien a { NUMBER($count, useGrouping: 0) } caractères, trop pour certaines messageries. Envoie-le par e-mail ou comme fichier.
send-list-file = Ou envoie la liste comme fichier, sans les règles. Elle s’ouvre dans le Pendu et dans tout tableur.
send-copy-code = Copier le code
