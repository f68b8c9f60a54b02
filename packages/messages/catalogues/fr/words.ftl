no-bank = Il n’y a pas de mots intégrés pour « { $tag } ». Utilise ta liste, ou une langue parmi : { $known }.
no-daily = Il n’y a pas de mot du jour pour « { $tag } ». Choisis parmi : { $known }.
not-a-length = « { $text } » n’est pas une longueur. Donne un nombre de 1 à { $max }, ou une plage comme 4-8.
not-a-date = « { $text } » n’est pas une date. Donnes-en une vraie, écrite YYYY-MM-DD.
no-word-to-deal = Il n’y a aucun mot à tirer.
no-word-in-list = La liste est vide.
no-categories = La catégorie « { $category } » n’existe pas. Cette liste n’a pas de catégories.
no-pictured-word = Aucun mot illustré ne correspond à ce choix. Il y a des images pour les mots faciles de ces catégories : { $named }.
no-such-category =
    { $more ->
        [0] La catégorie « { $category } » n’existe pas. Catégories : { $named }.
        [one] La catégorie « { $category } » n’existe pas. Catégories : { $named } et { NUMBER($more, useGrouping: 0) } autre.
       *[other] La catégorie « { $category } » n’existe pas. Catégories : { $named } et { NUMBER($more, useGrouping: 0) } autres.
    }
no-word-of-length =
    { $level ->
        [easy]
            { $max ->
                [one] Il n’y a aucun mot facile de { $span } lettre. Longueurs : { $lengths }.
               *[other] Il n’y a aucun mot facile de { $span } lettres. Longueurs : { $lengths }.
            }
        [normal]
            { $max ->
                [one] Il n’y a aucun mot normal de { $span } lettre. Longueurs : { $lengths }.
               *[other] Il n’y a aucun mot normal de { $span } lettres. Longueurs : { $lengths }.
            }
        [hard]
            { $max ->
                [one] Il n’y a aucun mot difficile de { $span } lettre. Longueurs : { $lengths }.
               *[other] Il n’y a aucun mot difficile de { $span } lettres. Longueurs : { $lengths }.
            }
       *[any]
            { $max ->
                [one] Il n’y a aucun mot de { $span } lettre. Longueurs : { $lengths }.
               *[other] Il n’y a aucun mot de { $span } lettres. Longueurs : { $lengths }.
            }
    }
no-word-of-length-in-category =
    { $level ->
        [easy]
            { $max ->
                [one] Il n’y a aucun mot facile de { $span } lettre dans « { $category } ». Longueurs : { $lengths }.
               *[other] Il n’y a aucun mot facile de { $span } lettres dans « { $category } ». Longueurs : { $lengths }.
            }
        [normal]
            { $max ->
                [one] Il n’y a aucun mot normal de { $span } lettre dans « { $category } ». Longueurs : { $lengths }.
               *[other] Il n’y a aucun mot normal de { $span } lettres dans « { $category } ». Longueurs : { $lengths }.
            }
        [hard]
            { $max ->
                [one] Il n’y a aucun mot difficile de { $span } lettre dans « { $category } ». Longueurs : { $lengths }.
               *[other] Il n’y a aucun mot difficile de { $span } lettres dans « { $category } ». Longueurs : { $lengths }.
            }
       *[any]
            { $max ->
                [one] Il n’y a aucun mot de { $span } lettre dans « { $category } ». Longueurs : { $lengths }.
               *[other] Il n’y a aucun mot de { $span } lettres dans « { $category } ». Longueurs : { $lengths }.
            }
    }
no-word-of-level =
    { $level ->
        [easy] Il n’y a aucun mot facile. Niveaux : { $levels }.
        [normal] Il n’y a aucun mot normal. Niveaux : { $levels }.
       *[hard] Il n’y a aucun mot difficile. Niveaux : { $levels }.
    }
no-word-of-level-in-category =
    { $level ->
        [easy] Il n’y a aucun mot facile dans « { $category } ». Niveaux : { $levels }.
        [normal] Il n’y a aucun mot normal dans « { $category } ». Niveaux : { $levels }.
       *[hard] Il n’y a aucun mot difficile dans « { $category } ». Niveaux : { $levels }.
    }
level-on-offer =
    { $level ->
        [easy] facile
        [normal] normal
       *[hard] difficile
    }

every-letter-tried = Toutes les lettres ont été essayées.
