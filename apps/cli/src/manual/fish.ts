import { type CommandOutline, type Offer, valuedOptions } from "./outline.ts";

const quoted = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;

function offering({ words, hasFiles }: Offer): string {
  return (hasFiles ? " -F" : " -f") + (words.length > 0 ? ` -a '${words.join(" ")}'` : "");
}

function commandLines({ name, summary, options, operand }: CommandOutline): string[] {
  const inCommand = `complete -c hangman -n '__hangman_is ${name === "play" ? "play none" : name}'`;
  return [
    `complete -c hangman -n '__hangman_is none' -a ${name} -d ${quoted(summary)}`,
    ...(operand.hasFiles || operand.words.length > 0 ? [inCommand + offering(operand)] : []),
    ...options.map(
      ({ name, summary, value }) =>
        `${inCommand} -l ${name}${value ? ` -r${offering(value)}` : ""} -d ${quoted(summary)}`,
    ),
  ];
}

export function fishScript(commands: readonly CommandOutline[]): string {
  const valued = valuedOptions(commands).map(({ name }) => `--${name}`);
  return `function __hangman_is
  set -l pending
  for word in (commandline -opc)[2..-1]
    if test -n "$pending"
      set pending
    else if contains -- $word ${valued.join(" ")}
      set pending $word
    else if contains -- $word ${commands.map(({ name }) => name).join(" ")}
      contains -- $word $argv
      return
    end
  end
  contains none $argv
end

complete -c hangman -f
${commands.flatMap(commandLines).join("\n")}`;
}
