import { test } from "vitest";
import { describeEventStore } from "../testing/store-contract.ts";
import { memoryJournal } from "./index.ts";

const stores = ({ task: _ }, use) => {
  const one = memoryJournal();
  return use({ one, other: one, erase: one.erase });
};

describeEventStore("memory", test.extend({ stores }));
