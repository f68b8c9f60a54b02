pictures-suggest = Предложить картинки
pictures-none = Других картинок нет. В начале подсказки можно поставить любой эмодзи.
pictures-choose = Останутся только отмеченные картинки.
pictures-accept = Добавить картинки
pictures-cancel = Не добавлять
