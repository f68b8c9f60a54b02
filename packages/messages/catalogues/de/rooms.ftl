room-title = Raum { $code }
rule-advance = Sekunden bis zum nächsten Wort
rule-advance-unset = von Hand
room-mode =
    { $mode ->
        [together] Gemeinsam: eine Tafel, und alle raten reihum.
        [duel] Duell: Reihum gibt jemand den anderen das Wort vor.
       *[race] Wettlauf: Alle raten dasselbe Wort auf ihrer eigenen Tafel.
    }
room-welcome = Du bist dabei, { $name }. Die Spielleitung startet das Spiel.
room-players =
    { $count ->
        [0] Noch ist niemand da.
        [one] { $count } Person: { $names }
       *[other] { $count } Personen: { $names }
    }
room-is-locked = Der Raum ist gesperrt.
room-is-open = Der Raum ist offen.
room-your-turn = Du bist dran.
room-set-word = Gib den anderen ein Wort vor.
room-is-setting = { $name } gibt ein Wort vor.
room-others-guess = Die anderen raten dein Wort.
room-watching = { $name } rät dein Wort.
room-wait-for-others = Das Wort wird gezeigt, sobald alle fertig sind.
room-wait-for-host = Die Spielleitung startet das nächste Wort.
room-next-soon = Das nächste Wort kommt nach { $seconds } s von selbst.
room-word-was = Das Wort war „{ $word }“.
room-finished = Die Partie ist vorbei.
room-paused = Die Spielleitung hat das Spiel angehalten.
room-unattended = Das Spiel ruht, bis die Spielleitung zurück ist.
room-goes-on = Das Spiel geht weiter.
room-awaited = Warten auf: { $names }
room-late = später dazugekommen
room-choose = Andere Wörter oder Regeln
room-list-cut = Einträge in der Liste: { $count }. Ein Raum nimmt { $max } davon, zufällig gewählt.
room-move = Von einem anderen Gerät leiten
room-move-how = Wer diesen Link öffnet, leitet den Raum. Zeig ihn also nicht am Beamer.
room-asked = Die Spielleitung wurde gebeten, dich hereinzulassen. Warte einen Moment.
room-ask =
    { $about ->
        [seat] { $name } möchte auf den eigenen Platz zurück.
        [removed] { $name } wurde entfernt und möchte zurückkommen.
       *[name] { $name } möchte beitreten.
    }
room-ask-hidden = Jemand möchte beitreten.
room-admit = Hereinlassen
room-refuse = Ablehnen
room-connection-lost = Die Verbindung ist weg. Neuer Versuch…
room-connection-back = Die Verbindung ist wieder da.
room-progress =
    { $state ->
        [won] gelöst
        [lost] fertig
        [away] abwesend
       *[unfinished] gefunden: { $found }, Fehler: { $misses }
    }
column-rank = Platz

room-code-line = Raumcode: { $code }
room-join-at = Mitspielen unter { $link }
room-returned = Du bist zurück in deinem Raum.
room-host-words = Tippe start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock oder end.
room-host-next = Tippe next für das nächste Wort oder end.
room-host-again = Tippe again für ein neues Spiel oder end, um den Raum zu schließen.
room-ask-how = Tippe admit { $name } oder refuse { $name }.
room-host-other = Für ein anderes Spiel mit denselben Plätzen tippe words DATEI oder host mit seinen Optionen.
room-words-kept = Die Partie geht mit den Wörtern weiter, mit denen sie begann. Danach kannst du die Liste neu wählen.
room-word-prompt = Wort (verborgen):{" "}
room-remove-title = Jemanden entfernen
room-end-title = Partie jetzt beenden?
room-end-no = Weiterspielen
room-end-yes = Partie beenden
key-room-remove = entfernen
key-room-lock = sperren
key-room-unlock = öffnen
key-room-skip = Wort auslassen
key-room-pass = Zug weitergeben
key-room-pause = Pause
key-room-answer = antworten
key-room-choose = andere Wörter
key-room-move = anderes Gerät
key-room-host = leiten
key-room-close = Raum schließen
key-room-leave = verlassen
room-how-to-return = Derselbe Befehl bringt dich zu deinem Platz in Raum { $code } zurück.
room-seat-not-kept = Dein Platz konnte nicht gespeichert werden. Wenn du gehst, kannst du nicht zurück.
room-right-to-left = Dieses Wort wird von rechts nach links geschrieben. Häng --plain an denselben Befehl an, um es zu spielen.
room-needs-option = { $command } braucht --{ $name }. Siehe hangman { $command } --help.
room-needs-server = { $command } braucht --server mit der Adresse, die „hangman serve“ ausgibt.
room-wrong-server = Der Server muss eine Webadresse wie http://localhost:4265 sein, nicht „{ $given }“.
serve-address-refused = Die Adresse „{ $given }“ gehört nicht zu diesem Computer. Wähle mit --host eine andere.
serve-redis-unreachable = Redis ist unter der mit --redis angegebenen Adresse nicht erreichbar.
serve-redis-cluster = Redis Cluster wird nicht unterstützt. Gib bei --redis ein einzelnes Redis an.
serve-redis-refused = Redis verweigert, was der Server braucht: { $cause }
serve-folder-taken = Ein anderer Server benutzt diesen Ordner. Beende ihn oder gib diesem ein eigenes HANGMAN_HOME.
serve-cannot-save = Es kann nichts gespeichert werden, daher werden Rateversuche abgelehnt: { $cause }
serve-saves-again = Das Speichern funktioniert wieder.
serve-redis-wrong = --redis muss eine Adresse wie redis://localhost:6379 sein.
serve-only-here = Nur von diesem Computer aus erreichbar. Ergänze für Handys --host 0.0.0.0.
serve-for-phones = Handys im selben Netzwerk können dies öffnen:
serve-how-to-host = Um einen Raum zu leiten, öffne die Adresse im Browser oder gib sie bei hangman host --server an.

room-host-stays = Die Spielleitung kann nicht entfernt werden.
room-too-empty =
    { $needed ->
        [one] Das Spiel braucht { $needed } Person. Warte, bis jemand dazukommt.
       *[other] Das Spiel braucht { $needed } Personen. Warte, bis jemand dazukommt.
    }
room-name-empty = Gib einen Namen an.
room-name-taken = Der Name „{ $name }“ ist vergeben. Wähle einen anderen.
room-unfit-text = Das ist für eine Klasse nicht geeignet.
room-locked = Die Spielleitung hat diesen Raum gesperrt.
room-full = Der Raum ist voll. Er hat { $max } Plätze.
room-unknown = Es gibt keinen Raum mit dem Code „{ $code }“. Frag bei der Spielleitung nach.
room-no-seat = Du hast keinen Platz in Raum { $code }. Tritt mit einem Namen bei.
room-no-such-name = Hier heißt niemand „{ $name }“.
room-end-first = Beende zuerst diese Partie.
room-no-such-ask = Niemand namens „{ $name }“ bittet um einen Platz.
room-not-admitted = Die Spielleitung hat dich nicht hereingelassen.
room-not-your-turn = Du bist nicht dran. Jetzt kommt { $name }.
room-no-board = Du hast gerade kein Wort zu raten.
room-no-giving-up = Die Tafel gehört allen, darum kann niemand allein aufgeben.
room-too-late = Dieses Wort ist vorbei, dein Versuch zählt nicht mehr.
room-host-only = Das kann nur die Spielleitung.
room-no-evil = In einem Raum kann man nicht gegen die fiese Spielleitung spielen.
room-list-too-big = Die Liste ist zu groß für einen Raum. Erlaubt sind { $max } kB.
room-needs-key = Dieser Server öffnet Räume nur mit seinem Schlüssel für die Spielleitung.
room-too-fast = Das war zu schnell. Warte kurz.
room-too-many-tries = Aus deinem Netzwerk kamen zu viele Versuche. Warte eine Minute.
room-server-full = Der Server hat keinen Platz für weitere Räume. Versuch es später noch einmal.
room-bad-message = Der Server hat die Nachricht nicht verstanden.
room-other-version = Auf dem Server läuft eine andere Version von Galgenmännchen. Lade die Seite neu oder aktualisiere das Spiel.

room-unreachable = Der Server ist nicht erreichbar. Prüfe die Adresse und deine Verbindung.
room-not-sent = Keine Verbindung, darum wurde das nicht gesendet.
room-no-answer = Der Server hat nicht geantwortet. Die Tafel wird zeigen, ob das gezählt wurde.
room-not-saved = Der Server kann gerade nicht speichern. Versuch es gleich noch einmal.
room-damaged = Das Protokoll des Raums ist beschädigt, darum geht es nicht weiter.
room-worn-out = Der Raum kann keine weiteren Züge aufnehmen. Öffne einen neuen.
room-gone = Den Raum gibt es nicht mehr.
room-expired = Der Raum wurde geschlossen, weil darin nichts passiert ist.
room-closed = Die Spielleitung hat den Raum geschlossen.
room-removed = Die Spielleitung hat dich aus dem Raum entfernt.
room-seat-moved = Die Spielleitung hat deinen Platz einem anderen Gerät gegeben.
room-report-not-kept = Der Bericht ließ sich auf diesem Gerät nicht speichern.
room-report-only = { $id } wurde in einem Raum gespielt, und nur der Bericht ist gespeichert.
room-seat-elsewhere = Dein Platz ist an zu vielen anderen Stellen geöffnet.
