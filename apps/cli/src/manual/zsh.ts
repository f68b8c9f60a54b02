import { type CommandOutline, type Offer, type OptionOutline, valuedOptions } from "./outline.ts";

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function action({ words, hasFiles }: Offer): string {
  if (hasFiles) return "_files";
  return words.length > 0 ? `(${words.join(" ")})` : " ";
}

function optionSpec({ name, summary, value }: OptionOutline): string {
  const about = `[${summary.replace(/[[\]:\\]/g, "\\$&")}]`;
  return quoted(value ? `--${name}=${about}:${name}:${action(value)}` : `--${name}${about}`);
}

function commandCase({ name, options, operand }: CommandOutline): string {
  const specs = [...options.map(optionSpec), quoted(`*: :${action(operand)}`)];
  return `    ${name}) specs=(\n      ${specs.join("\n      ")}\n    ) ;;`;
}

/** It works as a file on `fpath`, and when it is sourced. */
export function zshScript(commands: readonly CommandOutline[]): string {
  const valued = valuedOptions(commands).map(({ name }) => `--${name}`);
  return `#compdef hangman

_hangman_commands() {
  local -a names=(
    ${commands.map(({ name, summary }) => quoted(`${name}:${summary}`)).join("\n    ")}
  )
  _describe command names
}

_hangman() {
  local command pending word
  local -a specs
  for word in "\${(@)words[2,CURRENT-1]}"; do
    if [[ -n $pending ]]; then pending=; continue; fi
    case $word in
      ${valued.join("|")}) pending=$word ;;
      ${commands.map(({ name }) => name).join("|")}) command=\${command:-$word} ;;
    esac
  done
  case \${command:-play} in
${commands.map(commandCase).join("\n")}
  esac
  _arguments $specs '1: :_hangman_commands'
}

if [[ $funcstack[1] == _hangman ]]; then _hangman "$@"; else compdef _hangman hangman; fi`;
}
