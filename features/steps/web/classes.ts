import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Given, Then, When } from "@cucumber/cucumber";
import { parseCode } from "@hangman/challenge";
import { readCells } from "@hangman/lists";
import { resultCode } from "../../../packages/classroom/testing/codes.ts";
import { eventually, flowing } from "../../drivers/looking.ts";
import { listed } from "../sight.ts";

Given("I set the roster {string}", async function (names) {
  await this.driver.field("Pupils, one on each line").fill(listed(names).join("\n"));
  await this.driver.button("Save the roster").click();
  await this.driver.page.getByText("Pupils on the roster").waitFor();
});

Given("{string} plays that link and gives up {string}", async function (name, lost) {
  await this.driver.button("Copy link").click();
  const { entries, title, assignment, rules } = parseCode(
    await this.driver.field("Link").inputValue(),
  );
  const words = entries.map(({ text }) => text);
  const code = resultCode(flowing(name), {
    words,
    title,
    assignment,
    ...rules,
    loses: listed(lost),
  });
  this.codes = [...(this.codes ?? []), code];
});

When("I go on with the earlier homework", function () {
  return this.driver.page.getByRole("link", { name: "Copy or mend the earlier one" }).click();
});

When("I add their results", function () {
  return this.driver.readResults(this.codes.join("\n"));
});

Then("the class has done:", function (table) {
  const rows = this.driver.page.locator(".register tbody tr");
  const wanted = table.raw().map((cells) => cells.join(" "));
  return eventually(async () =>
    assert.deepEqual((await rows.allInnerTexts()).map(flowing), wanted),
  );
});

When("I press {string} and keep it as {string}", async function (button, name) {
  const download = this.driver.page.waitForEvent("download");
  await this.driver.button(button).click();
  await (await download).saveAs(join(this.folder, name));
});

Then("the spreadsheet {string} has the row {string}", async function (name, row) {
  const rows = (await readCells(readFileSync(join(this.folder, name)))).map((cells) =>
    cells.join(", "),
  );
  assert.ok(rows.includes(row), rows.join("\n"));
});
