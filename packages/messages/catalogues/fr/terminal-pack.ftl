command-pack = Écrire l’application web dans un seul fichier .html, qui se passe de réseau. Avec --words ou --code, le fichier ne joue que cela, et un .zip contient la même chose pour une plateforme d’apprentissage, en SCORM 1.2.
pack-bad-ending = { $path } doit se terminer par .html, ou par .zip pour une plateforme d’apprentissage.
pack-needs-list = --{ $name } a besoin de --words FILE.
pack-needs-activity = Un .zip contient une activité : il lui faut --words FILE ou --code CODE.
pack-wrote-page = { $path } est écrit. Il s’ouvre dans un navigateur, sans réseau.
pack-wrote-package = { $path } est écrit. Ajoute-le à une plateforme d’apprentissage comme paquetage SCORM.
