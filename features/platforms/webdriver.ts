import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

// The limit only ends a hang.
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 300 });

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function call(method: string, url: string, body?: object) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/** A browser behind a W3C WebDriver server. Roles and names are those that the browser computes. */
export class Browser {
  constructor(private readonly session: string) {}

  static async start(port: number, alwaysMatch: object): Promise<Browser> {
    const server = `http://127.0.0.1:${port}`;
    await eventually(() => call("GET", `${server}/status`));
    const { sessionId } = await call("POST", `${server}/session`, {
      capabilities: { alwaysMatch },
    });
    return new Browser(`${server}/session/${sessionId}`);
  }

  private get = (path: string) => call("GET", `${this.session}/${path}`);
  private post = (path: string, body = {}) => call("POST", `${this.session}/${path}`, body);

  visit = (url: string) => this.post("url", { url });
  reload = () => this.post("refresh");
  quit = () => call("DELETE", this.session);
  text = () => this.post("execute/sync", { script: "return document.body.innerText", args: [] });

  /** `among` only narrows the search, which takes a request for each element. */
  private async find(among: string, name: RegExp, role?: RegExp): Promise<string> {
    const seen = [];
    for (const found of await this.post("elements", { using: "css selector", value: among })) {
      const element = `element/${found[ELEMENT]}`;
      seen.push(await this.get(`${element}/computedlabel`));
      if (!name.test(seen.at(-1))) continue;
      if (!role || role.test(await this.get(`${element}/computedrole`))) return element;
    }
    throw new Error(
      `Nothing is named ${name}, among "${seen.join(", ")}", on:\n${await this.text()}`,
    );
  }

  /** Presses until `outcome` holds, because the game ignores a tap just after a change of screen. */
  async press(name: RegExp, outcome: () => Promise<unknown>): Promise<void> {
    await eventually(() =>
      outcome().catch(async (notYet) => {
        await this.post(`${await this.button(name)}/click`);
        throw notYet;
      }),
    );
  }

  button = (name: RegExp) => this.find("button, a", name, /^(button|link)$/);
  image = (name: RegExp) => this.find("[role=img]", name, /^(img|image)$/);

  /** Browsers do not agree on a file field's role. */
  async upload(name: RegExp, path: string): Promise<void> {
    await eventually(async () => {
      await this.post(`${await this.find("input[type=file]", name)}/value`, { text: path });
    });
  }

  async type(keys: string): Promise<void> {
    const actions = [...keys].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
