### Classes and spreadsheets on the command line.

option-out = Write a spreadsheet: xlsx or CSV, by the file's ending.
option-roster = The class's names, as text or a spreadsheet. The report then says who is missing.
out-ending = --out needs a name that ends in .xlsx or .csv, not "{ $path }".
out-is-input = --out would replace "{ $path }", which is being read. Choose another name.
out-written = Wrote { $path }.
replace-prompt = { $path } holds something that would be lost. Type yes to replace it:{" "}
replace-needs-yes = { $path } holds something that would be lost. Choose another name, or replace it with --yes.
replace-declined = Nothing was written, and the file is as it was.
roster-without-results = --roster needs result codes, or files that hold them.
erase-classes-prompt = Erase your imported classes ({ $count })? This cannot be undone. Type yes to erase:{" "}
erased-classes = Erased your imported classes ({ $count }).
