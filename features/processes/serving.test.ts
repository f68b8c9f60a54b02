import { expect } from "vitest";
import { expectGamePage, expectRefusal, request, test } from "./sandbox.ts";

test("only the built folder is served", async ({ box }) => {
  const port = await box.serve();
  await expectGamePage(port);
  for (const path of ["/../package.json", "/%2e%2e/package.json", "/..%2fpackage.json", "/%"]) {
    expect((await request(port, path)).status, path).toBe(404);
  }
});

test("a port that is taken is refused", async ({ box }) => {
  expectRefusal(await box.run(["web", "--port", await box.serve()]), "is already in use");
});
