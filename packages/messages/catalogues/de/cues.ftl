cue-may-be-unheard = Wer auf dem Gerät keine Stimme für diese Sprache hat, hört die Wörter nicht.
cue-host-speaks = Nur dieses Gerät spricht die Wörter. Hat es keine Stimme für diese Sprache, hört sie niemand.
cue-unspoken = Die Wörter werden nicht vorgesprochen.
cue-words-shown = Jedes Wort ist dann zuerst zu sehen und wird vor dem Schreiben abgedeckt.
cue-clues = Zu jedem Wort erscheint dann sein Hinweis oder Bild.
cue-clues-or-words = Dann erscheint der Hinweis oder das Bild. Fehlt beides, ist das Wort zuerst zu sehen und wird abgedeckt.
