cue-may-be-unheard = Les élèves dont l’appareil n’a pas de voix pour cette langue n’entendent pas les mots.
cue-host-speaks = Seul cet appareil dit les mots. S’il n’a pas de voix pour cette langue, les élèves ne les entendent pas.
cue-unspoken = Les élèves n’entendent pas les mots.
cue-words-shown = Ils voient d’abord chaque mot, et le cachent avant de l’écrire.
cue-clues = Ils ont l’indice ou l’image de chaque mot.
cue-clues-or-words = Ils ont l’indice ou l’image du mot. S’il n’a ni l’un ni l’autre, ils voient d’abord le mot, puis le cachent.
