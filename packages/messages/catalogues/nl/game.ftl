welcome = Welkom bij Galgje!
choose = Maak een keuze:
how-to-play = Speluitleg
start-game = Start spel
exit = Afsluiten
you-win = Je wint!
you-lose = Je verliest!
not-this-time = Deze keer niet.
correct-word = Het juiste woord was: { $word }
bye = Doei!
rules-goal =
    Het doel van het spel is een woord te raden door letters te noemen. Het
    woord zie je als een rij streepjes, één streepje voor elke letter.
rules-play =
    Noem letters die in het woord zitten. Een goede letter wordt op al zijn
    plekken ingevuld. Zit de letter niet in het woord, dan wordt er een stukje
    van het poppetje aan de galg getekend. Raad alle letters van het woord
    voordat de tekening af is!
rules-play-gently = Noem een letter. Zit die in het woord, dan komt hij op al zijn plaatsen te staan. Zo niet, dan kost het een kans. Vind het hele woord voordat je kansen op zijn!

chances-left =
    { $count ->
        [one] Nog { $count } kans
       *[other] Nog { $count } kansen
    }
letter-found =
    { $count ->
        [1] Ja, ‘{ $letter }’ zit er één keer in.
       *[other] Ja, ‘{ $letter }’ zit er { $count } keer in.
    }
letter-missed = Nee, er zit geen ‘{ $letter }’ in.
letter-is-next = Ja, ‘{ $letter }’.
letter-not-next = Nee, nu komt er geen ‘{ $letter }’.
next-letter-given = De volgende letter is ‘{ $letter }’.
word-covered = Het woord is afgedekt.
spell-in-order = Spel het woord, letter voor letter.
cover-first = Bekijk het woord en dek het dan af.
no-voice = Dit apparaat heeft geen stem om het woord te zeggen.
answer-right = Dat is het!
answer-wrong = Nee, het is niet ‘{ $answer }’.
quoted-answer = ‘{ $answer }’
clue-given = Hint: { $clue }
advice-given = Probeer ‘{ $letter }’: { $chance } kans dat die in het woord zit.
advice-against-evil = Probeer ‘{ $letter }’. Dat is je beste zet, maar de spelleider kan hem ontwijken.
percent = { $percent }%
gave-up = Je hebt opgegeven.
give-up-warning-daily = Je ziet dan het woord, en de puzzel telt als verloren. Je kunt het niet opnieuw proberen.
give-up-question = Dit woord opgeven?
time-up = De tijd is om.
caption-daily = Dagpuzzel { DATETIME($date, dateStyle: "medium") }
caption-challenge = Uitdaging
caption-practice = Oefenen
caption-evil = Gemene spelleider
duel = Duel

language-of-screens = Taal van de schermen
language-of-words = Taal van de woorden
strict-accents = Strikte accenten
give-articles = Lidwoorden tonen
rule-word-count = Aantal woorden
rule-misses = Toegestane fouten
rule-time = Seconden per woord
rule-picture = Tekening
rule-show-clues = Hints meteen tonen
rule-picture-clues = Plaatjes als hint
rule-without-advice = Geen advies
rule-spell = Spellen
rule-say = Voorzeggen
rule-look = Eerst kijken
rule-show = Gegeven letters
rule-in-order = In de volgorde van de lijst
rule-no-reading = Lezen hoeft niet
unknown-rule = Voor de regel "{ $name }" is een nieuwere versie van Galgje nodig.
rule-out-of-range = { $rule }: kies van { $min } tot { $max }, niet { $value }.

no-round = Deze ronde is al voorbij.
no-letter-typed = Typ een letter.
space-typed = Een spatie is geen letter. Spaties zijn meteen te zien.
not-a-letter = ‘{ $input }’ is geen letter.
several-letters = ‘{ $input }’ is meer dan één letter. Begin met = om het hele antwoord te proberen.
foreign-letter = ‘{ $input }’ hoort niet bij het alfabet van deze ronde.
repeated-letter = Je hebt ‘{ $input }’ al geraden.
letter-given = ‘{ $input }’ was vanaf het begin gegeven.
empty-answer = Typ het hele antwoord na =.
long-answer = Dat antwoord is te lang.
repeated-answer = Je hebt ‘{ $input }’ al geprobeerd.
no-clue = Er is geen hint meer.
no-advice = Dit woord speel je zonder advies.
contradiction = De spelleider mag niet tegenspreken wat al te zien was.
host-silent = De spelleider gaf geen antwoord, dus die poging kostte niets. Controleer je verbinding en probeer het opnieuw.
moved-on-elsewhere = Dit spel ging verder in een ander venster, dus die poging kostte niets.
not-now = Dat kan nu niet.

bad-limit = De foutenlimiet moet van { $min } tot en met { $max } zijn, niet { $limit }.
unwinnable = Dat woord is met dit alfabet niet te raden.
word-refused =
    { $why ->
        [too-long] Het woord ‘{ $word }’ is langer dan { $max } tekens.
        [wide] Het woord ‘{ $word }’ heeft Chinese karakters of Koreaanse lettergrepen, zonder klein alfabet om uit te raden. Japans speel je in kana.
       *[no-letter] Het woord ‘{ $word }’ heeft geen letter.
    }
not-a-number = ‘{ $input }’ is geen getal.
no-such-length = Er is geen woord met lengte { $length }.
nothing-to-resume = Er is geen ronde om te hervatten.
nothing-to-practise = Niets te oefenen. Hier komen woorden die je verliest of waarbij je hulp nodig hebt.
nothing-due = Nu niets te oefenen. Het volgende woord komt terug op { DATETIME($date, dateStyle: "long") }.
just-seen = Je hebt het woord dat aan de beurt is net gezien. Speel eerst een ander.
puzzle-done = De dagpuzzel is gespeeld
puzzle-waiting = De dagpuzzel wacht
words-due =
    { $count ->
        [one] { $count } woord te oefenen
       *[other] { $count } woorden te oefenen
    }
unforeseen = { $detail }

share-title = Galgje { $date }
share-title-edition = Galgje { $edition } { $date }
share-won = Gewonnen: { $misses }/{ $maxMisses } fouten
share-won-helped = Gewonnen: { $misses }/{ $maxMisses } fouten, met hulp
share-lost = Verloren: { $misses }/{ $maxMisses } fouten
share-lost-helped = Verloren: { $misses }/{ $maxMisses } fouten, met hulp
share-streak =
    { $days ->
        [one] Dagreeks: { $days } dag
       *[other] Dagreeks: { $days } dagen
    }

match = Wedstrijd
untitled = Naamloos
bad-deck-size = Een wedstrijd heeft { $min } tot { $max } woorden.
no-such-player = Die speler doet niet mee aan de wedstrijd.
no-next-word = Er is geen volgend woord.
no-time-limit = Deze wedstrijd heeft geen tijdslimiet.
no-missed-words = Die wedstrijd heeft geen gemist woord om opnieuw te spelen.

challenge-empty = Een uitdaging heeft een woord nodig.
challenge-too-big = In een uitdaging passen hoogstens { $max } items, en deze lijst heeft er { $count }.
challenge-not-one-word = Een uitdaging die geen lijst is, bevat één woord.
challenge-bad-language = ‘{ $tag }’ is geen taalcode.
challenge-too-long = De uitdaging is te lang voor een code. Maak de hints korter.
link-without-code = De link bevat geen uitdaging: hij moet eindigen op #play= en een code.
code-too-long = De uitdagingscode is te lang.
code-empty = De uitdagingscode is leeg.
code-mistyped = De uitdagingscode is onvolledig of verkeerd getypt. Kopieer hem nog eens helemaal.
code-newer = De uitdagingscode komt uit een nieuwere versie van Galgje. Werk het spel bij.
code-unversioned = De uitdagingscode is beschadigd: de versie ontbreekt.
code-unpackable = De uitdagingscode is beschadigd: uitpakken lukt niet.
code-is-result = Dat is een resultaatcode, geen uitdaging. Die open je in een verslag.

guessing = De computer raadt
guessing-known =
    { $count ->
        [0] Geen woord dat ik ken past, maar ik blijf proberen.
        [one] Er past { $count } woord.
       *[other] Er passen { $count } woorden.
    }
using-list = Woorden uit je lijst: { $title }

round-begins = De ronde begint.
nothing-to-review = Er is nog geen gespeelde ronde om terug te kijken.
review-unfinished = Ronde { $id } is niet af, dus je kunt hem hervatten maar niet terugkijken.
not-a-round = ‘{ $id }’ is geen ronde. De geschiedenis noemt elke ronde van een wedstrijd.

not-saving = Opslaan lukt niet: { $cause } Je kunt gewoon spelen.
log-erased = Dit spel is gewist.
write-lost = Wat was weggeschreven, is weg.
no-such-log =
    { $kind ->
        [match] Er is geen opgeslagen wedstrijd ‘{ $id }’.
       *[round] Er is geen opgeslagen ronde ‘{ $id }’.
    }
log-name =
    { $kind ->
        [match] Wedstrijd { $id }
       *[round] Ronde { $id }
    }
log-newer = { $log } is opgeslagen door een nieuwere versie van Galgje.
log-empty = { $log } is beschadigd: geen enkel record is volledig.
record-malformed = { $log } is beschadigd: record { $position } is ongeldig.
record-missing = { $log } is beschadigd: record { $position } ontbreekt.
record-impossible = { $log } is beschadigd: record { $position } kan niet gebeurd zijn ({ $reason }).

grounds-spelling = Geen woord uit de lijst past, dus dit gaat af op hoe woorden gespeld worden.
grounds-planned = ‘{ $letter }’ ({ $chance }) maakt niet de meeste kans, maar leidt het vaakst tot winst.
