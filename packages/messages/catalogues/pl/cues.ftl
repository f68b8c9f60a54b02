cue-may-be-unheard = Uczniowie, których urządzenie nie ma głosu w tym języku, nie usłyszą słów.
cue-host-speaks = Słowa wypowiada tylko to urządzenie. Jeśli nie ma głosu w tym języku, uczniowie ich nie usłyszą.
cue-unspoken = Uczniowie nie usłyszą słów.
cue-words-shown = Najpierw zobaczą każde słowo i zakryją je przed napisaniem.
cue-clues = Do każdego słowa dostaną podpowiedź lub obrazek.
cue-clues-or-words = Dostaną podpowiedź lub obrazek. Jeśli słowo ich nie ma, najpierw je zobaczą, a potem zakryją.
