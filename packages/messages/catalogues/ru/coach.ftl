coach-fitted =
    { $count ->
        [one] Ещё подходит { $count } слово.
        [few] Ещё подходят { $count } слова.
        [many] Ещё подходит { $count } слов.
       *[other] Ещё подходят { $count } слова.
    }
coach-named =
    { $count ->
        [one] Ещё подходит { $count } слово: { $words }.
        [few] Ещё подходят { $count } слова: { $words }.
        [many] Ещё подходит { $count } слов: { $words }.
       *[other] Ещё подходят { $count } слова: { $words }.
    }
coach-theme-fitted =
    { $count ->
        [one] В теме «{ $category }» ещё подходит { $count } слово.
        [few] В теме «{ $category }» ещё подходят { $count } слова.
        [many] В теме «{ $category }» ещё подходит { $count } слов.
       *[other] В теме «{ $category }» ещё подходят { $count } слова.
    }
coach-theme-named =
    { $count ->
        [one] В теме «{ $category }» ещё подходит { $count } слово: { $words }.
        [few] В теме «{ $category }» ещё подходят { $count } слова: { $words }.
        [many] В теме «{ $category }» ещё подходит { $count } слов: { $words }.
       *[other] В теме «{ $category }» ещё подходят { $count } слова: { $words }.
    }
coach-unknown-word = Тренер не знал этого слова и судил по похожим.

coach-chance = Вероятность буквы «{ $letter }» была { $chance }.
coach-best = Хороший выбор: более вероятной буквы не было.
coach-nearly-best = Хороший выбор: эта буква почти не уступала лучшей.
coach-planned = Хороший выбор: эта буква лучше всего помогает различить слова.
coach-better = Буква «{ $letter }» ({ $chance }) была надёжнее.
coach-better-sure = Буква «{ $letter }» точно бы подошла.
coach-advised = Буква «{ $letter }» выбрана по совету тренера.
coach-surprise-hit = Отличная находка! Тренер не додумался бы до буквы «{ $letter }».
coach-surprise-miss = Не повезло! Тренер тоже выбрал бы «{ $letter }».
coach-answered-early = Когда слов ещё так много, буква даёт больше, чем целый ответ.
coach-wanted = Здесь нужна буква «{ $letter }».
coach-misspelt = Где была ошибка: { $mistakes }
coach-spelt-right = Слово написано без ошибок.
coach-solved = Вот слово и отгадано. Молодец!

coach-verdict = { $solver } { $player }

coach-solver-wins =
    { $host ->
        [evil]
            { $misses ->
                [0] Если бы ведущий не менял это слово, тренер выиграл бы без ошибок.
                [one] Если бы ведущий не менял это слово, тренер выиграл бы с { $misses } ошибкой.
                [few] Если бы ведущий не менял это слово, тренер выиграл бы с { $misses } ошибками.
                [many] Если бы ведущий не менял это слово, тренер выиграл бы с { $misses } ошибками.
               *[other] Если бы ведущий не менял это слово, тренер выиграл бы с { $misses } ошибками.
            }
       *[fair]
            { $misses ->
                [0] Тренер отгадал бы это слово без ошибок.
                [one] Тренер сделал бы в этом слове { $misses } ошибку и выиграл.
                [few] Тренер сделал бы в этом слове { $misses } ошибки и выиграл.
                [many] Тренер сделал бы в этом слове { $misses } ошибок и выиграл.
               *[other] Тренер сделал бы в этом слове { $misses } ошибки и выиграл.
            }
    }
coach-solver-loses =
    { $host ->
        [evil] Даже если бы ведущий не менял это слово, тренер проиграл бы.
       *[fair]
            { $misses ->
                [one] Тренер сделал бы в этом слове { $misses } ошибку и проиграл.
                [few] Тренер сделал бы в этом слове { $misses } ошибки и проиграл.
                [many] Тренер сделал бы в этом слове { $misses } ошибок и проиграл.
               *[other] Тренер сделал бы в этом слове { $misses } ошибки и проиграл.
            }
    }

coach-you-won =
    { $misses ->
        [0] У тебя победа без ошибок.
        [one] У тебя победа с { $misses } ошибкой.
        [few] У тебя победа с { $misses } ошибками.
        [many] У тебя победа с { $misses } ошибками.
       *[other] У тебя победа с { $misses } ошибками.
    }
coach-you-did-better =
    { $misses ->
        [0] У тебя вышло лучше: победа без ошибок!
        [one] У тебя вышло лучше: победа с { $misses } ошибкой!
        [few] У тебя вышло лучше: победа с { $misses } ошибками!
        [many] У тебя вышло лучше: победа с { $misses } ошибками!
       *[other] У тебя вышло лучше: победа с { $misses } ошибками!
    }
coach-you-lost = У тебя закончились попытки.
coach-both-lost = Слово оказалось трудным и для тебя, и для него.
coach-you-gave-up =
    { $misses ->
        [0] Ты сдаёшься, не сделав ни одной ошибки.
        [one] Ты сдаёшься после { $misses } ошибки.
        [few] Ты сдаёшься после { $misses } ошибок.
        [many] Ты сдаёшься после { $misses } ошибок.
       *[other] Ты сдаёшься после { $misses } ошибок.
    }
coach-your-time-ran-out =
    { $misses ->
        [0] Твоё время вышло до первой ошибки.
        [one] Твоё время вышло после { $misses } ошибки.
        [few] Твоё время вышло после { $misses } ошибок.
        [many] Твоё время вышло после { $misses } ошибок.
       *[other] Твоё время вышло после { $misses } ошибок.
    }

solve-odds = Вероятность буквы в слове: { $odds }
solve-words = Подходящие слова: { $words }
solve-some-words = Подходящие слова: { $words } и ещё { $more }
solve-auto-misses = Для solve значение --misses должно быть числом.
solve-missed-with-stream = --missed нельзя использовать вместе с -. Пиши буквы после каждого шаблона.

solver-page-pattern = Шаблон
solver-page-pattern-hint = Пиши _, ? или - вместо скрытой буквы: _a___a_
solver-page-missed = Неверные буквы
solver-page-find = Найти лучшую букву
solver-page-odds = Вероятность буквы в слове
solver-page-best = Лучшая буква — «{ $letter }»

pattern-unreadable =
    { $what ->
        [missed] В списке неверных букв «{ $text }» есть символ, который нельзя показать.
        [line] В строке «{ $text }» есть символ, который нельзя показать.
        [shape] В схеме «{ $text }» есть символ, который нельзя показать.
       *[pattern] В шаблоне «{ $text }» есть символ, который нельзя показать.
    }
pattern-foreign-letter = Буквы «{ $letter }» нет в выбранном алфавите ({ $lang }).
pattern-empty = Шаблон пуст. Напиши, например, _a___a_.
pattern-too-long =
    { $max ->
        [one] Шаблон длиннее { $max } символа.
        [few] Шаблон длиннее { $max } символов.
        [many] Шаблон длиннее { $max } символов.
       *[other] Шаблон длиннее { $max } символов.
    }
pattern-complete = Шаблон «{ $pattern }» уже заполнен: пиши _ вместо скрытой буквы.
pattern-without-blanks = В шаблоне «{ $pattern }» нечего отгадывать: пиши _ вместо скрытой буквы.
pattern-missed-sign = Среди неверных букв есть «{ $sign }», а это не буква.
pattern-shown-and-missed = Буква «{ $letter }» одновременно открыта и названа неверной.
pattern-no-letter-left = Все буквы открыты или неверны, поэтому заполнить пропуски нечем.
