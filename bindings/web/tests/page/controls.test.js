/** Keys and clicks go where the player means them to. */

import assert from "node:assert/strict";
import { BOARD, enter, MAZE, pageTest, paste, press, sees, seesPicture, settled } from "./browser.js";

/** Gives the name of what the second click lands on. The events carry their own times, so the machine's speed plays no part. */
async function doubleClick(page, name, across = 0.5) {
  const button = page.getByRole("button", { name, exact: true });
  await button.scrollIntoViewIfNeeded();
  const box = await button.boundingBox();
  const place = { x: box.x + across * box.width, y: box.y + box.height / 2 };
  const [session, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  const click = async (clickCount) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const timestamp = start + 0.2 * clickCount;
      await session.send("Input.dispatchMouseEvent", {
        type,
        ...place,
        button: "left",
        clickCount,
        timestamp,
      });
    }
    await settled(page);
  };
  await click(1);
  const beneath = await page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y).closest("[aria-label]").ariaLabel,
    place,
  );
  await click(2);
  return beneath;
}

/** A tall, narrow window, in which dialogs lie over the puzzle. */
const NARROW = { viewport: { width: 600, height: 900 } };

pageTest(
  "a double click on Play it or Cancel plays no move",
  async (page) => {
    for (const name of ["Play it", "Cancel"]) {
      await enter(page, BOARD);
      await sees(page, "#paste-summary", /^Flood/);
      assert.match(await doubleClick(page, name, 0.2), /^A board/);
      await seesPicture(page, "A board of 3 by 3");
      assert.equal(await page.textContent("#moves"), "0");
    }
  },
  NARROW,
);

pageTest("a double click on Done plays no move, but one on an arrow plays two", async (page) => {
  await paste(page, "#####\n#S..E\n#####");
  await page.press("#draw", "Enter");
  assert.equal(await doubleClick(page, "Done", 0.1), "East");
  assert.equal(await page.textContent("#moves"), "0");
  await page.reload();
  await doubleClick(page, "East");
  assert.equal(await page.textContent("#moves"), "2");
});

pageTest("after Enter in a field, the keys play the game", async (page) => {
  await page.getByLabel("Size", { exact: true }).fill("9");
  await page.keyboard.press("Enter");
  await seesPicture(page, "A board of 9 by 9");
  await page.keyboard.press(await page.locator("#colors [aria-disabled=false]").first().textContent());
  await sees(page, "#moves", "1");
  assert.equal(await page.getByLabel("Size", { exact: true }).inputValue(), "9");

  await paste(page, MAZE);
  await page.getByLabel("Walls").fill("0");
  await page.keyboard.press("Enter");
  await seesPicture(page, "A maze of 8 by 8");
  await page.keyboard.press("ArrowUp");
  await sees(page, "#moves", "1");
  await press(page, "Undo");
  assert.equal(await page.getByLabel("Walls").inputValue(), "0");
});
