command-pack = Scrive l’app web in un solo file .html che non richiede la rete. Con --words o --code il file gioca solo quello, e uno .zip contiene lo stesso per una piattaforma didattica, come SCORM 1.2.
pack-bad-ending = { $path } deve finire in .html, o in .zip per una piattaforma didattica.
pack-needs-list = --{ $name } richiede --words FILE.
pack-needs-activity = Uno .zip contiene un’attività, quindi richiede --words FILE o --code CODE.
pack-wrote-page = Ho scritto { $path }. Si apre in un browser, senza rete.
pack-wrote-package = Ho scritto { $path }. Aggiungilo a una piattaforma didattica come pacchetto SCORM.
