embed-offer = Встроить в веб-страницу
embed-about = Вставь этот HTML в блог, на страницу класса или в курс. Играть можно будет прямо там.
embed-code = HTML для вставки
embed-copy = Копировать HTML
