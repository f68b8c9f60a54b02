nav-menu = Menu
nav-back = Wstecz
nav-to-menu = Przejdź do menu
page-loading = Wczytywanie…
dialog-cancel = Anuluj
page-title = { $title } · Wisielec
page-description = Odgadnij słowo, litera po literze. Za darmo, prywatnie i offline.
copy-field = Tekst do skopiowania
copy-done = Skopiowano. Wklej i wyślij znajomym.
copy-by-hand = Schowek jest niedostępny. Skopiuj ten tekst:
words-in-use = Słowa: { $name }.
words-in-use-change = Zmień słowa
words-built-in = Użyj wbudowanych słów
thinking = Myślę…
page-unloaded = Nie wczytano
page-unreachable = Nie udało się wczytać tej strony. Sprawdź połączenie i odśwież.
page-crashed = Coś poszło nie tak
remedy-retry = Spróbuj ponownie
remedy-new-round = Zacznij nową rundę
remedy-settings = Zmień ustawienia

home-greeting = Witaj w grze
home-wordmark = Wisielec
home-thanks = Dzięki za grę. Możesz już zamknąć tę stronę.
home-return = Wróć do menu
page-daily = Zagadka dnia
languages-open = Języki: { $name }
languages-done = Gotowe
howto-letter = Zgadnij literę. Zła kosztuje jedną szansę.
howto-key-answer = Podaj całą odpowiedź. Zła kosztuje jedną szansę.
howto-help = Pokaż podpowiedź, a potem poproś o radę. Nie kosztuje to szansy, ale runda liczy się jako rozegrana z pomocą.
howto-give-up = Poddaj się i zobacz słowo. Runda liczy się jako przegrana.

storage-fault =
    { $fault ->
        [QuotaExceededError] Pamięć tej przeglądarki jest pełna.
        [VersionError] Pamięć tej przeglądarki należy do nowszej wersji Wisielca.
        [NotFoundError] Pamięć tej przeglądarki jest uszkodzona.
        [TimeoutError] Pamięć tej przeglądarki nie odpowiada.
       *[other] Pamięć tej przeglądarki jest zablokowana.
    }
storage-refused =
    { $fault ->
        [QuotaExceededError] Nie można tego zrobić, bo pamięć tej przeglądarki jest pełna.
        [VersionError] Nie można tego zrobić, bo pamięć tej przeglądarki należy do nowszej wersji Wisielca.
        [NotFoundError] Nie można tego zrobić, bo pamięć tej przeglądarki jest uszkodzona.
        [TimeoutError] Nie można tego zrobić, bo pamięć tej przeglądarki nie odpowiada.
       *[other] Nie można tego zrobić, bo pamięć tej przeglądarki jest zablokowana.
    }
lists-gone = Ta lista słów nie jest już zapisana w tej przeglądarce.
bank-unreachable = Nie udało się wczytać słów. Sprawdź połączenie.
worker-unreachable = Nie udało się wczytać tej części gry. Sprawdź połączenie.

board-picture =
    { $picture ->
        [snowman] Bałwan, błędy: { $misses } z { $maxMisses }
        [flower] Kwiatek, błędy: { $misses } z { $maxMisses }
       *[gallows] Szubienica, błędy: { $misses } z { $maxMisses }
    }
board-misses = Błędy: { $letters }
controls-clue = Podpowiedź
controls-advice = Rada
controls-next-letter = Następna litera
controls-hear = Posłuchaj słowa
controls-cover = Zakryj słowo
controls-full-screen = Pełny ekran
controls-answer = Całe słowo
controls-answer-title = Podaj całą odpowiedź
controls-answer-field = Twoja odpowiedź
controls-answer-cost = Zła odpowiedź kosztuje jedną szansę.
controls-answer-empty = Odpowiedź była pusta, więc nic nie kosztowała.
controls-answer-confirm = Sprawdź
controls-give-up = Poddaj się
give-up-warning = Zobaczysz słowo, a runda będzie się liczyć jako przegrana.
give-up-confirm = Tak, poddaję się
play-caption = Odgadnij słowo
result-word = Szukane słowo: { $word }
result-again = Jeszcze raz
between-next = Następne słowo
result-share = Udostępnij
result-challenge-back = Rewanż

spoken-keyboard = Litery
spoken-key =
    { $state ->
        [hit] { $letter }, jest w słowie
        [missed] { $letter }, nie ma w słowie
       *[untried] { $letter }
    }
spoken-space = spacja
spoken-hyphen = łącznik
spoken-apostrophe = apostrof
spoken-comma = przecinek
spoken-full-stop = kropka
spoken-exclamation-mark = wykrzyknik
spoken-question-mark = znak zapytania
spoken-blank = puste
spoken-word =
    { $count ->
        [one] { $count } litera: { $cells }
        [few] { $count } litery: { $cells }
        [many] { $count } liter: { $cells }
       *[other] { $count } liter: { $cells }
    }

page-review = Analiza
page-more = Więcej
page-challenge = Wyzwanie
page-practice = Trening
page-settings = Ustawienia
settings-missing-list = Twoja lista
rounds-resume = Wznów
rounds-review = Analiza
live-join = Dołącz do pokoju
