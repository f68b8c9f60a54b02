pictures-suggest = Proposer des images
pictures-none = Il n’y a pas d’autre image à proposer. Un indice peut commencer par n’importe quel emoji.
pictures-choose = Seules les images cochées seront ajoutées.
pictures-accept = Ajouter les images
pictures-cancel = Ne rien ajouter
