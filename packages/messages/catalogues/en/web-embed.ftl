embed-offer = Put it in a web page
embed-about = Paste this HTML into a blog, a class page or a course. The game plays there.
embed-code = HTML to embed
embed-copy = Copy HTML
