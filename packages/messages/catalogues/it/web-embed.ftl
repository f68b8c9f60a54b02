embed-offer = Incorpora in una pagina web
embed-about = Incolla questo HTML in un blog, nella pagina della classe o in un corso. Si gioca direttamente lì.
embed-code = HTML da incorporare
embed-copy = Copia HTML
