embed-offer = Incorporar em uma página da web
embed-about = Cole este HTML em um blog, na página da turma ou em um curso. O jogo funciona ali mesmo.
embed-code = HTML para incorporar
embed-copy = Copiar HTML
