option-out = Escribe una hoja de cálculo: xlsx o CSV, según la extensión.
option-roster = Los nombres de la clase, en texto u hoja de cálculo. El informe dice entonces quién falta.
out-ending = --out necesita un nombre que acabe en .xlsx o .csv, no «{ $path }».
out-is-input = --out sustituiría «{ $path }», que se está leyendo. Elige otro nombre.
out-written = Se escribió { $path }.
roster-without-results = --roster necesita códigos de resultado o archivos que los contengan.
erase-classes-prompt = ¿Borrar tus clases importadas ({ $count })? No se puede deshacer. Escribe sí para borrar:{" "}
erased-classes = Se borraron tus clases importadas ({ $count }).
