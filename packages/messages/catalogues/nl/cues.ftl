cue-may-be-unheard = Leerlingen van wie het apparaat geen stem voor deze taal heeft, horen de woorden niet.
cue-host-speaks = Alleen dit apparaat zegt de woorden. Heeft het geen stem voor deze taal, dan horen de leerlingen ze niet.
cue-unspoken = De leerlingen horen de woorden niet.
cue-words-shown = Ze zien elk woord eerst en dekken het af voor ze het spellen.
cue-clues = Ze krijgen bij elk woord de aanwijzing of het plaatje.
cue-clues-or-words = Ze krijgen de aanwijzing of het plaatje. Ontbreken die, dan zien ze het woord eerst en dekken ze het af.
