command-pack = Zapisz aplikację internetową jako jeden plik .html, który nie potrzebuje sieci. Z --words lub --code plik zawiera tylko to zadanie, a .zip to samo dla platformy edukacyjnej, jako SCORM 1.2.
pack-bad-ending = Nazwa { $path } musi kończyć się na .html, a dla platformy edukacyjnej na .zip.
pack-needs-list = --{ $name } wymaga --words FILE.
pack-needs-activity = Plik .zip zawiera jedno zadanie, więc wymaga --words FILE lub --code CODE.
pack-wrote-page = Zapisano { $path }. Otworzy się w przeglądarce, bez sieci.
pack-wrote-package = Zapisano { $path }. Dodaj go do platformy edukacyjnej jako pakiet SCORM.
