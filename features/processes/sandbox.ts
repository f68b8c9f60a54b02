import { spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:http";
import { devNull, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { test as base, expect, vi } from "vitest";
import { KeptPty } from "../drivers/kept-pty.ts";
import { environment, HANGMAN, Program } from "../drivers/program.ts";

export const CONTROL_CHARACTER = /(?!\n)\p{Cc}/u;

/** Goes before a command. Root may write anywhere, unless it gives that right up. */
export const WITHOUT_ROOTS_RIGHTS =
  process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

/** "2, a, b" is three lines of input. */
export const lines = (typed) => `${typed.split(", ").join("\n")}\n`;
export const count = (printed, part) => printed.split(part).length - 1;
const flowing = (printed) => printed.replace(/\s+/g, " ").trim();

// The limit only ends a hang.
const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

/** A test's own folder, and the processes that run in it. */
class Sandbox {
  readonly folder = mkdtempSync(join(tmpdir(), "hangman-"));
  readonly variables = {};
  readonly started = [];
  /** A symbolic link, as it is for someone who installed it. */
  hangman = this.path("hangman");

  constructor() {
    symlinkSync(HANGMAN, this.hangman);
  }

  path(...parts) {
    return join(this.folder, ...parts);
  }

  read(file) {
    return readFileSync(this.path(file), "utf8");
  }

  write(file, content) {
    writeFileSync(this.path(file), content);
  }

  start(args, command = this.hangman) {
    const env = environment(this.folder, this.variables);
    const program = new Program(command, args, this.folder, env);
    this.started.push(program);
    return program;
  }

  async run(args, input = "", command = this.hangman) {
    const program = this.start(args, command);
    program.child.stdin.end(input);
    const code = await program.exitCode;
    return { code, stdout: program.stdout, stderr: program.stderr };
  }

  /** What a run that must succeed printed. */
  async output(args, input = "", command = this.hangman) {
    const { code, stdout, stderr } = await this.run(args, input, command);
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  }

  /** As `hangman ARGS < from > to`: Node treats files unlike pipes. */
  redirected(args, { from = devNull, to }) {
    const files = [openSync(resolve(this.folder, from), "r"), openSync(this.path(to), "w")];
    const env = environment(this.folder, this.variables);
    const options = { cwd: this.folder, env, stdio: [...files, "pipe"], timeout: 60_000 };
    const { status, stderr } = spawnSync(this.hangman, args, options);
    for (const file of files) closeSync(file);
    expect(status, String(stderr)).toBe(0);
  }

  play(word, typed) {
    return this.output(["--word", word], lines(`2, ${typed}`));
  }

  async json(...args) {
    return JSON.parse(await this.output([...args, "--json"]));
  }

  async inTerminal(args = []) {
    const pty = new KeptPty(this.hangman, args, this.folder, { env: this.variables });
    this.started.push(pty);
    await pty.started();
    return pty;
  }

  /** Gives the port that it printed. */
  async serve() {
    const server = this.start(["web", "--port", "0"]);
    const url = /^http:\/\/127\.0\.0\.1:(\d+)\/$/m;
    await eventually(() => expect(server.stdout).toMatch(url));
    return url.exec(server.stdout)[1];
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from the pattern
  box: async ({}, use) => {
    const box = new Sandbox();
    await use(box);
    for (const program of box.started) await program.stop();
    rmSync(box.folder, { recursive: true, force: true });
  },
});

export function expectPrinted({ code, stdout, stderr }, ...texts) {
  expect(code, stderr).toBe(0);
  for (const expected of texts) expect(flowing(stdout)).toContain(expected);
}

export function expectWarnedOnce({ stderr }, warning) {
  expect(count(stderr, warning), stderr).toBe(1);
}

export function expectRefusal({ code, stdout, stderr }, cause) {
  expect({ code, stdout }, stderr).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(/^hangman: [^\n]+\n$/);
  expect(stderr).toContain(cause);
}

export function expectOnScreen(pty, expected) {
  return eventually(async () => expect(flowing(await pty.text())).toContain(expected));
}

export async function expectEndedAndRestored(pty, code) {
  await eventually(() => expect(pty.exitCode).toBe(code));
  await pty.assertRestored();
}

/** Sends the path as written, which fetch would tidy first. */
export async function request(port, path) {
  const [response] = await once(get({ host: "127.0.0.1", port, path }), "response");
  return { status: response.statusCode, body: await text(response) };
}

export async function expectGamePage(port) {
  const { status, body } = await request(port, "/");
  expect(status).toBe(200);
  expect(body).toMatch(/<title>Hangman/);
}
