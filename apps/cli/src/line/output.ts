import { say } from "@hangman/messages";

const watched = new Set<NodeJS.WriteStream>();

export function write(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  if (!watched.has(stream)) {
    watched.add(stream);
    stream.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      const isClosed = code === "EPIPE" || code === "EIO";
      if (!isClosed && stream !== process.stderr)
        warn(`hangman: ${say("cannot-write", { cause: message })}`);
      process.exit(isClosed ? 0 : 2);
    });
  }
  stream.write(text);
}

export function print(lines: string | readonly string[]): void {
  const all = typeof lines === "string" ? [lines] : lines;
  if (all.length > 0) write(`${all.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

export function warn(line: string): void {
  write(`${line}\n`, process.stderr);
}

/** Waits until a slow reader has taken everything, and a failed write has been noticed. */
export async function flush(): Promise<void> {
  for (const stream of watched) {
    await new Promise((resolve) => stream.write("", () => setImmediate(resolve)));
  }
}
