import assert from "node:assert/strict";
import { Then } from "@cucumber/cucumber";

Then("the clue is drawn as large as the picture", async function () {
  const { page } = this.driver;
  const clue = await page.getByText(/^\p{Extended_Pictographic}/u).boundingBox();
  const picture = await page.getByRole("img", { name: /^The (gallows|snowman)/ }).boundingBox();
  const side = Math.min(picture.width, picture.height);
  assert.ok(clue.height >= 0.8 * side, `${clue.height} px beside ${side} px`);
});
