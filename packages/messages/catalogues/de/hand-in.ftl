who-heading = Wer spielt?
who-go-on = Weiter als { $name } ({ $played } von { $total })
who-else = Nicht { $name }?
who-needs-link = Jemand anderes? Öffne den Link der Hausaufgabe für deinen eigenen Versuch.
end-missed = Wörter zum Üben
hand-in-whose = Das Ergebnis von { $name }
hand-in-rename = Meinen Namen korrigieren
hand-in-earlier = Mein früheres Ergebnis
hand-in-outstanding = Dein früheres Ergebnis ist noch abzugeben
hand-in-show = Zeig das deiner Lehrkraft oder teile es.
hand-in-other = Anders abgeben
hand-in-leads =
    { $way ->
        [box] Es geht an das Fach deiner Lehrkraft auf { $name }.
        [form] Das öffnet ein Formular auf { $name }, in dem dein Ergebnis schon steht. Sende es dort ab.
       *[mail] Das öffnet eine E-Mail an { $name }, in der dein Ergebnis schon steht. Sende sie ab.
    }
hand-in-delivery =
    { $delivery ->
        [sending] Wird gesendet…
        [arrived] Abgegeben. Dein Ergebnis ist angekommen.
        [waiting] Dein Ergebnis ist noch nicht angekommen. Es bleibt hier gespeichert und wird gesendet, wenn dieses Spiel offen ist und das Fach erreicht.
        [unkept] Dein Ergebnis ist noch nicht angekommen. Lass diese Seite offen. Es wird gesendet, sobald das Fach erreichbar ist.
       *[refused] Dein Ergebnis ist nicht angekommen, weil das Fach geschlossen oder voll ist. Sag es deiner Lehrkraft.
    }
hand-in-bad-link = Dieser Link ist unvollständig oder beschädigt. Kopiere ihn ganz.
homework-handing-in = Abgabe
homework-way =
    { $way ->
        [box] Die Ergebnisse gehen an das Fach dieser Hausaufgabe auf { $name }, und dein Klassenbericht holt sie ab.
        [form] „Abgeben“ öffnet dein Formular auf { $name }. Zieh dessen Tabelle auf den Klassenbericht.
        [mail] „Abgeben“ öffnet eine E-Mail an { $name }. Zieh die E-Mails auf den Klassenbericht oder füg sie dort ein.
       *[none] Alle bekommen einen QR-Code zum Vorzeigen und können ihr Ergebnis teilen.
    }
homework-own-way = Formular oder E-Mail-Adresse verwenden
homework-address = Formularlink oder E-Mail-Adresse
homework-address-hint = Erstelle in Google oder Microsoft Forms einen vorausgefüllten Link mit dem Wort RESULT als Antwort.
box-open = Fach öffnen
box-needs-key = Dieser Server gibt einer Hausaufgabe nur mit dem Schlüssel der Spielleitung ein Fach.
box-unopened = Der Server konnte für diese Hausaufgabe kein Fach öffnen. Dort kann noch niemand abgeben.
box-uncollected = Die Ergebnisse auf { $name } konnten nicht abgeholt werden. Diese Seite versucht es weiter.
hand-in-bad-address = „{ $address }“ ist weder ein Link, der mit https:// beginnt, noch eine E-Mail-Adresse.
hand-in-no-place = „{ $address }“ hat keinen Platz für das Ergebnis. Setz das Wort RESULT an die passende Stelle.
hand-in-too-long = Die Adresse für die Abgabe ist zu lang. Höchstzahl der Zeichen: { $max }.
bad-site = „{ $site }“ ist keine Webadresse wie https://example.org/hangman/.
