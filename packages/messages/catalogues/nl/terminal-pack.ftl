command-pack = Schrijf de webapp naar één .html-bestand dat geen netwerk nodig heeft. Met --words of --code speelt het bestand alleen dat, en een .zip bevat hetzelfde voor een leerplatform, als SCORM 1.2.
pack-bad-ending = { $path } moet eindigen op .html, of op .zip voor een leerplatform.
pack-needs-list = --{ $name } heeft --words FILE nodig.
pack-needs-activity = Een .zip bevat één opdracht en heeft dus --words FILE of --code CODE nodig.
pack-wrote-page = { $path } is geschreven. Het opent in een browser, zonder netwerk.
pack-wrote-package = { $path } is geschreven. Voeg het als SCORM-pakket toe aan een leerplatform.
