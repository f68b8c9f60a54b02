-save-list-as = Zapisz listę jako tekst, CSV lub xlsx.
list-is-pdf = To plik PDF. { -save-list-as }
list-is-rtf = To tekst sformatowany (RTF). { -save-list-as }
list-is-old-office = To binarny plik Office, którego nie da się odczytać: stary dokument Worda albo dokument z hasłem. { -save-list-as }
list-is-web-page = Ten plik to strona internetowa. { -save-list-as }
list-is-binary = Plik jest binarny albo ma nierozpoznane kodowanie. { -save-list-as }
list-holds-nul = Plik jest binarny lub uszkodzony: zawiera bajt NUL. { -save-list-as }
list-file-empty = Plik jest pusty.
list-json-damaged = Plik JSON jest uszkodzony lub ucięty.
list-too-large = Plik jest większy niż { $megabytes } MB.
list-too-large-unpacked = Plik po rozpakowaniu jest większy niż { $megabytes } MB.
list-zip-damaged = Plik (zip, arkusz lub dokument) jest uszkodzony lub ucięty.
list-is-other-xml = To plik XML, ale nie KVTML. { -save-list-as }
list-xml-too-deep = XML jest uszkodzony lub ucięty w wierszu { $line }: zbyt głębokie zagnieżdżenie.
list-xml-damaged = XML jest uszkodzony lub ucięty w wierszu { $line }: { $cause }.
list-too-many-cells =
    { $max ->
        [one] Lista ma ponad { NUMBER($max, useGrouping: 0) } wiersz lub komórkę.
        [few] Lista ma ponad { NUMBER($max, useGrouping: 0) } wiersze lub komórki.
        [many] Lista ma ponad { NUMBER($max, useGrouping: 0) } wierszy lub komórek.
       *[other] Lista ma ponad { NUMBER($max, useGrouping: 0) } wierszy lub komórek.
    }
list-no-such-sheet = Nie ma niepustego arkusza „{ $name }”. Arkusze: { $sheets }.
list-unknown-encoding = Nie można odczytać kodowania „{ $name }”. Spróbuj utf-8, utf-16le lub windows-1252.
list-is-other-archive = To binarny dokument lub archiwum inne niż xlsx, ods i docx. { -save-list-as }
list-workbook-empty = Skoroszyt jest pusty.
list-without-sheets = Ten plik nie jest skoroszytem, więc nie ma arkuszy do wyboru.

skipped-because =
    { $why ->
        [too-many] to za dużo, by wymienić
        [heading] to nagłówek
        [comment] to komentarz
        [word-count] to liczba słów
        [forbidden] to forma zabroniona w pliku afiksów słownika
        [left-out] to wpis wyłączony
        [duplicate] to powtórzenie
        [possessive] to forma dzierżawcza innego wpisu
        [lost-character] ma znak utracony przy zapisie
        [clue-without-word] to podpowiedź bez słowa
        [row-without-word] jest w wierszu bez słowa
        [extra-column] jest w dodatkowej kolumnie
        [hidden] jest w ukrytym wierszu
        [unused-column] jest w nieużywanej kolumnie
        [shortened] to wpis, który skrócono
        [left-over] należy do pominiętego wpisu
        [other-sheet] to inny arkusz, a czytany jest tylko jeden
        [too-long]
            { $max ->
                [one] ma ponad { $max } znak
                [few] ma ponad { $max } znaki
                [many] ma ponad { $max } znaków
               *[other] ma ponad { $max } znaków
            }
        [wide] używa szerokiego pisma bez małego alfabetu do zgadywania
       *[no-letter] nie ma żadnej litery
    }
skipped-more = jeszcze { NUMBER($count, useGrouping: 0) }
list-unusable = Lista nie ma żadnego wpisu do gry.
list-unusable-because =
    { $why ->
        [heading] Lista nie ma żadnego wpisu do gry: „{ $text }” to nagłówek.
        [comment] Lista nie ma żadnego wpisu do gry: „{ $text }” to komentarz.
        [word-count] Lista nie ma żadnego wpisu do gry: „{ $text }” to liczba słów.
        [forbidden] Lista nie ma żadnego wpisu do gry: „{ $text }” to forma zabroniona w pliku afiksów słownika.
        [left-out] Lista nie ma żadnego wpisu do gry: „{ $text }” to wpis wyłączony.
        [possessive] Lista nie ma żadnego wpisu do gry: „{ $text }” to forma dzierżawcza innego wpisu.
        [lost-character] Lista nie ma żadnego wpisu do gry: „{ $text }” ma znak utracony przy zapisie.
        [clue-without-word] Lista nie ma żadnego wpisu do gry: „{ $text }” to podpowiedź bez słowa.
        [row-without-word] Lista nie ma żadnego wpisu do gry: „{ $text }” jest w wierszu bez słowa.
        [extra-column] Lista nie ma żadnego wpisu do gry: „{ $text }” jest w dodatkowej kolumnie.
        [hidden] Lista nie ma żadnego wpisu do gry: „{ $text }” jest w ukrytym wierszu.
        [unused-column] Lista nie ma żadnego wpisu do gry: „{ $text }” jest w nieużywanej kolumnie.
        [other-sheet] Lista nie ma żadnego wpisu do gry: „{ $text }” to inny arkusz, a czytany jest tylko jeden.
        [too-long]
            { $max ->
                [one] Lista nie ma żadnego wpisu do gry: „{ $text }” ma ponad { $max } znak.
                [few] Lista nie ma żadnego wpisu do gry: „{ $text }” ma ponad { $max } znaki.
                [many] Lista nie ma żadnego wpisu do gry: „{ $text }” ma ponad { $max } znaków.
               *[other] Lista nie ma żadnego wpisu do gry: „{ $text }” ma ponad { $max } znaków.
            }
        [wide] Lista nie ma żadnego wpisu do gry: „{ $text }” używa szerokiego pisma bez małego alfabetu do zgadywania.
       *[no-letter] Lista nie ma żadnego wpisu do gry: „{ $text }” nie ma żadnej litery.
    }

doubt-split = Wiersze takie jak „{ $text }” można podzielić na kilka sposobów.
doubt-header = Pierwszy wiersz, „{ $text }”, może być tytułem, nagłówkiem albo wpisem.
doubt-columns = Nie wiadomo, które części „{ $text }” to słowa, a które podpowiedzi.
doubt-pair = „{ $text }” to mogą być dwa słowa albo słowo z podpowiedzią.
doubt-sheet = Odczytano arkusz „{ $text }”, ale lista może być w innym.
doubt-signs = „{ $text }” ma nawiasy, znaki lub liczby, które mogą nie należeć do słowa.
doubt-sentence = „{ $text }” wygląda raczej na zdanie niż na słowo do odgadnięcia.
doubt-scripts = „{ $text }” ma litery, które do siebie nie pasują.
doubt-unlike = „{ $text }” różni się od reszty i może nie być wpisem.
doubt-skipped = Pominięto „{ $text }”, ale może to być część listy.
doubt-encoding = „{ $text }” może mieć złe litery, jeśli plik ma stare kodowanie innego języka.
doubt-with-options = { $cause } Odczytano jak z opcją { $taken }. Drugi sposób to { $other }.
doubt-with-third = { $cause } Trzeci to { $other }.
way-name =
    { $way ->
        [keep] Tak, jak napisano
        [trim] Tylko samo słowo
        [split] Każda część to słowo
        [skip] Bez tego, co wygląda dziwnie
        [words] Każda kolumna zawiera słowa
        [columns] Jedna kolumna zawiera słowa
        [header] Pierwszy wiersz to nagłówek
        [entry] Pierwszy wiersz to wpis
        [divided] Podział: { $name }
        [sheet] Arkusz: { $name }
       *[encoding] Kodowanie: { $name }
    }

command-lists = Pokaż zachowane listy lub usuń jedną z nich.
option-columns = Co zawiera każda kolumna listy: word, clue, category lub skip. Gdy kilka to word, ich nagłówki są kategoriami.
option-header = Czy pierwszy wiersz listy zawiera nazwy kolumn.
option-split = Co dzieli wiersz listy. Przy lines podpowiedź jest w wierszu pod słowem.
option-sheet = Arkusz skoroszytu do odczytania.
option-encoding = Kodowanie listy, np. windows-1250.
option-odd = Co zrobić z dziwnymi wpisami: zostawić (keep), skrócić do słowa (trim), podzielić na słowa (split) lub pominąć (skip).
option-keep = Zachowaj listę pod tą nazwą, z jej językiem i zasadami pisowni.
option-remove = Usuń zachowaną listę o tej nazwie.
wrong-option-columns = --{ $name } przyjmuje dla każdej kolumny word, clue, category lub skip, po przecinku i z co najmniej jednym word, a nie „{ $given }”.
needs-list = --{ $name } określa, jak czytać listę, więc wymaga --words FILE.

key-accept-reading = Użyj
key-other-reading = Drugi sposób
preview-word = Słowo
preview-clue = Podpowiedź
preview-category = Kategoria

list-nameless = Nadaj liście nazwę.
list-name-taken = Masz już listę o nazwie „{ $title }”.
list-kept = Zachowano jako „{ $title }”, język: { $lang }. Podaj tę nazwę w --words lub wybierz ją w opcjach.
no-kept-list = Nie masz listy o nazwie „{ $title }”. Twoje listy pokaże „hangman lists”.
no-kept-lists = Nie masz zachowanych list. Zachowaj listę poleceniem „hangman words FILE --keep NAME”.
kept-list-removed = Usunięto „{ $title }”.
kept-list-damaged = Lista w { $path } jest uszkodzona.
kept-list-size =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } słowo
        [few] { NUMBER($count, useGrouping: 0) } słowa
        [many] { NUMBER($count, useGrouping: 0) } słów
       *[other] { NUMBER($count, useGrouping: 0) } słów
    }
form-list-file = Plik…
form-keep-list = Zachowaj listę
keep-question = Wpisz nazwę listy. Sam Enter nada jej nazwę „{ $title }”.
keep-prompt = Nazwa:{" "}
erase-keeps-lists =
    { $count ->
        [one] Twoja zachowana lista zostaje. „hangman lists --remove NAME” ją usuwa.
        [few] Zostają { $count } zachowane listy. „hangman lists --remove NAME” usuwa jedną z nich.
        [many] Zostaje { $count } zachowanych list. „hangman lists --remove NAME” usuwa jedną z nich.
       *[other] Zostaje { $count } zachowanych list. „hangman lists --remove NAME” usuwa jedną z nich.
    }

exported-lists =
    { $lists ->
        [one] Wyeksportowano { $lists } listę słów.
        [few] Wyeksportowano { $lists } listy słów.
        [many] Wyeksportowano { $lists } list słów.
       *[other] Wyeksportowano { $lists } list słów.
    }
exported-settings = W pliku są też twoje ustawienia.
imported-lists =
    { $lists ->
        [one] Dodano { $lists } listę słów.
        [few] Dodano { $lists } listy słów.
        [many] Dodano { $lists } list słów.
       *[other] Dodano { $lists } list słów.
    }
imported-settings =
    { $settings ->
        [one] Przejęto { $settings } ustawienie.
        [few] Przejęto { $settings } ustawienia.
        [many] Przejęto { $settings } ustawień.
       *[other] Przejęto { $settings } ustawień.
    }
import-kept-settings = Ustawienia pominięte, bo masz własne: { $keptSettings }.
export-list-damaged = Plik jest ucięty lub uszkodzony przy liście słów nr { $number }.

doubt-answer-first = Przed zapisaniem wybierz, jak odczytać listę.
preview-change = Sposób odczytu
preview-sheet = Arkusz
preview-odd = Dziwne wpisy
preview-encoding = Kodowanie
preview-split = Separator w wierszu
preview-split-name =
    { $split ->
        [tab] Tabulatory
        [comma] Przecinki
        [semicolon] Średniki
        [pipe] Pionowe kreski
        [dash] Myślnik, dwukropek lub znak równości
        [spaces] Spacje
        [first] Spacja po pierwszym słowie
        [brackets] Nawiasy
        [lines] Brak: podpowiedź w następnym wierszu
       *[none] Brak
    }
preview-header = Pierwszy wiersz to nazwy kolumn
preview-rows = Wiersze listy
preview-use = Użyj
preview-use-row = Użyj: { $text }
preview-column = Kolumna { $number }
preview-role =
    { $role ->
        [word] Słowo
        [clue] Podpowiedź
        [category] Kategoria
       *[skip] Pomiń
    }

page-edit-list = Edycja listy
lists-edit = Edytuj
lists-edit-named = Edytuj: { $title }
list-download = Pobierz listę
link-list-kept = Jest wśród twoich list słów jako „{ $title }”.
edit-entries = Wpisy
edit-word = Słowo { $number }
edit-clue = Podpowiedź { $number }
edit-category = Kategoria { $number }
edit-remove = Usuń: { $word }
edit-find = Znajdź słowo
edit-show-more = Pokaż więcej
edit-more = Więcej słów, po jednym w wierszu
edit-add = Dodaj
edit-undo = Cofnij zmiany
edit-copy = Zapisz jako kopię
edit-save = Zapisz zmiany
edit-unsaved = Twoje zmiany nie są jeszcze zapisane.
edit-copied = Zapisano kopię jako „{ $title }”. Ta lista się nie zmieniła.
edit-word-missing = Wiersz { $number } ma podpowiedź, ale nie ma słowa. Wpisz słowo albo usuń wiersz.
edit-row-fault = Wiersz { $number }: { $cause }
edit-merged = Listę zmieniono też w innej karcie. Twoje zmiany zostały do tamtych dodane.
edit-repeated = Słowo „{ $word }” jest na liście dwa razy.
edit-look-first = Przejrzyj nowe słowa przed zapisaniem. Pominięte zostały w polu.

send-local = Ten link działa tylko na tym komputerze
send-local-about = Gra działa pod własnym adresem tego komputera, którego nikt inny nie otworzy. Wyślij więc kod: zadziała w każdej kopii Wisielca, w części Wyzwanie.
send-long =
    { $count ->
        [one] Ten link ma { NUMBER($count, useGrouping: 0) } znak, za dużo dla niektórych komunikatorów. Wyślij go e-mailem lub jako plik.
        [few] Ten link ma { NUMBER($count, useGrouping: 0) } znaki, za dużo dla niektórych komunikatorów. Wyślij go e-mailem lub jako plik.
        [many] Ten link ma { NUMBER($count, useGrouping: 0) } znaków, za dużo dla niektórych komunikatorów. Wyślij go e-mailem lub jako plik.
       *[other] Ten link ma { NUMBER($count, useGrouping: 0) } znaków, za dużo dla niektórych komunikatorów. Wyślij go e-mailem lub jako plik.
    }
send-list-file = Albo wyślij listę jako plik, bez zasad. Otworzy się w Wisielcu i w każdym arkuszu kalkulacyjnym.
send-copy-code = Kopiuj kod
