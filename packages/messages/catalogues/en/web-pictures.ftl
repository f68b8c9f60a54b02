pictures-suggest = Suggest pictures
pictures-none = There is no further picture to suggest. You can type any emoji at the start of a clue.
pictures-choose = Untick any picture that does not fit.
pictures-accept = Add the pictures
pictures-cancel = Add none
