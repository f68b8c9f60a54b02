cue-may-be-unheard = Os alunos cujo aparelho não tem voz para este idioma não ouvem as palavras.
cue-host-speaks = Só este aparelho diz as palavras. Se ele não tiver voz para este idioma, os alunos não as ouvem.
cue-unspoken = Os alunos não ouvem as palavras.
cue-words-shown = Eles veem primeiro cada palavra e a cobrem antes de escrevê-la.
cue-clues = Eles recebem a dica ou a imagem de cada palavra.
cue-clues-or-words = Eles recebem a dica ou a imagem da palavra. Se ela não tiver nenhuma, veem primeiro a palavra e a cobrem.
