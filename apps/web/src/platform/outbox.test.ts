import { expect, test, vi } from "vitest";
import saved from "../../../../features/fixtures/browser-outbox-1.json";

vi.mock("./settings.ts", () => ({ currentSettings: () => ({ saves: true }) }));

test("what version 1 left unsent is sent, and what it handed in stays so", async () => {
  const items = new Map(Object.entries(saved));
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
  vi.stubGlobal("addEventListener", () => {});
  const post = vi.fn(async () => Response.json({ arrived: true }));
  vi.stubGlobal("fetch", post);
  const { deliveryOf, isHandedIn, sendWaiting } = await import("./outbox.ts");
  const [parcel] = JSON.parse(saved["hangman-unsent"]);

  expect(deliveryOf(parcel)).toBe("waiting");
  sendWaiting();
  await vi.waitFor(() => expect(deliveryOf(parcel)).toBe("arrived"));
  expect(post.mock.calls).toMatchObject([[parcel.box, { body: parcel.code }]]);
  expect(items.has("hangman-unsent")).toBe(false);
  expect(isHandedIn("match-20261231-014326-756uur")).toBe(true);
});
