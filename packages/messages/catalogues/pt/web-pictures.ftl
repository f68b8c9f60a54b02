pictures-suggest = Sugerir imagens
pictures-none = Não há mais imagens para sugerir. Você pode digitar qualquer emoji no início de uma dica.
pictures-choose = Desmarque as imagens que não servem.
pictures-accept = Adicionar as imagens
pictures-cancel = Não adicionar nenhuma
