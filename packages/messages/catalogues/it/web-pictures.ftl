pictures-suggest = Suggerisci immagini
pictures-none = Non ci sono altre immagini da suggerire. Puoi scrivere qualsiasi emoji all’inizio di un indizio.
pictures-choose = Togli la spunta alle immagini che non vanno bene.
pictures-accept = Aggiungi le immagini
pictures-cancel = Non aggiungere nulla
