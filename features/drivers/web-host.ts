import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, relative, sep } from "node:path";
import { ROOT } from "./program.ts";

const DIST = join(ROOT, "apps/web/dist");
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

const BUILT = readdirSync(DIST, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name))
  .map((file) => [relative(DIST, file).replaceAll(sep, "/"), readFileSync(file)] as const);

/** The plainest static host: the built folder under a path, and no fallback for anything else. */
export class Host {
  /** A scenario may change these, as publishing a new version would. */
  readonly files = new Map<string, Buffer>(BUILT);
  readonly notFound: string[] = [];
  readonly headers: Record<string, string> = {};
  redirectsIndex = false;
  url: string;

  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(request.url, this.url);
    const folder = new URL(this.url).pathname;
    const name = pathname.slice(folder.length) || "index.html";
    const file = pathname.startsWith(folder) && this.files.get(name);
    if (this.redirectsIndex && pathname.endsWith("/index.html")) {
      response.writeHead(308, { Location: folder }).end();
      return;
    }
    response.setHeaders(new Map(Object.entries(this.headers)));
    if (file) response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "text/plain" });
    else {
      this.notFound.push(pathname);
      response.writeHead(404);
    }
    response.end(file || "Not found");
  });

  async start(path = "/"): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${path}`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
