import { join } from "node:path";
import { expect } from "vitest";
import { newProfile } from "../drivers/chromium.ts";
import { ROOT } from "../drivers/program.ts";
import { test } from "./sandbox.ts";

const VITE = join(ROOT, "apps/web/node_modules/.bin/vite");

test("the browser example plays a round, and its slider replays it", async ({ box }) => {
  await box.output(
    ["build", join(ROOT, "examples/replay"), "--outDir", box.path("site")],
    "",
    VITE,
  );
  const profile = await newProfile({});
  try {
    await profile.route("**", (route) =>
      route.fulfill({ path: box.path("site", new URL(route.request().url()).pathname) }),
    );
    const page = await profile.newPage();
    await page.goto("http://localhost/index.html");
    const state = page.locator("#states [aria-current=true]");
    const [log, word] = [page.locator("#log li"), page.locator("#word")];
    await log.first().waitFor();
    expect(await log.innerText()).toContain('"word":"…"');
    const blanks = await word.innerText();

    let events = 1;
    while ((await state.innerText()) === "playing") {
      await page.locator("#keys button:enabled").first().click();
      await log.nth(events++).waitFor();
    }
    expect(await state.innerText()).toMatch(/^(won|lost)$/);
    expect(await log.first().innerText()).toContain(`"word":"${await word.innerText()}"`);

    await page.getByRole("slider").fill("1");
    expect([await state.innerText(), await word.innerText()]).toEqual(["playing", blanks]);
    await page.getByRole("slider").fill("0");
    expect([await state.innerText(), await log.count()]).toEqual(["menu", events]);
  } finally {
    await profile.close();
  }
});
