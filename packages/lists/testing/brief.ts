/** A list on one line. Each entry is "word/clue@category". */
export const brief = ({ entries }) =>
  entries
    .map(
      ({ text, clue, category }) =>
        text + (clue ? `/${clue}` : "") + (category ? `@${category}` : ""),
    )
    .join("|");
