who-heading = Qui joue ?
who-go-on = Continuer en tant que { $name } ({ $played } sur { $total })
who-else = Tu n’es pas { $name } ?
who-needs-link = Ce n’est pas toi ? Ouvre le lien du devoir pour avoir ton propre essai.
end-missed = Mots à revoir
hand-in-whose = Résultat : { $name }
hand-in-rename = Corriger mon nom
hand-in-earlier = Mon résultat précédent
hand-in-outstanding = Ton résultat précédent est encore à rendre
hand-in-show = Montre ceci à ton professeur, ou partage-le.
hand-in-other = Rendre autrement
hand-in-leads =
    { $way ->
        [box] Il part dans le casier de ton professeur sur { $name }.
        [form] Cela ouvre un formulaire sur { $name }, déjà rempli avec ton résultat. Envoie-le pour finir.
       *[mail] Cela ouvre un e-mail pour { $name }, avec ton résultat. Envoie-le pour finir.
    }
hand-in-delivery =
    { $delivery ->
        [sending] Envoi…
        [arrived] Rendu. Ton résultat est arrivé.
        [waiting] Ton résultat n’est pas encore arrivé. Il est gardé ici, et partira quand ce jeu sera ouvert et pourra joindre le casier.
        [unkept] Ton résultat n’est pas encore arrivé. Garde cette page ouverte : il partira dès que le casier sera joignable.
       *[refused] Ton résultat n’est pas arrivé, car le casier est fermé ou plein. Préviens ton professeur.
    }
hand-in-bad-link = Ce lien est coupé ou abîmé. Copie-le en entier.
homework-handing-in = Remise
homework-way =
    { $way ->
        [box] Les résultats vont dans le casier de ce devoir sur { $name }, et ton bilan de classe les relève.
        [form] « Rendre » ouvre ton formulaire sur { $name }. Dépose son tableur sur le bilan de classe.
        [mail] « Rendre » ouvre un e-mail pour { $name }. Dépose ou colle les e-mails dans le bilan de classe.
       *[none] Chaque élève reçoit un code QR à te montrer et peut partager son résultat.
    }
homework-own-way = Utiliser un formulaire ou une adresse e-mail
homework-address = Lien du formulaire ou adresse e-mail
homework-address-hint = Dans Google ou Microsoft Forms, crée un lien prérempli avec le mot RESULT comme réponse.
box-open = Ouvrir le casier
box-needs-key = Ce serveur ne donne un casier à un devoir qu’avec sa clé d’hôte.
box-unopened = Le serveur n’a pas pu ouvrir de casier pour ce devoir. Les élèves ne peuvent pas encore y rendre leur résultat.
box-uncollected = Les résultats en attente sur { $name } n’ont pas pu être relevés. Cette page réessaie.
hand-in-bad-address = « { $address } » n’est ni un lien qui commence par https://, ni une adresse e-mail.
hand-in-no-place = « { $address } » n’a pas de place pour le résultat. Mets le mot RESULT à l’endroit voulu.
hand-in-too-long = L’adresse de remise est trop longue. Nombre maximal de caractères : { $max }.
bad-site = Le site « { $site } » n’est pas une adresse web comme https://example.org/hangman/.
