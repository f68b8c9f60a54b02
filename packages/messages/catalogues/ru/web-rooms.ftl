live-join-about = Введи код, который показывает ведущий.
live-code = Код комнаты
live-code-empty = Укажи код комнаты.
live-name = Твоё имя
live-join-confirm = Войти
live-connecting = Подключение…
live-who-plays = Кто играет?
live-not-me = Я не { $name }
live-return-player = Вернуться в комнату { $code } как { $name }
live-return-host = Вернуться в комнату { $code } как ведущий
live-join-another = Войти в другую комнату
live-needs-server = Для комнат нужен сервер, а у этого сайта его нет. Попроси у ведущего ссылку на комнату или запусти сервер командой «hangman serve».
live-seat-not-kept = Этот браузер не может сохранить твоё место, поэтому не обновляй и не закрывай страницу.

live-host = Создать комнату
live-host-about = Класс или друзья играют одновременно, каждый на своём устройстве.
live-mode = Игра
live-mode-name =
    { $mode ->
        [together] Вместе
        [duel] Дуэль
       *[race] Гонка
    }
live-one-each = По одному
live-host-plays = Я тоже играю
live-host-key = Ключ ведущего
live-open = Открыть комнату

live-go-to = Открой этот адрес, выбери «Войти в комнату» и введи код.
live-join-short = Заходи на { $address } с кодом { $code }
live-only-here = Этот адрес работает только на этом компьютере, но не на телефонах. Запусти сервер с --host 0.0.0.0 и открой адрес, который он выведет.
live-players = Игроки
live-player-count =
    { $count ->
        [0] Пока никто не вошёл.
        [one] Вошёл { $count } игрок.
        [few] Вошли { $count } игрока.
        [many] Вошли { $count } игроков.
       *[other] Вошло { $count } игрока.
    }
live-finished-count = Закончили: { $count } из { $total }
live-tools = Панель ведущего
live-start = Начать игру
live-skip = Пропустить слово
live-skip-turn = Пропустить ход
live-pause = Пауза
live-resume = Продолжить
live-see-name = Показать имя
live-see-link = Показать QR-код
live-renew = Применить
live-lock = Запереть комнату
live-unlock = Отпереть комнату
live-remove-who = Игрок
live-remove-confirm = Удалить
live-end-warning = Все увидят итоговую таблицу. Комната останется открытой.
live-close = Закрыть комнату
live-close-question = Закрыть комнату?
live-close-warning = Все покинут комнату.
live-close-confirm = Закрыть

live-watching = У тебя нет поля для этого слова, поэтому ты наблюдаешь.
live-set-confirm = Загадать слово
live-own-place = Твоё место: { $rank }. Твои очки: { $score }.
live-podium = Пьедестал
live-podium-place = Место { $rank }
live-podium-shared = { $names } и другие
