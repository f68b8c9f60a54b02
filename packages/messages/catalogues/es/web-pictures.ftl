pictures-suggest = Sugerir imágenes
pictures-none = No hay más imágenes que sugerir. Puedes escribir cualquier emoji al principio de una pista.
pictures-choose = Desmarca las imágenes que no encajen.
pictures-accept = Añadir las imágenes
pictures-cancel = No añadir ninguna
