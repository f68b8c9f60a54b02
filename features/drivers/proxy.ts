import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import type { AddressInfo } from "node:net";

/** A school's reverse proxy: it puts a server under a path, and lets no WebSocket through. */
export class SchoolProxy {
  url: string;
  private target: string;
  private isDown = false;

  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(this.url);
    if (this.isDown || !request.url.startsWith(pathname)) return void response.writeHead(502).end();
    const { method, headers } = request;
    const url = this.target + request.url.slice(pathname.length);
    const onward = forward(url, { method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(onward).on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
  }).on("upgrade", (_, socket) => socket.destroy());

  async start(target: string, path: string): Promise<void> {
    this.target = target;
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${path}`;
  }

  setDown(isDown: boolean): void {
    this.isDown = isDown;
    if (isDown) this.server.closeAllConnections();
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
