live-join-about = Tippe den Code ein, den die Spielleitung zeigt.
live-code = Raumcode
live-code-empty = Gib den Raumcode an.
live-name = Dein Name
live-join-confirm = Beitreten
live-connecting = Verbindet…
live-who-plays = Wer spielt?
live-not-me = Ich bin nicht { $name }
live-return-player = Als { $name } zurück in Raum { $code }
live-return-host = Als Spielleitung zurück in Raum { $code }
live-join-another = Anderem Raum beitreten
live-needs-server = Räume brauchen einen Server, und diese Website hat keinen. Frag die Spielleitung nach dem Link zum Raum oder starte einen Server mit dem Befehl „hangman serve“.
live-seat-not-kept = Dieser Browser kann deinen Platz nicht speichern. Lade diese Seite also nicht neu und schließ sie nicht.

live-host = Raum leiten
live-host-about = Eine Klasse oder Freunde spielen live, alle am eigenen Gerät.
live-mode = Spiel
live-mode-name =
    { $mode ->
        [together] Gemeinsam
        [duel] Duell
       *[race] Wettlauf
    }
live-one-each = Eins pro Kopf
live-host-plays = Ich spiele mit
live-host-key = Schlüssel der Spielleitung
live-open = Raum eröffnen

live-go-to = Öffne diese Adresse, wähle „Raum beitreten“ und tippe den Code ein.
live-join-short = Mitspielen unter { $address } mit dem Code { $code }
live-only-here = Diese Adresse funktioniert nur auf diesem Computer, nicht auf Handys. Starte den Server mit --host 0.0.0.0 und öffne die Adresse, die er ausgibt.
live-players = Mitspielende
live-player-count =
    { $count ->
        [0] Noch ist niemand dabei.
        [one] { $count } Person ist dabei.
       *[other] { $count } Personen sind dabei.
    }
live-finished-count = Fertig: { $count } von { $total }
live-tools = Steuerung der Spielleitung
live-start = Spiel starten
live-skip = Wort auslassen
live-skip-turn = Zug auslassen
live-pause = Pause
live-resume = Fortsetzen
live-see-name = Namen zeigen
live-see-link = QR-Code zeigen
live-renew = Übernehmen
live-lock = Raum sperren
live-unlock = Raum entsperren
live-remove-who = Person
live-remove-confirm = Entfernen
live-end-warning = Alle sehen dann die endgültige Rangliste. Der Raum bleibt offen.
live-close = Raum schließen
live-close-question = Raum schließen?
live-close-warning = Alle verlassen den Raum.
live-close-confirm = Schließen

live-watching = Du hast für dieses Wort keine Tafel und schaust zu.
live-set-confirm = Wort vorgeben
live-own-place = Dein Platz: { $rank }. Deine Punkte: { $score }.
live-podium = Podest
live-podium-place = Platz { $rank }
live-podium-shared = { $names } und andere
