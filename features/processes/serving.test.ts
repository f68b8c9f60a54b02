import { cpSync, realpathSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect } from "vitest";
import { HANGMAN } from "../drivers/program.ts";
import { expectGamePage, expectRefusal, request, test } from "./sandbox.ts";
import { startServer } from "./serving-rooms.ts";

const get = (port, path, headers = {}) => fetch(`http://127.0.0.1:${port}/${path}`, { headers });

describe.for([
  ["web", (box) => box.serve()],
  ["serve", async (box) => (await startServer(box)).port],
])("hangman %s", ([, start]) => {
  test("only the built folder is served, and a range that is backward is refused", async ({
    box,
  }) => {
    const port = await start(box);
    for (const path of ["/../package.json", "/%2e%2e/package.json", "/..%2fpackage.json", "/%"]) {
      expect((await request(port, path)).status, path).toBe(404);
    }
    for (const path of ["", "sw.js", "icon.svg"]) {
      expect((await get(port, path, { Range: "bytes=9-5" })).status, path).toBe(416);
    }
    await expectGamePage(port);
  });

  test("files are compressed, and kept for good if they are hashed", async ({ box }) => {
    const port = await start(box);
    const page = await get(port, "");
    const [script] = /assets\/[^"]+\.js/.exec(await page.text());
    expect(Object.fromEntries((await get(port, script)).headers)).toMatchObject({
      "content-encoding": "gzip",
      "cache-control": "public, max-age=31536000, immutable",
      "access-control-allow-origin": "*",
    });
    expect(Object.fromEntries(page.headers)).toMatchObject({
      "cache-control": "no-cache",
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
      "content-security-policy": expect.stringContaining("script-src 'self'"),
    });
    // These would keep it from a frame, or from a school's plain HTTP.
    expect([...page.headers].join()).not.toMatch(/frame-|upgrade-insecure|strict-transport/);
  });
});

test("a file that was removed since the start is not found", async ({ box }) => {
  const root = join(dirname(realpathSync(HANGMAN)), "..");
  for (const part of ["bin", "package.json", "apps/cli/dist", "apps/web/dist"])
    cpSync(join(root, part), box.path("copy", part), { recursive: true });
  box.hangman = box.path("copy/bin/hangman");
  const { port } = await startServer(box);
  for (const file of ["icon.svg", "sw.js"]) {
    expect((await get(port, file)).status).toBe(200);
    rmSync(box.path("copy/apps/web/dist", file));
    expect((await get(port, file)).status).toBe(404);
  }
  await expectGamePage(port);
});

test("a browser that has kept the site without rooms is sent a new page and worker", async ({
  box,
}) => {
  const [before, { port }] = await Promise.all([box.serve(), startServer(box)]);
  for (const path of ["", "index.html", "sw.js"]) {
    const kept = await get(before, path);
    const sent = await get(port, path, {
      "If-None-Match": kept.headers.get("ETag"),
      "If-Modified-Since": kept.headers.get("Last-Modified"),
      "Cache-Control": "max-age=0",
    });
    expect(sent.status).toBe(200);
    expect((await sent.text()).length).toBeGreaterThan((await kept.text()).length);
  }
});

test("a port that is taken is refused", async ({ box }) => {
  expectRefusal(await box.run(["web", "--port", await box.serve()]), "is already in use");
});
