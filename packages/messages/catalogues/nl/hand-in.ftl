who-heading = Wie speelt er?
who-go-on = Verder als { $name } ({ $played } van { $total })
who-else = Niet { $name }?
who-needs-link = Iemand anders? Open de link van het huiswerk voor je eigen poging.
end-missed = Woorden om te oefenen
hand-in-whose = Het resultaat van { $name }
hand-in-rename = Verbeter mijn naam
hand-in-earlier = Mijn eerdere resultaat
hand-in-outstanding = Je moet je eerdere resultaat nog inleveren
hand-in-show = Laat dit aan je leraar zien, of deel het.
hand-in-other = Op een andere manier inleveren
hand-in-leads =
    { $way ->
        [box] Het gaat naar het postvak van je leraar op { $name }.
        [form] Dit opent een formulier op { $name }, met je resultaat al ingevuld. Verstuur het daar.
       *[mail] Dit opent een e-mail aan { $name }, met je resultaat erin. Verstuur die.
    }
hand-in-delivery =
    { $delivery ->
        [sending] Bezig met versturen…
        [arrived] Ingeleverd. Je resultaat is aangekomen.
        [waiting] Je resultaat is nog niet aangekomen. Het blijft hier bewaard en wordt verstuurd als dit spel open is en het postvak kan bereiken.
        [unkept] Je resultaat is nog niet aangekomen. Houd deze pagina open. Het wordt verstuurd zodra het postvak bereikbaar is.
       *[refused] Je resultaat is niet aangekomen, want het postvak is dicht of vol. Zeg het tegen je leraar.
    }
hand-in-bad-link = Deze link is afgebroken of beschadigd. Kopieer hem helemaal.
homework-handing-in = Inleveren
homework-way =
    { $way ->
        [box] De resultaten gaan naar het postvak van dit huiswerk op { $name }, en je klassenverslag haalt ze op.
        [form] ‘Lever in’ opent je formulier op { $name }. Sleep de spreadsheet ervan naar het klassenverslag.
        [mail] ‘Lever in’ opent een e-mail aan { $name }. Sleep of plak de e-mails in het klassenverslag.
       *[none] Elke leerling krijgt een QR-code om te laten zien en kan het resultaat delen.
    }
homework-own-way = Gebruik een formulier of e-mailadres
homework-address = Formulierlink of e-mailadres
homework-address-hint = Maak in Google of Microsoft Forms een vooraf ingevulde link met het woord RESULT als antwoord.
box-open = Open het postvak
box-needs-key = Deze server geeft huiswerk alleen met de spelleiderssleutel een postvak.
box-unopened = De server kon geen postvak voor dit huiswerk openen, dus daar kan nog niemand inleveren.
box-uncollected = De resultaten op { $name } konden niet worden opgehaald. Deze pagina blijft het proberen.
hand-in-bad-address = ‘{ $address }’ is geen link die met https:// begint en ook geen e-mailadres.
hand-in-no-place = ‘{ $address }’ heeft geen plek voor het resultaat. Zet het woord RESULT waar het hoort.
hand-in-too-long = Het inleveradres is te lang. Maximaal aantal tekens: { $max }.
bad-site = De site ‘{ $site }’ is geen webadres zoals https://example.org/hangman/.
