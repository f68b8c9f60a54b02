-save-list-as = Guarda la lista como texto, CSV o xlsx.
list-is-pdf = El archivo es un PDF. { -save-list-as }
list-is-rtf = El archivo es texto enriquecido (RTF). { -save-list-as }
list-is-old-office = Es un archivo binario de Office que no se puede leer: un documento de Word antiguo o con contraseña. { -save-list-as }
list-is-web-page = El archivo es una página web. { -save-list-as }
list-is-binary = El archivo es binario o tiene una codificación no reconocida. { -save-list-as }
list-holds-nul = El archivo es binario o está dañado: contiene un byte NUL. { -save-list-as }
list-file-empty = El archivo está vacío.
list-json-damaged = El archivo es un JSON dañado o cortado.
list-too-large = El archivo ocupa más de { $megabytes } MB.
list-too-large-unpacked = El archivo ocupa más de { $megabytes } MB al descomprimirlo.
list-zip-damaged = El archivo es un zip, una hoja de cálculo o un documento dañado o cortado.
list-is-other-xml = El archivo es XML, pero no KVTML. { -save-list-as }
list-xml-too-deep = El XML está dañado o cortado en la línea { $line }: demasiados niveles anidados.
list-xml-damaged = El XML está dañado o cortado en la línea { $line }: { $cause }.
list-too-many-cells = La lista tiene más de { NUMBER($max, useGrouping: 0) } líneas o celdas.
list-no-such-sheet = No hay ninguna hoja «{ $name }» con contenido. Hojas: { $sheets }.
list-unknown-encoding = «{ $name }» no es una codificación que se pueda leer. Prueba utf-8, utf-16le o windows-1252.
list-is-other-archive = Es un documento binario o un archivo comprimido que no es xlsx, ods ni docx. { -save-list-as }
list-workbook-empty = El libro está vacío.
list-without-sheets = El archivo no es una hoja de cálculo, así que no tiene hojas que elegir.

skipped-because =
    { $why ->
        [too-many] son demasiadas para mostrarlas
        [heading] es un título
        [comment] es un comentario
        [word-count] es el número de palabras
        [forbidden] está prohibida por el archivo de afijos del diccionario
        [left-out] se dejó fuera
        [duplicate] está repetida
        [possessive] es el posesivo de otra entrada
        [lost-character] tiene un carácter que se perdió al guardar
        [clue-without-word] es una pista sin palabra
        [row-without-word] está en una fila sin palabra
        [extra-column] está en una columna de más
        [hidden] está en una fila oculta
        [unused-column] está en una columna que no se usa
        [shortened] se acortó
        [left-over] pertenece a una entrada omitida
        [other-sheet] es otra hoja, y solo se lee una
        [too-long]
            { $max ->
                [one] tiene más de { $max } carácter
               *[other] tiene más de { $max } caracteres
            }
        [wide] usa una escritura ancha, sin un alfabeto pequeño con el que adivinar
       *[no-letter] no tiene letras
    }
skipped-more = { NUMBER($count, useGrouping: 0) } más
list-unusable = La lista no tiene entradas válidas.
list-unusable-because =
    { $why ->
        [heading] La lista no tiene entradas válidas: «{ $text }» es un título.
        [comment] La lista no tiene entradas válidas: «{ $text }» es un comentario.
        [word-count] La lista no tiene entradas válidas: «{ $text }» es el número de palabras.
        [forbidden] La lista no tiene entradas válidas: «{ $text }» está prohibida por el archivo de afijos del diccionario.
        [left-out] La lista no tiene entradas válidas: «{ $text }» se dejó fuera.
        [possessive] La lista no tiene entradas válidas: «{ $text }» es el posesivo de otra entrada.
        [lost-character] La lista no tiene entradas válidas: «{ $text }» tiene un carácter que se perdió al guardar.
        [clue-without-word] La lista no tiene entradas válidas: «{ $text }» es una pista sin palabra.
        [row-without-word] La lista no tiene entradas válidas: «{ $text }» está en una fila sin palabra.
        [extra-column] La lista no tiene entradas válidas: «{ $text }» está en una columna de más.
        [hidden] La lista no tiene entradas válidas: «{ $text }» está en una fila oculta.
        [unused-column] La lista no tiene entradas válidas: «{ $text }» está en una columna que no se usa.
        [other-sheet] La lista no tiene entradas válidas: «{ $text }» es otra hoja, y solo se lee una.
        [too-long]
            { $max ->
                [one] La lista no tiene entradas válidas: «{ $text }» tiene más de { $max } carácter.
               *[other] La lista no tiene entradas válidas: «{ $text }» tiene más de { $max } caracteres.
            }
        [wide] La lista no tiene entradas válidas: «{ $text }» usa una escritura ancha, sin un alfabeto pequeño con el que adivinar.
       *[no-letter] La lista no tiene entradas válidas: «{ $text }» no tiene letras.
    }

doubt-split = Las líneas como «{ $text }» se pueden dividir de varias formas.
doubt-header = La primera fila, «{ $text }», puede ser un título o encabezado, o una entrada.
doubt-columns = No está claro qué partes de «{ $text }» son palabras y cuáles son pistas.
doubt-pair = «{ $text }» puede ser dos palabras, o una palabra y su pista.
doubt-sheet = Se leyó la hoja «{ $text }», pero la lista podría estar en otra.
doubt-signs = «{ $text }» tiene paréntesis, signos o números que quizá no sean parte de la palabra.
doubt-sentence = «{ $text }» parece más una frase que una palabra para adivinar.
doubt-scripts = «{ $text }» tiene letras que no van juntas.
doubt-unlike = «{ $text }» no se parece al resto, y quizá no sea una entrada.
doubt-skipped = Se omitió «{ $text }», pero quizá sea parte de la lista.
doubt-encoding = «{ $text }» puede tener letras erróneas si el archivo usa la codificación antigua de otro idioma.
doubt-with-options = { $cause } Se leyó como con { $taken }. La otra forma es { $other }.
doubt-with-third = { $cause } Una tercera es { $other }.
way-name =
    { $way ->
        [keep] Tal como está escrito
        [trim] Solo la palabra
        [split] Cada parte es una palabra
        [skip] Sin lo que parece raro
        [words] Todas las columnas tienen palabras
        [columns] Una columna tiene las palabras
        [header] La primera fila es un encabezado
        [entry] La primera fila es una entrada
        [divided] Dividido por: { $name }
        [sheet] Hoja: { $name }
       *[encoding] Codificación: { $name }
    }

command-lists = Muestra las listas que has guardado, o quita una.
option-columns = Qué hay en cada columna de la lista: word, clue, category o skip. Si varias son word, sus encabezados son categorías.
option-header = Si la primera fila de la lista da nombre a las columnas.
option-split = Qué divide cada línea de la lista. Con lines, la pista va en la línea siguiente a su palabra.
option-sheet = La hoja del libro que se lee.
option-encoding = La codificación de la lista, como windows-1250.
option-odd = Qué hacer con las entradas raras: conservarlas (keep), dejar solo la palabra (trim), dividirlas en palabras (split) u omitirlas (skip).
option-keep = Guarda la lista con este nombre, con su idioma y sus reglas de ortografía.
option-remove = Quita la lista guardada con este nombre.
wrong-option-columns = --{ $name } lleva word, clue, category o skip por cada columna, separados por comas y con al menos un word, no «{ $given }».
needs-list = --{ $name } indica cómo leer una lista, así que necesita --words FILE.

key-accept-reading = Usarla
key-other-reading = De otra forma
preview-word = Palabra
preview-clue = Pista
preview-category = Categoría

list-nameless = Ponle un nombre a la lista.
list-name-taken = Ya tienes una lista llamada «{ $title }».
list-kept = Guardada como «{ $title }», en el idioma { $lang }. Usa ese nombre con --words, o elígela en las opciones.
no-kept-list = No tienes ninguna lista llamada «{ $title }». «hangman lists» muestra las que tienes.
no-kept-lists = No has guardado ninguna lista. Guarda una con «hangman words FILE --keep NAME».
kept-list-removed = Se quitó «{ $title }».
kept-list-damaged = La lista de { $path } está dañada.
kept-list-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } palabra
       *[other] { NUMBER($count, useGrouping: 0) } palabras
    }
form-list-file = Un archivo…
form-keep-list = Guardar la lista
keep-question = Escribe un nombre para la lista. Con solo Enter, se llamará «{ $title }».
keep-prompt = Nombre:{" "}
erase-keeps-lists =
    { $count ->
        [one] Tu lista guardada se queda. «hangman lists --remove NAME» la quita.
       *[other] Tus { $count } listas guardadas se quedan. «hangman lists --remove NAME» quita una.
    }

exported-lists =
    { $lists ->
        [one] Se exportó { $lists } lista de palabras.
       *[other] Se exportaron { $lists } listas de palabras.
    }
exported-settings = Tus ajustes también están en el archivo.
imported-lists =
    { $lists ->
        [one] Se añadió { $lists } lista de palabras.
       *[other] Se añadieron { $lists } listas de palabras.
    }
imported-settings =
    { $settings ->
        [one] Se aplicó { $settings } ajuste.
       *[other] Se aplicaron { $settings } ajustes.
    }
import-kept-settings = Ajustes no aplicados, porque has elegido los tuyos: { $keptSettings }.
export-list-damaged = El archivo está cortado o dañado en la lista de palabras { $number }.

doubt-answer-first = Elige cómo se lee la lista antes de guardarla.
preview-change = Cómo se lee
preview-sheet = Hoja
preview-odd = Entradas raras
preview-encoding = Codificación
preview-split = Cada línea se divide con
preview-split-name =
    { $split ->
        [tab] Tabulaciones
        [comma] Comas
        [semicolon] Punto y coma
        [pipe] Barras verticales
        [dash] Guion, dos puntos o signo igual
        [spaces] Espacios
        [first] El espacio tras la primera palabra
        [brackets] Paréntesis
        [lines] Nada: la pista va en la línea siguiente
       *[none] Nada
    }
preview-header = La primera fila da nombre a las columnas
preview-rows = Filas de la lista
preview-use = Usar
preview-use-row = Usar { $text }
preview-column = Columna { $number }
preview-role =
    { $role ->
        [word] Palabra
        [clue] Pista
        [category] Categoría
       *[skip] Omitir
    }

page-edit-list = Editar una lista
lists-edit = Editar
lists-edit-named = Editar { $title }
list-download = Descargar la lista
link-list-kept = Está en tus listas de palabras como «{ $title }».
edit-entries = Entradas
edit-word = Palabra { $number }
edit-clue = Pista { $number }
edit-category = Categoría { $number }
edit-remove = Quitar { $word }
edit-find = Buscar una palabra
edit-show-more = Ver más
edit-more = Más palabras, una por línea
edit-add = Añadirlas
edit-undo = Deshacer cambios
edit-copy = Guardar una copia
edit-save = Guardar cambios
edit-unsaved = Tus cambios aún no están guardados.
edit-copied = Se guardó una copia como «{ $title }». Esta lista sigue igual.
edit-word-missing = La fila { $number } tiene pista, pero no palabra. Escribe la palabra o quita la fila.
edit-row-fault = Fila { $number }: { $cause }
edit-merged = La lista también cambió en otra pestaña. Tus cambios se han sumado a esos.
edit-repeated = «{ $word }» está dos veces en la lista.
edit-look-first = Revisa las palabras nuevas antes de guardar. Las omitidas siguen en el cuadro.

send-local = Este enlace solo funciona en este equipo
send-local-about = El juego funciona en la dirección propia de este equipo, que nadie más puede abrir. Envía mejor el código: se juega en cualquier copia del Ahorcado, en Reto.
send-long = Este enlace tiene { NUMBER($count, useGrouping: 0) } caracteres, más de lo que admiten algunas apps de chat. Envíalo por correo o como archivo.
send-list-file = O envía la lista como archivo, sin las reglas. Se abre en el Ahorcado y en cualquier hoja de cálculo.
send-copy-code = Copiar código
