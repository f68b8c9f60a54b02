pictures-suggest = Bilder vorschlagen
pictures-none = Es gibt keine weiteren Vorschläge. Du kannst jedes Emoji an den Anfang eines Hinweises schreiben.
pictures-choose = Entferne das Häkchen bei Bildern, die nicht passen.
pictures-accept = Bilder hinzufügen
pictures-cancel = Keins hinzufügen
