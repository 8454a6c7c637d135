/** Links to puzzles. */

import { BOARD, linkOf, pageTest, paste, press, sees } from "./browser.js";
import { HOME } from "./site.js";

pageTest(
  "a link opens the same puzzle elsewhere, and a reload keeps the moves made on it",
  async (page, visit) => {
    await paste(page, BOARD);
    const other = await visit(await linkOf(page));
    await sees(other, "#par", "3");
    await other.keyboard.type("12u");
    await other.locator("#trail .ahead").waitFor();
    await other.reload();
    await sees(other, "#verdict", "On par, with 2 moves to go.");
    await press(other, "Redo");
    await sees(other, "#moves", "2");
  },
);

pageTest("a broken link gets a message, and the game stays", async (page) => {
  await paste(page, BOARD);
  const link = await linkOf(page);
  const changed = link.slice(0, -20) + (link.at(-20) === "A" ? "B" : "A") + link.slice(-19);
  for (const broken of [link.slice(0, -9), changed, `${HOME}#puzzle=%%%`, `${HOME}#nonsense`]) {
    await page.goto(broken);
    await sees(page, "#message-text", /^This link is broken/);
    await sees(page, "#par", "3");
    await press(page, "Dismiss");
  }
});
