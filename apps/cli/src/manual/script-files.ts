/** The name under which each shell looks for a completion script. */
export const SCRIPT_FILES = {
  bash: "hangman.bash",
  zsh: "_hangman",
  fish: "hangman.fish",
} as const;
