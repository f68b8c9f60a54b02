import { type CommandOutline, type Offer, valuedOptions } from "./outline.ts";

const offering = ({ words, hasFiles }: Offer): string =>
  `words="${words.join(" ")}" files=${hasFiles ? "yes" : ""}`;

/** It needs neither the bash-completion package nor a bash newer than macOS has. */
export function bashScript(commands: readonly CommandOutline[]): string {
  const valued = valuedOptions(commands);
  const commandCases = commands.map(({ name, options, operand }) => {
    const names = options.map((option) => `--${option.name}`).join(" ");
    return `    ${name}) options="${names}" ${offering(operand)} ;;`;
  });
  return `_hangman() {
  local current=\${COMP_WORDS[COMP_CWORD]} command= pending= options= words= files= word
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    # bash splits --name=value into three words.
    if [[ $word == = ]]; then continue; fi
    if [[ $pending ]]; then pending=; continue; fi
    case $word in
      ${valued.map(({ name }) => `--${name}`).join("|")}) pending=$word ;;
      ${commands.map(({ name }) => name).join("|")}) command=\${command:-$word} ;;
    esac
  done
  if [[ $current == = ]]; then current=; fi
  case \${command:-play} in
${commandCases.join("\n")}
  esac
  if [[ ! $command ]]; then words="${commands.map(({ name }) => name).join(" ")}"; fi
  if [[ $current == -* ]]; then words=$options files=; fi
  case $pending in
${valued.map(({ name, value }) => `    --${name}) ${offering(value)} ;;`).join("\n")}
  esac
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(
    compgen -W "$words" -- "$current"
    if [[ $files ]]; then compgen -f -- "$current"; fi
  )
  if [[ $files ]]; then compopt -o filenames 2>/dev/null; fi
  return 0
}
complete -F _hangman hangman`;
}
