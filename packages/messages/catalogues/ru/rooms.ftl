room-title = Комната { $code }
rule-advance = Секунд до следующего слова
rule-advance-unset = вручную
room-mode =
    { $mode ->
        [together] Вместе: одно поле, игроки ходят по очереди.
        [duel] Дуэль: игроки по очереди загадывают слово остальным.
       *[race] Гонка: слово одно, но у каждого своё поле.
    }
room-welcome = Ты в игре, { $name }. Ведущий скоро начнёт.
room-players =
    { $count ->
        [0] Пока никто не присоединился.
        [one] { $count } игрок: { $names }
        [few] { $count } игрока: { $names }
        [many] { $count } игроков: { $names }
       *[other] { $count } игрока: { $names }
    }
room-is-locked = Комната заперта.
room-is-open = Комната открыта.
room-your-turn = Твой ход.
room-set-word = Загадай слово остальным.
room-is-setting = { $name } загадывает слово.
room-others-guess = Остальные отгадывают твоё слово.
room-watching = { $name } отгадывает твоё слово.
room-wait-for-others = Слово откроется, когда все закончат.
room-wait-for-host = Ведущий запустит следующее слово.
room-next-soon = Следующее слово появится само через { $seconds } с.
room-word-was = Было загадано слово «{ $word }».
room-finished = Матч окончен.
room-paused = Ведущий поставил игру на паузу.
room-unattended = Игра на паузе, пока не вернётся ведущий.
room-goes-on = Игра продолжается.
room-awaited = Ждём: { $names }
room-late = поздний вход
room-choose = Другие слова или правила
room-list-cut = Записей в списке: { $count }. Комната берёт из них { $max } случайных.
room-move = Вести с другого устройства
room-move-how = Кто откроет эту ссылку, станет ведущим, поэтому её нельзя показывать на проекторе.
room-asked = Ведущему отправлена просьба о входе. Нужно немного подождать.
room-ask =
    { $about ->
        [seat] { $name } просит вернуться на своё место.
        [removed] { $name } просит вернуться после удаления.
       *[name] { $name } просит войти.
    }
room-ask-hidden = Кто-то просит войти.
room-admit = Впустить
room-refuse = Отказать
room-connection-lost = Соединение потеряно. Пробуем снова…
room-connection-back = Соединение восстановлено.
room-progress =
    { $state ->
        [won] отгадано
        [lost] готово
        [away] не в сети
       *[unfinished] найдено: { $found }, ошибок: { $misses }
    }
column-rank = Место

room-code-line = Код комнаты: { $code }
room-join-at = Присоединяйся: { $link }
room-returned = Ты снова в своей комнате.
room-host-words = Введи start, next, skip, pass, pause, resume, admit NAME, refuse NAME, remove NAME, move, lock, unlock или end.
room-host-next = Введи next для следующего слова или end.
room-host-again = Введи again, чтобы сыграть ещё, или end, чтобы закрыть комнату.
room-ask-how = Ответ: admit { $name } или refuse { $name }.
room-host-other = Другая игра на тех же местах: words ФАЙЛ или host с параметрами.
room-words-kept = Матч продолжается с теми словами, с которыми начался. После него список можно выбрать заново.
room-word-prompt = Слово (скрыто):{" "}
room-remove-title = Удалить игрока
room-end-title = Закончить матч сейчас?
room-end-no = Играть дальше
room-end-yes = Закончить матч
key-room-remove = удалить
key-room-lock = запереть
key-room-unlock = отпереть
key-room-skip = пропуск слова
key-room-pass = передать ход
key-room-pause = пауза
key-room-answer = ответить
key-room-choose = другие слова
key-room-move = другое устройство
key-room-host = ведущий
key-room-close = закрыть комнату
key-room-leave = выйти
room-how-to-return = Та же команда вернёт тебя на твоё место в комнате { $code }.
room-seat-not-kept = Не удалось сохранить твоё место, поэтому после выхода вернуться на него не получится.
room-right-to-left = Это слово пишется справа налево. Чтобы сыграть, добавь --plain к той же команде.
room-needs-option = Команде { $command } нужен --{ $name }. См. hangman { $command } --help.
room-needs-server = Команде { $command } нужен --server с адресом, который выводит «hangman serve».
room-wrong-server = Нужен веб-адрес сервера вроде http://localhost:4265, а не «{ $given }».
serve-address-refused = Адрес «{ $given }» не принадлежит этому компьютеру. Выбери другой через --host.
serve-redis-unreachable = Redis недоступен по адресу, указанному в --redis.
serve-redis-cluster = Redis Cluster не поддерживается. Укажите в --redis одиночный Redis.
serve-redis-refused = Redis отказывает в том, что нужно серверу: { $cause }
serve-folder-taken = Эту папку использует другой сервер. Остановите его или задайте этому свой HANGMAN_HOME.
serve-cannot-save = Ничего не удаётся сохранить, поэтому ходы отклоняются: { $cause }
serve-saves-again = Сохранение снова работает.
serve-redis-wrong = Для --redis нужен адрес вроде redis://localhost:6379.
serve-only-here = Доступ есть только с этого компьютера. Для телефонов добавь --host 0.0.0.0.
serve-for-phones = На телефонах в той же сети можно открыть:
serve-how-to-host = Чтобы создать комнату, открой адрес в браузере или передай его в hangman host --server.

room-host-stays = Ведущего удалить нельзя.
room-too-empty =
    { $needed ->
        [one] Для игры нужен { $needed } игрок. Подожди, пока кто-нибудь присоединится.
        [few] Для игры нужно { $needed } игрока. Подожди, пока кто-нибудь присоединится.
        [many] Для игры нужно { $needed } игроков. Подожди, пока кто-нибудь присоединится.
       *[other] Для игры нужно { $needed } игрока. Подожди, пока кто-нибудь присоединится.
    }
room-name-empty = Укажи имя.
room-name-taken = Имя «{ $name }» занято. Выбери другое.
room-unfit-text = Такое нельзя показывать классу.
room-locked = Ведущий запер эту комнату.
room-full =
    { $max ->
        [one] Комната заполнена. В ней { $max } место.
        [few] Комната заполнена. В ней { $max } места.
        [many] Комната заполнена. В ней { $max } мест.
       *[other] Комната заполнена. В ней { $max } места.
    }
room-unknown = Комнаты с кодом «{ $code }» нет. Уточни код у ведущего.
room-no-seat = У тебя нет места в комнате { $code }. Войди, указав имя.
room-no-such-name = Здесь нет никого с именем «{ $name }».
room-end-first = Сначала заверши этот матч.
room-no-such-ask = Никто с именем «{ $name }» не просит места.
room-not-admitted = Ведущий не принял просьбу о входе.
room-not-your-turn = Сейчас не твой ход. Ходит { $name }.
room-no-board = Сейчас тебе нечего отгадывать.
room-no-giving-up = Поле общее, поэтому один игрок сдаться не может.
room-too-late = Это слово уже сыграно, поэтому твой ход не засчитан.
room-host-only = Это может сделать только ведущий.
room-no-evil = В комнате нельзя играть против хитрого ведущего.
room-list-too-big = Список слишком большой для комнаты. Предел — { $max } кБ.
room-needs-key = Этот сервер открывает комнаты только тем, у кого есть ключ ведущего.
room-too-fast = Слишком быстро. Подожди немного.
room-too-many-tries = Из твоей сети было слишком много попыток. Подожди минуту.
room-server-full = На сервере нет места для новых комнат. Попробуй позже.
room-bad-message = Сервер не понял сообщение.
room-other-version = На сервере другая версия «Виселицы». Перезагрузи страницу или обнови игру.

room-unreachable = Сервер недоступен. Проверь его адрес и соединение.
room-not-sent = Нет соединения, поэтому ничего не отправлено.
room-no-answer = Сервер не ответил. На поле будет видно, засчитан ли ход.
room-not-saved = Сервер сейчас не может сохранять. Попробуй чуть позже.
room-damaged = Журнал комнаты повреждён, поэтому продолжить нельзя.
room-worn-out = В комнате исчерпан запас ходов. Открой новую.
room-gone = Этой комнаты больше нет.
room-expired = Комната закрыта, потому что в ней ничего не происходило.
room-closed = Ведущий закрыл комнату.
room-removed = Ведущий удалил тебя из комнаты.
room-seat-moved = Ведущий передал это место другому устройству.
room-report-not-kept = Не удалось сохранить отчёт на этом устройстве.
room-report-only = Матч { $id } прошёл в комнате, и сохранён только его отчёт.
room-seat-elsewhere = Твоё место открыто в слишком многих других окнах.
