welcome = Bienvenue au jeu du Pendu !
choose = Choisis une option :
how-to-play = Comment jouer
start-game = Jouer
exit = Quitter
you-win = Gagné !
you-lose = Perdu !
not-this-time = Pas cette fois.
correct-word = Le bon mot était : { $word }
bye = Au revoir !
rules-goal =
    Le but du jeu est de deviner un mot en proposant des lettres. Le mot à
    deviner est représenté par une rangée de tirets, un pour chaque lettre.
rules-play =
    Propose des lettres qui sont dans le mot. Chaque bonne lettre s’inscrit à
    toutes ses places. Si la lettre n’est pas dans le mot, un morceau du bonhomme
    pendu est dessiné. Tu dois trouver toutes les lettres du mot avant que le
    pendu soit complet !
rules-play-gently = Propose une lettre. Si elle est dans le mot, elle s’inscrit à toutes ses places. Sinon, elle coûte une chance. Trouve le mot entier avant d’épuiser tes chances !

chances-left =
    { $count ->
        [one] Il reste { $count } chance
       *[other] Il reste { $count } chances
    }
letter-found =
    { $count ->
        [1] Oui, « { $letter } » apparaît une fois.
       *[other] Oui, « { $letter } » apparaît { $count } fois.
    }
letter-missed = Non, il n’y a pas de « { $letter } ».
letter-is-next = Oui, « { $letter } ».
letter-not-next = Non, « { $letter } » n’est pas la lettre suivante.
next-letter-given = La lettre suivante est « { $letter } ».
word-covered = Le mot est caché.
spell-in-order = Écris le mot, lettre par lettre.
cover-first = Regarde le mot, puis cache-le.
no-voice = Cet appareil n’a pas de voix pour dire le mot.
answer-right = C’est ça !
answer-wrong = Non, ce n’est pas « { $answer } ».
quoted-answer = « { $answer } »
clue-given = Indice : { $clue }
advice-given = Essaie « { $letter } » : { $chance } de chances d’être dans le mot.
advice-against-evil = Essaie « { $letter } ». C’est ton meilleur choix, mais l’hôte peut l’esquiver.
percent = { $percent } %
gave-up = Tu as abandonné.
give-up-warning-daily = Tu verras le mot du jour, et il comptera comme perdu. Il n’y a pas de second essai.
give-up-question = Abandonner ce mot ?
time-up = Le temps est écoulé.
caption-daily = Mot du jour { DATETIME($date, dateStyle: "medium") }
caption-challenge = Défi
caption-practice = Entraînement
caption-evil = Hôte diabolique
duel = Duel

language-of-screens = Langue des écrans
language-of-words = Langue des mots
strict-accents = Accents stricts
give-articles = Articles donnés
rule-word-count = Nombre de mots
rule-misses = Erreurs permises
rule-time = Secondes par mot
rule-picture = Dessin
rule-show-clues = Afficher les indices dès le début
rule-picture-clues = Indices en images
rule-without-advice = Sans conseils
rule-spell = Épeler
rule-say = Dire le mot
rule-look = Regarder d’abord
rule-show = Lettres données
rule-in-order = Dans l’ordre de la liste
rule-no-reading = Sans avoir à lire
unknown-rule = La règle « { $name } » demande une version plus récente du Pendu.
rule-out-of-range = { $rule } : il faut un nombre de { $min } à { $max }, et non { $value }.

no-round = Cette manche est déjà terminée.
no-letter-typed = Tape une lettre.
space-typed = Une espace n’est pas une lettre. Les espaces sont visibles dès le début.
not-a-letter = « { $input } » n’est pas une lettre.
several-letters = « { $input } » fait plus d’une lettre. Pour tenter la réponse entière, commence par =.
foreign-letter = « { $input } » n’est pas dans l’alphabet de cette manche.
repeated-letter = Tu as déjà proposé « { $input } ».
letter-given = La lettre « { $input } » était donnée dès le début.
empty-answer = Tape la réponse entière après =.
long-answer = Cette réponse est trop longue.
repeated-answer = Tu as déjà essayé « { $input } ».
no-clue = Il n’y a plus d’indice.
no-advice = Ce mot se joue sans conseil.
contradiction = L’hôte ne peut pas contredire ce qu’il a montré.
host-silent = L’hôte n’a pas répondu : cet essai ne t’a rien coûté. Vérifie ta connexion et réessaie.
moved-on-elsewhere = Ce jeu a continué dans une autre fenêtre : cet essai ne t’a rien coûté.
not-now = Ce n’est pas possible pour l’instant.

bad-limit = La limite d’erreurs doit aller de { $min } à { $max }, et non { $limit }.
unwinnable = Ce mot est impossible à trouver avec cet alphabet.
word-refused =
    { $why ->
        [too-long]
            { $max ->
                [one] Le mot « { $word } » dépasse { $max } caractère.
               *[other] Le mot « { $word } » dépasse { $max } caractères.
            }
        [wide] Le mot « { $word } » contient des caractères chinois ou des syllabes coréennes, sans petit alphabet où choisir. Le japonais se joue en kana.
       *[no-letter] Le mot « { $word } » n’a aucune lettre.
    }
not-a-number = « { $input } » n’est pas un nombre.
no-such-length = Il n’y a aucun mot de longueur { $length }.
nothing-to-resume = Il n’y a aucune manche à reprendre.
nothing-to-practise = Rien à travailler. Les mots perdus ou trouvés avec de l’aide viendront ici.
nothing-due = Rien à travailler pour l’instant. Le prochain mot revient le { DATETIME($date, dateStyle: "long") }.
just-seen = Tu viens de voir le mot à travailler. Joues-en d’abord un autre.
puzzle-done = Le mot du jour est joué
puzzle-waiting = Le mot du jour t’attend
words-due =
    { $count ->
        [one] { $count } mot à travailler
       *[other] { $count } mots à travailler
    }
unforeseen = { $detail }

share-title = Pendu { $date }
share-title-edition = Pendu { $edition } { $date }
share-won = Gagné : { $misses }/{ $maxMisses } erreurs
share-won-helped = Gagné : { $misses }/{ $maxMisses } erreurs, avec aide
share-lost = Perdu : { $misses }/{ $maxMisses } erreurs
share-lost-helped = Perdu : { $misses }/{ $maxMisses } erreurs, avec aide
share-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours de suite
    }

match = Partie
untitled = Sans titre
bad-deck-size = Une partie a de { $min } à { $max } mots.
no-such-player = Ce joueur n’est pas dans la partie.
no-next-word = Il n’y a plus de mot à jouer.
no-time-limit = Cette partie n’a pas de limite de temps.
no-missed-words = Cette partie n’a aucun mot raté à rejouer.

challenge-empty = Il faut un mot pour un défi.
challenge-too-big =
    { $max ->
        [one] Un défi contient au plus { $max } entrée, et cette liste en a { $count }.
       *[other] Un défi contient au plus { $max } entrées, et cette liste en a { $count }.
    }
challenge-not-one-word = Un défi qui n’est pas une liste contient un seul mot.
challenge-bad-language = « { $tag } » n’est pas un code de langue.
challenge-too-long = Le défi est trop long pour un code. Raccourcis ses indices.
link-without-code = Le lien ne contient aucun défi : il doit finir par #play= et un code.
code-too-long = Le code du défi est trop long.
code-empty = Le code du défi est vide.
code-mistyped = Le code du défi est tronqué ou mal tapé. Recopie-le en entier.
code-newer = Le code du défi vient d’une version plus récente du Pendu. Mets le jeu à jour.
code-unversioned = Le code du défi est abîmé : il n’a pas de version.
code-unpackable = Le code du défi est abîmé : impossible de le décompresser.
code-is-result = C’est un code de résultat, pas un défi. Il s’ouvre dans un bilan.

guessing = L’ordinateur devine
guessing-known =
    { $count ->
        [0] Aucun mot que je connais ne convient, mais je continue.
        [one] { $count } mot possible.
       *[other] { $count } mots possibles.
    }
using-list = Mots de ta liste : { $title }

round-begins = La manche commence.
nothing-to-review = Il n’y a pas encore de manche terminée à revoir.
review-unfinished = La manche { $id } est en cours : on peut la reprendre, mais pas la revoir.
not-a-round = « { $id } » n’est pas une manche. L’historique nomme chaque manche d’une partie.

not-saving = Rien n’est enregistré : { $cause } Tu peux quand même jouer.
log-erased = Ce jeu a été effacé.
write-lost = Ce qui a été écrit a disparu.
no-such-log =
    { $kind ->
        [match] Il n’y a pas de partie enregistrée « { $id } ».
       *[round] Il n’y a pas de manche enregistrée « { $id } ».
    }
log-name =
    { $kind ->
        [match] La partie { $id }
       *[round] La manche { $id }
    }
log-newer = { $log } a été enregistrée par une version plus récente du Pendu.
log-empty = { $log } est abîmée : elle n’a aucun enregistrement entier.
record-malformed = { $log } est abîmée : l’enregistrement { $position } est mal formé.
record-missing = { $log } est abîmée : il manque l’enregistrement { $position }.
record-impossible = { $log } est abîmée : l’enregistrement { $position } est impossible ({ $reason }).

grounds-spelling = Aucun mot de la liste ne convient : ceci repose sur l’orthographe habituelle des mots.
grounds-planned = « { $letter } » ({ $chance }) n’est pas la lettre la plus probable, mais elle fait gagner le plus souvent.
