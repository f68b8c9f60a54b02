room-title = Salon { $code }
rule-advance = Secondes avant le mot suivant
rule-advance-unset = à la main
room-mode =
    { $mode ->
        [together] Ensemble : un seul plateau, et on joue à tour de rôle.
        [duel] Duel : à tour de rôle, on choisit le mot pour les autres.
       *[race] Course : chacun a son plateau, avec le même mot.
    }
room-welcome = Te voilà dans le salon, { $name }. L’hôte va lancer le jeu.
room-players =
    { $count ->
        [0] Personne n’est encore là.
        [one] { $count } joueur : { $names }
       *[other] { $count } joueurs : { $names }
    }
room-is-locked = Le salon est verrouillé.
room-is-open = Le salon est ouvert.
room-your-turn = À toi de jouer.
room-set-word = Choisis un mot pour les autres.
room-is-setting = { $name } choisit un mot.
room-others-guess = Les autres cherchent ton mot.
room-watching = { $name } devine ton mot.
room-wait-for-others = Le mot s’affichera quand tout le monde aura fini.
room-wait-for-host = L’hôte va lancer le mot suivant.
room-next-soon = Le mot suivant arrive tout seul après { $seconds } s.
room-word-was = Le mot était « { $word } ».
room-finished = La partie est terminée.
room-paused = L’hôte a mis le jeu en pause.
room-unattended = Le jeu est en pause jusqu’au retour de l’hôte.
room-goes-on = Le jeu reprend.
room-awaited = On attend : { $names }
room-late = arrivée tardive
room-choose = Autres mots ou règles
room-list-cut = La liste compte { $count } entrées. Un salon en prend { $max }, au hasard.
room-move = Animer depuis un autre appareil
room-move-how = Quiconque ouvre ce lien devient l’hôte, il ne faut donc pas le projeter.
room-asked = La demande d’entrée a été envoyée à l’hôte. Un instant.
room-ask =
    { $about ->
        [seat] { $name } demande à reprendre sa place.
        [removed] { $name } demande à revenir après son exclusion.
       *[name] { $name } demande à entrer.
    }
room-ask-hidden = Quelqu’un demande à entrer.
room-admit = Admettre
room-refuse = Refuser
room-connection-lost = Connexion perdue. Nouvel essai…
room-connection-back = La connexion est rétablie.
room-progress =
    { $state ->
        [won] trouvé
        [lost] a fini
        [away] hors ligne
       *[unfinished] trouvées : { $found }, erreurs : { $misses }
    }
column-rank = Rang

room-code-line = Code du salon : { $code }
room-join-at = Pour rejoindre : { $link }
room-returned = Te revoilà dans ton salon.
room-host-words = Tape start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock ou end.
room-host-next = Tape next pour le mot suivant, ou end.
room-host-again = Tape again pour rejouer, ou end pour fermer le salon.
room-ask-how = Réponse : admit { $name } ou refuse { $name }.
room-host-other = Pour un autre jeu avec les mêmes places : words FICHIER, ou host et ses options.
room-words-kept = La partie continue avec ses mots de départ. À sa fin, la liste pourra être choisie de nouveau.
room-word-prompt = Mot (masqué) :{" "}
room-remove-title = Retirer un joueur
room-end-title = Terminer la partie ?
room-end-no = Continuer
room-end-yes = Terminer la partie
key-room-remove = retirer
key-room-lock = verrouiller
key-room-unlock = rouvrir
key-room-skip = passer le mot
key-room-pass = passer le tour
key-room-pause = pause
key-room-answer = répondre
key-room-choose = autres mots
key-room-move = autre appareil
key-room-host = hôte
key-room-close = fermer le salon
key-room-leave = quitter
room-how-to-return = La même commande te ramène à ta place dans le salon { $code }.
room-seat-not-kept = Ta place n’a pas pu être enregistrée : si tu pars, tu ne la retrouveras pas.
room-right-to-left = Ce mot s’écrit de droite à gauche. Ajoute --plain à la même commande pour le jouer.
room-needs-option = { $command } demande --{ $name }. Voir hangman { $command } --help.
room-needs-server = { $command } demande --server, avec l’adresse qu’affiche « hangman serve ».
room-wrong-server = Le serveur doit être une adresse web comme http://localhost:4265, et non « { $given } ».
serve-address-refused = L’adresse « { $given } » n’appartient pas à cet ordinateur. Choisis-en une autre avec --host.
serve-redis-unreachable = Redis est injoignable à l’adresse donnée avec --redis.
serve-redis-cluster = Redis Cluster n’est pas pris en charge. Donnez à --redis un Redis unique.
serve-redis-refused = Redis refuse ce dont le serveur a besoin : { $cause }
serve-folder-taken = Un autre serveur utilise ce dossier. Arrêtez-le, ou donnez à celui-ci son propre HANGMAN_HOME.
serve-cannot-save = Rien ne peut être enregistré, les essais sont donc refusés : { $cause }
serve-saves-again = L’enregistrement fonctionne de nouveau.
serve-redis-wrong = --redis doit être une adresse comme redis://localhost:6379.
serve-only-here = Seul cet ordinateur y a accès. Pour les téléphones, ajoute --host 0.0.0.0.
serve-for-phones = Les téléphones du même réseau peuvent ouvrir :
serve-how-to-host = Pour créer un salon, ouvre l’adresse dans un navigateur, ou donne-la à hangman host --server.

room-host-stays = L’hôte ne peut pas être retiré.
room-too-empty =
    { $needed ->
        [one] Il faut { $needed } joueur. Attends que quelqu’un arrive.
       *[other] Il faut { $needed } joueurs. Attends que quelqu’un arrive.
    }
room-name-empty = Donne un nom.
room-name-taken = Le nom « { $name } » est déjà pris. Choisis-en un autre.
room-unfit-text = Cela ne peut pas être montré en classe.
room-locked = L’hôte a verrouillé ce salon.
room-full =
    { $max ->
        [one] Le salon est plein. Il accueille { $max } joueur.
       *[other] Le salon est plein. Il accueille { $max } joueurs.
    }
room-unknown = Aucun salon n’a le code « { $code } ». Vérifie-le avec l’hôte.
room-no-seat = Tu n’as pas de place dans le salon { $code }. Rejoins-le avec un nom.
room-no-such-name = Personne ici ne s’appelle « { $name } ».
room-end-first = Termine d’abord cette partie.
room-no-such-ask = Personne du nom de « { $name } » ne demande de place.
room-not-admitted = L’hôte n’a pas accepté la demande.
room-not-your-turn = Ce n’est pas ton tour. C’est à { $name }.
room-no-board = Tu n’as pas de mot à deviner pour l’instant.
room-no-giving-up = Le plateau est à tout le monde : une seule personne ne peut pas abandonner.
room-too-late = Ce mot est terminé : ta proposition n’a pas compté.
room-host-only = Seul l’hôte peut faire cela.
room-no-evil = Dans un salon, on ne peut pas jouer contre l’hôte diabolique.
room-list-too-big = La liste est trop grosse pour un salon. La limite est de { $max } ko.
room-needs-key = Ce serveur n’ouvre de salons qu’avec sa clé d’hôte.
room-too-fast = Trop vite ! Attends un instant.
room-too-many-tries = Il y a eu trop d’essais depuis ton réseau. Attends une minute.
room-server-full = Le serveur ne peut pas accueillir plus de salons. Réessaie plus tard.
room-bad-message = Le serveur n’a pas compris le message.
room-other-version = Le serveur utilise une autre version du Pendu. Recharge la page ou mets le jeu à jour.

room-unreachable = Le serveur est injoignable. Vérifie son adresse et ta connexion.
room-not-sent = Pas de connexion : rien n’a été envoyé.
room-no-answer = Le serveur n’a pas répondu. Le plateau montrera si cela a compté.
room-not-saved = Le serveur ne peut pas enregistrer pour l’instant. Réessaie bientôt.
room-damaged = Le journal du salon est abîmé : le salon ne peut pas continuer.
room-worn-out = Le salon a atteint son maximum de coups. Ouvres-en un nouveau.
room-gone = Le salon n’existe plus.
room-expired = Le salon a été fermé, car il ne s’y passait rien.
room-closed = L’hôte a fermé le salon.
room-removed = L’hôte t’a fait sortir du salon.
room-seat-moved = L’hôte a donné cette place à un autre appareil.
room-report-not-kept = Le bilan n’a pas pu être enregistré sur cet appareil.
room-report-only = { $id } a été joué dans un salon, et seul son bilan est enregistré.
room-seat-elsewhere = Ta place est ouverte à trop d’autres endroits.
