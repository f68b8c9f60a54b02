rule-picture-clues-hint = L’image du mot est visible dès le début. Les mots intégrés sans image sont écartés.
rule-evil-hint = Il change sans cesse de mot, mais ne contredit jamais ce qu’il a montré.
rule-accents-hint = Chaque lettre accentuée a sa touche.
rule-articles-hint = Un article comme « der » ou « la » est visible dès le début.
rule-spell-hint = Les lettres se donnent dans l’ordre, et chaque mauvaise lettre compte comme une erreur.
rule-say-hint = Une voix de l’appareil dit le mot.
rule-look-hint = Le mot reste affiché jusqu’à ce que le joueur le cache.
rule-no-reading-hint = Dans un navigateur : de grandes touches en minuscules et des boutons à symboles.
rule-value =
    { $value ->
        [auto] selon la longueur
        [easy] facile
        [normal] normal
        [hard] difficile
        [first] la première
        [ends] première et dernière
        [vowels] les voyelles
        [gallows] potence
        [stick] bonhomme
        [stand] socle
        [snowman] bonhomme de neige
        [flower] fleur
        [none] aucun
       *[other] { $value }
    }
rule-time-unset = sans limite
rule-picture-unset = Le sien
rule-show-unset = aucune
