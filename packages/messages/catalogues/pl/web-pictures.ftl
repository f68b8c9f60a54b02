pictures-suggest = Zaproponuj obrazki
pictures-none = Nie ma więcej obrazków do zaproponowania. Na początku podpowiedzi możesz wpisać dowolne emoji.
pictures-choose = Odznacz obrazki, które nie pasują.
pictures-accept = Dodaj obrazki
pictures-cancel = Nie dodawaj
