command-pack = Die Web-App als eine .html-Datei schreiben, die kein Netz braucht. Mit --words oder --code spielt die Datei nur das, und eine .zip-Datei enthält dasselbe für eine Lernplattform, als SCORM 1.2.
pack-bad-ending = { $path } muss auf .html enden, oder für eine Lernplattform auf .zip.
pack-needs-list = --{ $name } braucht --words FILE.
pack-needs-activity = Eine .zip-Datei enthält eine Aufgabe und braucht daher --words FILE oder --code CODE.
pack-wrote-page = { $path } ist geschrieben. Die Datei öffnet sich im Browser, ohne Netz.
pack-wrote-package = { $path } ist geschrieben. Füge die Datei in einer Lernplattform als SCORM-Paket hinzu.
