embed-offer = Osadź na stronie internetowej
embed-about = Wklej ten HTML na blogu, stronie klasy lub w kursie. Gra będzie tam działać.
embed-code = HTML do osadzenia
embed-copy = Kopiuj HTML
