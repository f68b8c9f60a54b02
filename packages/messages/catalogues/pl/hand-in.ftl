who-heading = Kto gra?
who-go-on = Graj dalej jako { $name } ({ $played } z { $total })
who-else = Nie { $name }?
who-needs-link = To nie ty? Otwórz link do zadania, aby mieć własne podejście.
end-missed = Słowa do przećwiczenia
hand-in-whose = Wynik: { $name }
hand-in-rename = Popraw moje imię
hand-in-earlier = Mój poprzedni wynik
hand-in-outstanding = Twój poprzedni wynik czeka na oddanie
hand-in-show = Pokaż to nauczycielowi albo udostępnij.
hand-in-other = Oddaj w inny sposób
hand-in-leads =
    { $way ->
        [box] Trafi do skrzynki nauczyciela na { $name }.
        [form] Otworzy się formularz na { $name } z wpisanym wynikiem. Wyślij go, aby skończyć.
       *[mail] Otworzy się e-mail do { $name } z twoim wynikiem. Wyślij go, aby skończyć.
    }
hand-in-delivery =
    { $delivery ->
        [sending] Wysyłanie…
        [arrived] Oddano. Twój wynik dotarł.
        [waiting] Twój wynik jeszcze nie dotarł. Jest tu zapisany i zostanie wysłany, gdy ta gra będzie otwarta i połączy się ze skrzynką.
        [unkept] Twój wynik jeszcze nie dotarł. Nie zamykaj tej strony. Zostanie wysłany, gdy tylko połączy się ze skrzynką.
       *[refused] Twój wynik nie dotarł, bo skrzynka jest zamknięta lub pełna. Powiedz o tym nauczycielowi.
    }
hand-in-bad-link = Ten link jest ucięty lub uszkodzony. Skopiuj go w całości.
homework-handing-in = Oddawanie
homework-way =
    { $way ->
        [box] Wyniki trafiają do skrzynki tego zadania na { $name }, a raport klasy je odbiera.
        [form] „Oddaj” otwiera twój formularz na { $name }. Upuść jego arkusz na raport klasy.
        [mail] „Oddaj” otwiera e-mail do { $name }. Upuść lub wklej e-maile w raporcie klasy.
       *[none] Każdy uczeń dostaje kod QR do pokazania i może udostępnić wynik.
    }
homework-own-way = Użyj formularza lub adresu e-mail
homework-address = Link do formularza lub adres e-mail
homework-address-hint = W Google lub Microsoft Forms utwórz wstępnie wypełniony link ze słowem RESULT jako odpowiedzią.
box-open = Otwórz skrzynkę
box-needs-key = Ten serwer daje zadaniu skrzynkę tylko z kluczem gospodarza.
box-unopened = Serwer nie zdołał otworzyć skrzynki dla tego zadania, więc nie można tam jeszcze oddawać wyników.
box-uncollected = Nie udało się odebrać wyników czekających na { $name }. Ta strona próbuje dalej.
hand-in-bad-address = „{ $address }” nie jest ani linkiem zaczynającym się od https://, ani adresem e-mail.
hand-in-no-place = „{ $address }” nie ma miejsca na wynik. Wstaw słowo RESULT tam, gdzie ma się znaleźć.
hand-in-too-long = Adres do oddawania jest za długi. Największa liczba znaków: { $max }.
bad-site = „{ $site }” nie jest adresem internetowym takim jak https://example.org/hangman/.
