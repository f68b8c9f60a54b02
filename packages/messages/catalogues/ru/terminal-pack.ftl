command-pack = Записать веб-приложение в один файл .html, которому не нужна сеть. С --words или --code в файле будет только это задание, а в .zip — оно же для учебной платформы, в формате SCORM 1.2.
pack-bad-ending = Имя { $path } должно оканчиваться на .html, а для учебной платформы — на .zip.
pack-needs-list = Для --{ $name } нужен --words FILE.
pack-needs-activity = В .zip хранится одно задание, поэтому нужен --words FILE или --code CODE.
pack-wrote-page = Файл { $path } записан. Он открывается в браузере, без сети.
pack-wrote-package = Файл { $path } записан. Добавь его на учебную платформу как пакет SCORM.
