command-pack = Grava o aplicativo web em um só arquivo .html, que não precisa de rede. Com --words ou --code o arquivo joga só isso, e um .zip contém o mesmo para uma plataforma de ensino, como SCORM 1.2.
pack-bad-ending = { $path } deve terminar em .html, ou em .zip para uma plataforma de ensino.
pack-needs-list = --{ $name } precisa de --words FILE.
pack-needs-activity = Um .zip contém uma atividade, por isso precisa de --words FILE ou --code CODE.
pack-wrote-page = { $path } foi gravado. Ele abre em um navegador, sem rede.
pack-wrote-package = { $path } foi gravado. Adicione-o a uma plataforma de ensino como pacote SCORM.
