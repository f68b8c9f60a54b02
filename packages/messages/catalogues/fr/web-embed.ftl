embed-offer = Intégrer à une page web
embed-about = Colle ce HTML dans un blog, une page de classe ou un cours. Le jeu s’y joue directement.
embed-code = HTML à intégrer
embed-copy = Copier le HTML
