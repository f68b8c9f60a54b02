import { describe, expect } from "vitest";
import { commit } from "../src/index.ts";

const record = (seq, note = "") => ({ seq, at: `time ${seq}${note}`, text: `é\n"${note}` });
const [FIRST, SECOND, THIRD] = [0, 1, 2].map((seq) => record(seq));

/**
 * What every event store must do. `test` has the fixture `stores`: two ways to the same empty
 * store, as two tabs or processes have, and `erase`, which removes the log "a" behind their backs.
 */
export function describeEventStore(name, test) {
  describe(`the event store in ${name}`, () => {
    test("reads a log from any position, and no other log", async ({ stores: { one, other } }) => {
      expect(await one.read("a")).toEqual([]);
      const records = Array.from({ length: 12 }, (_, seq) => record(seq));
      expect(await one.append("a", records.slice(0, 11))).toBe(true);
      expect(await one.append("a-b", [record(0, "b")])).toBe(true);
      expect(await other.append("a", records.slice(11))).toBe(true);
      expect(await one.read("a")).toEqual(records);
      for (const from of [0, 2, 11, 12, 13]) {
        expect(await other.read("a", from)).toEqual(records.slice(from));
      }
    });

    test("appends only at the log's end", async ({ stores: { one, other } }) => {
      expect(await one.append("a", [SECOND])).toBe(false);
      await one.append("a", [FIRST]);
      await other.append("a", [SECOND]);
      for (const records of [[record(0, "x")], [record(1, "x"), THIRD], [record(3)], []]) {
        expect(await one.append("a", records)).toBe(false);
      }
      expect(await one.read("a")).toEqual([FIRST, SECOND]);
      expect(await one.append("a", [THIRD])).toBe(true);
    });

    test("refuses a writer whose last record is not the log's", async ({ stores: { one } }) => {
      await one.append("a", [FIRST]);
      expect(await one.append("a", [SECOND], { lastAt: "another time" })).toBe(false);
      expect(await one.append("a", [SECOND], { lastAt: FIRST.at })).toBe(true);
      expect(await one.read("a")).toEqual([FIRST, SECOND]);
    });

    test("does not go on with a log that was erased", async ({ stores: { one, erase } }) => {
      await one.append("a", [FIRST]);
      await erase();
      expect(await one.append("a", [SECOND])).toBe(false);
      expect(await one.read("a")).toEqual([]);
      expect(await one.append("a", [FIRST])).toBe(true);
    });

    test("gives each position to one of the writers that race", async ({ stores }) => {
      async function write(store, writer) {
        const known = [];
        for (let turn = 0; turn < 5; turn += 1) {
          const { records } = await commit(store, "a", {
            decide: () => ({ records: [record(known.length, writer)] }),
            async catchUp() {
              const news = await store.read("a", known.length);
              expect(news).not.toEqual([]);
              known.push(...news);
            },
          });
          known.push(...records);
        }
        return known;
      }
      const { one, other } = stores;
      const pasts = await Promise.all([write(one, "x"), write(other, "y"), write(one, "z")]);
      const log = await other.read("a");
      expect(log.map(({ seq }) => seq)).toEqual([...Array(15).keys()]);
      for (const past of pasts) expect(past).toEqual(log.slice(0, past.length));
    });
  });
}
