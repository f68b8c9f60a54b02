embed-offer = Insertar en una página web
embed-about = Pega este HTML en un blog, en la página de la clase o en un curso. Se juega allí mismo.
embed-code = HTML para insertar
embed-copy = Copiar HTML
