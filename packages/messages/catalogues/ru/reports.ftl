column-name = Имя
column-score = Счёт
column-played = Игры
column-won = Победы
column-misses = Ошибки
column-mistakes = Как ошибались
column-helped = Помощь
column-word = Слово
column-result = Итог
column-points = Очки
report-size =
    { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
        [many] { $players } игроков
       *[other] { $players } игрока
    }
no-results = В тексте нет кода результата. Он начинается с HR и числа, например HR120-.
result-damaged = Код { $start } в строке { $line } обрезан или повреждён. Попроси прислать его снова.
result-newer = Код { $start } в строке { $line } создан в более новой версии «Виселицы».
result-repeated = Код в строке { $line } ({ $name }) повторяет код в строке { $first } ({ $earlier }). Он засчитан один раз.
result-namesakes =
    { $count ->
        [one] Под именем { $name } есть { $count } результат. Учтены все.
        [few] Под именем { $name } есть { $count } разных результата. Учтены все.
        [many] Под именем { $name } есть { $count } разных результатов. Учтены все.
       *[other] Под именем { $name } есть { $count } разных результата. Учтены все.
    }
result-too-long = Этот матч слишком длинный для кода результата.

export-empty = Файл пуст.
not-an-export = Этот файл — не экспорт «Виселицы».
export-newer = Файл экспортирован из более новой версии «Виселицы».
export-cut-short =
    { $total ->
        [one] Файл обрезан: он должен содержать { $total } раунд, а не { $count }.
        [few] Файл обрезан: он должен содержать { $total } раунда, а не { $count }.
        [many] Файл обрезан: он должен содержать { $total } раундов, а не { $count }.
       *[other] Файл обрезан: он должен содержать { $total } раунда, а не { $count }.
    }
export-too-long =
    { $total ->
        [one] В файле лишние строки: он должен содержать { $total } раунд, а не { $count }.
        [few] В файле лишние строки: он должен содержать { $total } раунда, а не { $count }.
        [many] В файле лишние строки: он должен содержать { $total } раундов, а не { $count }.
       *[other] В файле лишние строки: он должен содержать { $total } раунда, а не { $count }.
    }
export-damaged = Файл обрезан или повреждён на раунде { $number }.
export-bad-id = У раунда { $number } в файле неверный ID.
exported-rounds =
    { $rounds ->
        [one] Экспортирован { $rounds } раунд.
        [few] Экспортировано { $rounds } раунда.
        [many] Экспортировано { $rounds } раундов.
       *[other] Экспортировано { $rounds } раунда.
    }
exported-matches =
    { $matches ->
        [one] Экспортирован { $matches } матч.
        [few] Экспортировано { $matches } матча.
        [many] Экспортировано { $matches } матчей.
       *[other] Экспортировано { $matches } матча.
    }
imported-rounds = Раунды импортированы. Новых: { $added }, дополнено: { $extended }, уже было: { $unchanged }.
imported-matches = Раунды и матчи импортированы. Новых: { $added }, дополнено: { $extended }, уже было: { $unchanged }.
import-mended = Восстановлено из файла, повреждённая копия отложена ({ $count }): { $ids }.
import-conflicts =
    { $count ->
        [one] Для { $count } игры, которая пошла иначе, оставлена твоя версия: { $ids }.
        [few] Для { $count } игр, которые пошли иначе, оставлена твоя версия: { $ids }.
        [many] Для { $count } игр, которые пошли иначе, оставлена твоя версия: { $ids }.
       *[other] Для { $count } игр, которые пошли иначе, оставлена твоя версия: { $ids }.
    }
stats-played = Сыграно
stats-won = Победы
stats-lost = Поражения
stats-unfinished = Не закончено
stats-helped-wins = Победы с помощью
stats-streak = Серия
stats-daily-streak = Серия дней
stats-edition-streak = Серия дней ({ $edition })
stats-misses-per-win = Ошибок на победу
stats-by-group = Победы по категориям и спискам
stats-left-out = Командные игры и дуэли не учитываются.

no-matches = Сохранённых матчей пока нет.
not-a-match = «{ $id }» — не матч.
no-group = прочее
date-and-time = { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
no-rounds = Сохранённых раундов пока нет.
log-unreadable = { $log } не удаётся прочитать ({ $cause }).
rounds-unopened =
    { $count ->
        [one] Не удалось открыть { NUMBER($count, useGrouping: 0) } раунд. Ничего не удалено.
        [few] Не удалось открыть { NUMBER($count, useGrouping: 0) } раунда. Ничего не удалено.
        [many] Не удалось открыть { NUMBER($count, useGrouping: 0) } раундов. Ничего не удалено.
       *[other] Не удалось открыть { NUMBER($count, useGrouping: 0) } раунда. Ничего не удалено.
    }
