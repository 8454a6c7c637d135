/** Pasted text, links and reloads. */

import assert from "node:assert/strict";
import { read } from "bitsweep";
import { HOME, pageTest, paste, press, sees, submitPaste } from "./browser.js";

const BOARD = "012\n112\n221";

async function linkOf(page) {
  await press(page, "Share");
  await page.locator("#share-dialog").waitFor();
  const link = await page.inputValue("#link");
  await press(page, "Close");
  return link;
}

pageTest("bad text gets the reader's message, and the game stays", async (page) => {
  const text = "0,1,2\n1,1\n2,2,1";
  const { message } = await read("flood", text).catch((error) => error);
  await submitPaste(page, text);
  await sees(page, "#paste-error", message);
  assert.equal(await page.inputValue("textarea"), text);
  await press(page, "Cancel");
  await page.getByRole("img", { name: "A board of 14 by 14" }).waitFor();
});

pageTest("markup in pasted text stays text", async (page) => {
  const name = "<img src=x><b>bold</b>";
  await paste(
    page,
    JSON.stringify([
      ["plain", name],
      [name, name],
    ]),
  );
  await press(page, "Hint");
  await sees(page, "#verdict", `For the shortest finish, play ${name}.`);
  await press(page, `Colour ${name}`);
  await sees(page, "#moves", "1");
  assert.equal(await page.locator("main img, main b").count(), 0);
});

pageTest("a graph, hexagons and one of many puzzles can be pasted", async (page) => {
  await paste(page, "4 3 4 1\n1 2 3 4\n1 2\n2 3\n3 4\n", { format: "graph" });
  await sees(page, "#par", "3");
  await paste(page, "101\n011\n110", { neighbors: "hex" });
  await page.getByRole("img", { name: "1 of 9 cells flooded" }).waitFor();
  await paste(page, "2x2:0111\n2x2:0123", { neighbors: "" });
  await sees(page, "#message-text", /puzzle 1 of 2/);
  await sees(page, "#par", "1");
});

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

pageTest("each game and each tab keeps its own round", async (page) => {
  await paste(page, BOARD);
  await press(page, "Colour 1");
  await press(page, "Escape");
  await page.locator("#maze").waitFor();
  const tab = await page.context().newPage();
  await tab.goto(HOME);
  await tab.locator("#maze").waitFor();
  await paste(tab, "01\n11", { game: "flood" });
  await sees(tab, "#par", "1");
  await page.reload();
  await page.locator("#maze").waitFor();
  await press(page, "Flood");
  await sees(page, "#verdict", "On par, with 2 moves to go.");
});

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

pageTest("a damaged saved game gets a message and a new one", async (page) => {
  await page.evaluate(() => sessionStorage.setItem("bitsweep.escape", '{"puzzle":{"game":"escape"}}'));
  await press(page, "Escape");
  await sees(page, "#message-text", /^The saved game could not be read/);
  await page.locator("#maze").waitFor();
});
