option-out = Écrire un tableur : xlsx ou CSV, selon l’extension.
option-roster = Les noms de la classe, en texte ou en tableur. Le bilan dit alors qui manque.
out-ending = --out demande un nom qui finit par .xlsx ou .csv, pas « { $path } ».
out-is-input = --out remplacerait « { $path } », qui est en train d’être lu. Choisis un autre nom.
out-written = Fichier écrit : { $path }.
roster-without-results = --roster demande des codes de résultat, ou des fichiers qui en contiennent.
erase-classes-prompt = Effacer tes classes importées ({ $count }) ? C’est définitif. Tape oui pour effacer :{" "}
erased-classes = Tes classes importées ({ $count }) sont effacées.
