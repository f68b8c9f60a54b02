import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { pathOf } from "./prerequisites.ts";
import { environment, hangman, type Run } from "./processes.ts";
import { newFolder } from "./scratch.ts";

export interface Running {
  readonly url: string;
  /** In MB. */
  peakMemory(): number;
  stop(signal?: NodeJS.Signals): Promise<unknown>;
}

async function launch({ command, args, home }: Run, ready: RegExp): Promise<Running> {
  const child = spawn(command, args, {
    env: environment(home),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = (): boolean => child.kill();
  process.on("exit", kill);
  const ended = once(child, "exit").then(() => process.off("exit", kill));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (text) => ready.test(text) && resolve(`${ready.exec(text)?.[0]}`));
    ended.then(() => reject(new Error(`${command} ended before it was ready.`)), reject);
  });
  const status = (): string => readFileSync(`/proc/${child.pid}/status`, "utf8");
  return {
    url,
    peakMemory: () => (Number(/VmHWM:\s*(\d+)/.exec(status())?.[1]) * 1024) / 1e6,
    stop: (signal) => Promise.all([child.kill(signal), ended]),
  };
}

export function roomServer(args: readonly string[] = [], home?: string): Promise<Running> {
  return launch({ ...hangman("serve", "--port", "0", ...args), home }, /http:\S+/);
}

export function echoServer(): Promise<Running> {
  const file = fileURLToPath(new URL("echo-server.ts", import.meta.url));
  return launch({ command: process.execPath, args: [...process.execArgv, file] }, /http:\S+/);
}

export async function redisServer(): Promise<Running> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const caps = "--maxmemory 512mb --maxmemory-clients 256mb";
  const args = `--bind 127.0.0.1 --port ${port} ${caps} --appendonly yes --dir`.split(" ");
  const run = { command: pathOf("redis-server"), args: [...args, newFolder()] };
  return { ...(await launch(run, /Ready to accept/)), url: `redis://127.0.0.1:${port}` };
}
