live-join-about = Tape le code que montre l’hôte.
live-code = Code du salon
live-code-empty = Donne le code du salon.
live-name = Ton nom
live-join-confirm = Rejoindre
live-connecting = Connexion…
live-who-plays = Qui joue ?
live-not-me = Je ne suis pas { $name }
live-return-player = Revenir au salon { $code } en tant que { $name }
live-return-host = Revenir au salon { $code } en tant qu’hôte
live-join-another = Rejoindre un autre salon
live-needs-server = Les salons ont besoin d’un serveur, et ce site n’en a pas. Demande le lien du salon à l’hôte, ou lance un serveur avec la commande « hangman serve ».
live-seat-not-kept = Ce navigateur ne peut pas garder ta place : ne recharge pas cette page et ne la ferme pas.

live-host = Créer un salon
live-host-about = Une classe ou des amis jouent en direct, chacun sur son appareil.
live-mode = Jeu
live-mode-name =
    { $mode ->
        [together] Ensemble
        [duel] Duel
       *[race] Course
    }
live-one-each = Un chacun
live-host-plays = Je joue aussi
live-host-key = Clé d’hôte
live-open = Ouvrir le salon

live-go-to = Ouvre cette adresse, choisis « Rejoindre un salon » et tape le code.
live-join-short = Rejoins-nous sur { $address } avec le code { $code }
live-only-here = Cette adresse ne marche que sur cet ordinateur, pas sur les téléphones. Lance le serveur avec --host 0.0.0.0 et ouvre l’adresse qu’il affiche.
live-players = Joueurs
live-player-count =
    { $count ->
        [0] Personne n’est encore là.
        [one] { $count } joueur est là.
       *[other] { $count } joueurs sont là.
    }
live-finished-count = Terminé : { $count } sur { $total }
live-tools = Commandes de l’hôte
live-start = Lancer le jeu
live-skip = Passer le mot
live-skip-turn = Passer ce tour
live-pause = Pause
live-resume = Reprendre
live-see-name = Afficher le nom
live-see-link = Afficher son code QR
live-renew = Valider
live-lock = Verrouiller
live-unlock = Déverrouiller
live-remove-who = Joueur
live-remove-confirm = Retirer
live-end-warning = Tout le monde verra le classement final. Le salon reste ouvert.
live-close = Fermer le salon
live-close-question = Fermer le salon ?
live-close-warning = Tout le monde quittera le salon.
live-close-confirm = Fermer

live-watching = Tu n’as pas de plateau pour ce mot : tu regardes.
live-set-confirm = Choisir ce mot
live-own-place = Ton rang : { $rank }. Tes points : { $score }.
live-podium = Podium
live-podium-place = Rang { $rank }
live-podium-shared = { $names } et d’autres
