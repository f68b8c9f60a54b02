command-pack = Escribe la aplicación web en un solo archivo .html que no necesita red. Con --words o --code el archivo juega solo eso, y un .zip contiene lo mismo para una plataforma educativa, como SCORM 1.2.
pack-bad-ending = { $path } debe terminar en .html, o en .zip para una plataforma educativa.
pack-needs-list = --{ $name } necesita --words FILE.
pack-needs-activity = Un .zip contiene una actividad, así que necesita --words FILE o --code CODE.
pack-wrote-page = Se ha escrito { $path }. Se abre en un navegador, sin red.
pack-wrote-package = Se ha escrito { $path }. Añádelo a una plataforma educativa como paquete SCORM.
