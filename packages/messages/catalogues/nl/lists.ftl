-save-list-as = Sla de lijst op als tekst, CSV of xlsx.
list-is-pdf = Het bestand is een pdf. { -save-list-as }
list-is-rtf = Het bestand is opgemaakte tekst (RTF). { -save-list-as }
list-is-old-office = Het bestand is een onleesbaar binair Office-bestand: een oud Word-document, of een met een wachtwoord. { -save-list-as }
list-is-web-page = Het bestand is een webpagina. { -save-list-as }
list-is-binary = Het bestand is binair, of de codering is niet herkend. { -save-list-as }
list-holds-nul = Het bestand is binair of beschadigd: er zit een NUL-byte in. { -save-list-as }
list-file-empty = Het bestand is leeg.
list-json-damaged = Het JSON-bestand is beschadigd of onvolledig.
list-too-large = Het bestand is groter dan { $megabytes } MB.
list-too-large-unpacked = Het bestand is uitgepakt groter dan { $megabytes } MB.
list-zip-damaged = Het bestand (zip, spreadsheet of document) is beschadigd of onvolledig.
list-is-other-xml = Het bestand is XML, maar geen KVTML. { -save-list-as }
list-xml-too-deep = De XML is beschadigd of onvolledig op regel { $line }: te diep genest.
list-xml-damaged = De XML is beschadigd of onvolledig op regel { $line }: { $cause }.
list-too-many-cells = De lijst heeft meer dan { NUMBER($max, useGrouping: 0) } regels of cellen.
list-no-such-sheet = Er is geen blad ‘{ $name }’ waar iets in staat. Bladen: { $sheets }.
list-unknown-encoding = ‘{ $name }’ is geen leesbare codering. Probeer utf-8, utf-16le of windows-1252.
list-is-other-archive = Het bestand is een binair document of archief, maar geen xlsx, ods of docx. { -save-list-as }
list-workbook-empty = De werkmap is leeg.
list-without-sheets = Het bestand is geen spreadsheet, dus er zijn geen bladen om uit te kiezen.

skipped-because =
    { $why ->
        [too-many] zijn te veel om op te noemen
        [heading] is een kop
        [comment] is commentaar
        [word-count] is het aantal woorden
        [forbidden] is verboden door het affixbestand van het woordenboek
        [left-out] is weggelaten
        [duplicate] is dubbel
        [possessive] is de bezitsvorm van een ander item
        [lost-character] is bij het opslaan een teken kwijtgeraakt
        [clue-without-word] is een hint zonder woord
        [row-without-word] staat in een rij zonder woord
        [extra-column] staat in een extra kolom
        [hidden] staat in een verborgen rij
        [unused-column] staat in een kolom die niet wordt gebruikt
        [shortened] is ingekort
        [left-over] hoort bij een overgeslagen item
        [other-sheet] is een ander blad, en er wordt er maar één gelezen
        [too-long] is langer dan { $max } tekens
        [wide] is in een breed schrift zonder klein alfabet om uit te raden
       *[no-letter] heeft geen letter
    }
skipped-more = nog { NUMBER($count, useGrouping: 0) }
list-unusable = De lijst heeft geen bruikbaar item.
list-unusable-because =
    { $why ->
        [heading] De lijst heeft geen bruikbaar item: ‘{ $text }’ is een kop.
        [comment] De lijst heeft geen bruikbaar item: ‘{ $text }’ is commentaar.
        [word-count] De lijst heeft geen bruikbaar item: ‘{ $text }’ is het aantal woorden.
        [forbidden] De lijst heeft geen bruikbaar item: ‘{ $text }’ is verboden door het affixbestand van het woordenboek.
        [left-out] De lijst heeft geen bruikbaar item: ‘{ $text }’ is weggelaten.
        [possessive] De lijst heeft geen bruikbaar item: ‘{ $text }’ is de bezitsvorm van een ander item.
        [lost-character] De lijst heeft geen bruikbaar item: ‘{ $text }’ is bij het opslaan een teken kwijtgeraakt.
        [clue-without-word] De lijst heeft geen bruikbaar item: ‘{ $text }’ is een hint zonder woord.
        [row-without-word] De lijst heeft geen bruikbaar item: ‘{ $text }’ staat in een rij zonder woord.
        [extra-column] De lijst heeft geen bruikbaar item: ‘{ $text }’ staat in een extra kolom.
        [hidden] De lijst heeft geen bruikbaar item: ‘{ $text }’ staat in een verborgen rij.
        [unused-column] De lijst heeft geen bruikbaar item: ‘{ $text }’ staat in een kolom die niet wordt gebruikt.
        [other-sheet] De lijst heeft geen bruikbaar item: ‘{ $text }’ is een ander blad, en er wordt er maar één gelezen.
        [too-long] De lijst heeft geen bruikbaar item: ‘{ $text }’ is langer dan { $max } tekens.
        [wide] De lijst heeft geen bruikbaar item: ‘{ $text }’ is in een breed schrift zonder klein alfabet om uit te raden.
       *[no-letter] De lijst heeft geen bruikbaar item: ‘{ $text }’ heeft geen letter.
    }

doubt-split = Regels zoals ‘{ $text }’ kun je op meer dan één manier splitsen.
doubt-header = De eerste rij, ‘{ $text }’, kan een titel of kop zijn, maar ook een item.
doubt-columns = Het is niet duidelijk welke delen van ‘{ $text }’ woorden zijn en welke hints.
doubt-pair = ‘{ $text }’ kan twee woorden zijn, of een woord met een hint.
doubt-sheet = Het blad ‘{ $text }’ is gelezen, maar misschien staat de lijst in een ander.
doubt-signs = ‘{ $text }’ heeft haakjes, tekens of getallen die misschien niet bij het woord horen.
doubt-sentence = ‘{ $text }’ lijkt meer op een zin dan op een woord om te raden.
doubt-scripts = ‘{ $text }’ heeft letters die niet bij elkaar horen.
doubt-unlike = ‘{ $text }’ is anders dan de rest, en misschien geen item.
doubt-skipped = ‘{ $text }’ is overgeslagen, maar hoort misschien in de lijst.
doubt-encoding = ‘{ $text }’ heeft misschien verkeerde letters, als het bestand de oude codering van een andere taal heeft.
doubt-with-options = { $cause } Het is gelezen als met { $taken }. De andere manier is { $other }.
doubt-with-third = { $cause } Een derde is { $other }.
way-name =
    { $way ->
        [keep] Zoals het er staat
        [trim] Alleen het woord zelf
        [split] Elk deel is een woord
        [skip] Zonder wat vreemd lijkt
        [words] Elke kolom bevat woorden
        [columns] Eén kolom bevat de woorden
        [header] De eerste rij is een kop
        [entry] De eerste rij is een item
        [divided] Gesplitst door: { $name }
        [sheet] Blad: { $name }
       *[encoding] Codering: { $name }
    }

command-lists = Toon je bewaarde lijsten, of verwijder er een.
option-columns = Wat er in elke kolom van de lijst staat: word, clue, category of skip. Zijn er meerdere word, dan zijn hun koppen categorieën.
option-header = Of de eerste rij van de lijst de kolommen benoemt.
option-split = Wat een regel van de lijst splitst. Met lines staat de hint op de regel na het woord.
option-sheet = Welk blad van een werkmap wordt gelezen.
option-encoding = De codering van de lijst, zoals windows-1250.
option-odd = Wat er met vreemde items gebeurt: houden (keep), inkorten tot het woord (trim), in woorden splitsen (split) of overslaan (skip).
option-keep = Bewaar de lijst onder deze naam, met de taal en de spellingregels.
option-remove = Verwijder de bewaarde lijst met deze naam.
wrong-option-columns = --{ $name } verwacht per kolom word, clue, category of skip, met komma's ertussen en minstens één keer word, niet ‘{ $given }’.
needs-list = --{ $name } zegt hoe een lijst wordt gelezen en heeft dus --words FILE nodig.

key-accept-reading = Gebruiken
key-other-reading = Andere manier
preview-word = Woord
preview-clue = Hint
preview-category = Categorie

list-nameless = Geef de lijst een naam.
list-name-taken = Je hebt al een lijst die ‘{ $title }’ heet.
list-kept = Bewaard als ‘{ $title }’, in de taal { $lang }. Geef die naam op bij --words, of kies hem in de opties.
no-kept-list = Je hebt geen lijst die ‘{ $title }’ heet. ‘hangman lists’ toont je lijsten.
no-kept-lists = Je hebt geen lijst bewaard. Bewaar er een met ‘hangman words FILE --keep NAME’.
kept-list-removed = ‘{ $title }’ is verwijderd.
kept-list-damaged = De lijst in { $path } is beschadigd.
kept-list-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } woord
       *[other] { NUMBER($count, useGrouping: 0) } woorden
    }
form-list-file = Een bestand…
form-keep-list = Lijst bewaren
keep-question = Typ een naam voor de lijst. Met alleen Enter heet hij ‘{ $title }’.
keep-prompt = Naam:{" "}
erase-keeps-lists =
    { $count ->
        [one] Je bewaarde lijst blijft. ‘hangman lists --remove NAME’ verwijdert hem.
       *[other] Je { $count } bewaarde lijsten blijven. ‘hangman lists --remove NAME’ verwijdert er een.
    }

exported-lists =
    { $lists ->
        [one] { $lists } woordenlijst geëxporteerd.
       *[other] { $lists } woordenlijsten geëxporteerd.
    }
exported-settings = Je instellingen staan ook in het bestand.
imported-lists =
    { $lists ->
        [one] { $lists } woordenlijst toegevoegd.
       *[other] { $lists } woordenlijsten toegevoegd.
    }
imported-settings =
    { $settings ->
        [one] { $settings } instelling overgenomen.
       *[other] { $settings } instellingen overgenomen.
    }
import-kept-settings = Niet overgenomen instellingen, omdat je zelf al hebt gekozen: { $keptSettings }.
export-list-damaged = Het bestand is onvolledig of beschadigd bij woordenlijst { $number }.

doubt-answer-first = Kies hoe de lijst wordt gelezen voordat je hem opslaat.
preview-change = Hoe het wordt gelezen
preview-sheet = Blad
preview-odd = Vreemde items
preview-encoding = Codering
preview-split = Een regel wordt gesplitst door
preview-split-name =
    { $split ->
        [tab] Tabs
        [comma] Komma's
        [semicolon] Puntkomma's
        [pipe] Verticale strepen
        [dash] Een streepje, dubbele punt of isgelijkteken
        [spaces] Spaties
        [first] De spatie na het eerste woord
        [brackets] Haakjes
        [lines] Niets: de hint staat op de volgende regel
       *[none] Niets
    }
preview-header = De eerste rij benoemt de kolommen
preview-rows = Rijen van de lijst
preview-use = Gebruik
preview-use-row = Gebruik { $text }
preview-column = Kolom { $number }
preview-role =
    { $role ->
        [word] Woord
        [clue] Hint
        [category] Categorie
       *[skip] Overslaan
    }

page-edit-list = Lijst bewerken
lists-edit = Bewerk
lists-edit-named = Bewerk { $title }
list-download = Lijst downloaden
link-list-kept = Hij staat als ‘{ $title }’ bij je woordenlijsten.
edit-entries = Items
edit-word = Woord { $number }
edit-clue = Hint { $number }
edit-category = Categorie { $number }
edit-remove = Verwijder { $word }
edit-find = Zoek een woord
edit-show-more = Toon meer
edit-more = Meer woorden, één per regel
edit-add = Toevoegen
edit-undo = Wijzigingen terugdraaien
edit-copy = Opslaan als kopie
edit-save = Wijzigingen opslaan
edit-unsaved = Je wijzigingen zijn nog niet opgeslagen.
edit-copied = Kopie opgeslagen als ‘{ $title }’. Deze lijst is niet veranderd.
edit-word-missing = Rij { $number } heeft een hint, maar geen woord. Typ het woord of verwijder de rij.
edit-row-fault = Rij { $number }: { $cause }
edit-merged = De lijst is ook in een ander tabblad gewijzigd. Jouw wijzigingen zijn daaraan toegevoegd.
edit-repeated = ‘{ $word }’ staat twee keer in de lijst.
edit-look-first = Bekijk de nieuwe woorden voor je opslaat. Overgeslagen woorden staan nog in het vak.

send-local = Deze link werkt alleen op deze computer
send-local-about = Het spel draait op het eigen adres van deze computer, dat niemand anders kan openen. Stuur liever de code: die werkt in elk exemplaar van Galgje, onder Uitdaging.
send-long = Deze link heeft { NUMBER($count, useGrouping: 0) } tekens, te veel voor sommige chatapps. Stuur hem per e-mail of als bestand.
send-list-file = Of stuur de lijst als bestand, zonder de regels. Dat opent in Galgje en in elk spreadsheetprogramma.
send-copy-code = Kopieer code
