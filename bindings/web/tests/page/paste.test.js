/** Pasted text, and what is shown of it before it is played. */

import assert from "node:assert/strict";
import { read } from "bitsweep";
import { BOARD, enter, linkOf, MAZE, pageTest, paste, press, sees, seesPicture, settled } from "./browser.js";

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
  assert.equal(await page.locator("img[src=x], b").count(), 0);
});

pageTest("bad text gets the reader's message, and the game stays", async (page) => {
  for (const text of ["0,1,2\n1,1\n2,2,1", "0,1,2\n1,,1"]) {
    const { message } = await read("flood", text).catch((error) => error);
    await enter(page, text);
    await sees(page, "#paste-error", message);
    await page.press("#paste-play", "Enter");
    await settled(page);
    assert.equal(await page.inputValue("textarea"), text);
    await press(page, "Cancel");
  }
  await seesPicture(page, "A board of 14 by 14");
});

pageTest("a paste shows its picture, size, kind and notices, and changes nothing yet", async (page) => {
  await enter(page, "0,1,.\n1,0,2");
  await sees(page, "#paste-summary", "Flood, 3×2, 4 colours");
  await page.locator("#paste-notices").getByText("enter it under Hole").waitFor();
  const opacity = () =>
    page
      .locator("#paste-picture canvas")
      .evaluate(
        (canvas) =>
          canvas.getContext("2d").getImageData(0.83 * canvas.width, 0.25 * canvas.height, 1, 1).data[3],
      );
  assert.equal(await opacity(), 255);
  await page.getByLabel("Hole", { exact: true }).fill(".");
  await sees(page, "#paste-summary", "Flood, 3×2, 3 colours, 1 hole");
  assert.equal(await opacity(), 0);
  await press(page, "Cancel");
  await seesPicture(page, "A board of 14 by 14");
});

pageTest("a maze's walls can have any symbol", async (page) => {
  await enter(page, "@@@@@\n@S.#E\n@@@@@", { game: "escape" });
  await page.locator("#paste-preview").getByText("Wall names other walls").waitFor();
  assert.doesNotMatch(await page.textContent("#paste-preview"), /--/);
  await page.selectOption("#paste-form [name=game]", "");
  await page.getByLabel("Wall", { exact: true }).fill("@");
  await sees(page, "#paste-summary", "Escape, 5×3, 1 walker");
  await press(page, "Play it");
  await sees(page, "#par", "3");
});

pageTest("a graph and hexagons can be pasted", async (page) => {
  await paste(page, "4 3 4 1\n1 2 3 4\n1 2\n2 3\n3 4\n", { format: "graph" });
  await sees(page, "#par", "3");
  await paste(page, "101\n011\n110", { neighbors: "hex" });
  await seesPicture(page, "1 of 9 cells flooded");
});

pageTest(
  "a second paste replaces the first",
  async (page) => {
    await press(page, "Paste");
    await page.locator("textarea:focus").waitFor();
    for (const sheet of ["a\tb\tc\nb\tb\tc\nc\tc\ta\n", "c\tb\ta\na\tb\tc\nc\ta\ta\n"]) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), sheet);
      await page.keyboard.press("ControlOrMeta+v");
      await page.waitForFunction((text) => document.querySelector("textarea").value === text, sheet);
      await sees(page, "#paste-summary", "Flood, 3×3, 3 colours");
    }
  },
  { permissions: ["clipboard-write"] },
);

pageTest("no field carries over, unless the last text is brought back with all of its own", async (page) => {
  const values = () => page.locator("#paste-form").evaluate((form) => [...new FormData(form).values()]);
  await enter(page, BOARD, { game: "flood", format: "grid", neighbors: "hex" });
  await page.getByLabel("Hole", { exact: true }).fill("2");
  await sees(page, "#paste-summary", /4 holes, hexagons$/);
  const first = await values();
  await press(page, "Play it");
  await press(page, "Paste");
  await page.locator("#paste-dialog").waitFor();
  assert.deepEqual(await values(), ["", "", "", "", "", "", "1"]);
  await press(page, "Bring back the last text");
  await sees(page, "#paste-summary", /4 holes, hexagons$/);
  assert.deepEqual(await values(), first);
});

pageTest("the game is told from the text, whichever is on the page", async (page) => {
  for (const [text, summary] of [
    [MAZE, /^Escape, 5×4, 1 walker$/],
    [BOARD, /^Flood, 3×3/],
    ["#####\n#S.G#\n#####", /^Gather, 5×3/],
    ["S..\n..E", /^Escape, 3×2/],
  ]) {
    await enter(page, text);
    await sees(page, "#paste-summary", summary);
    await press(page, "Play it");
  }
});

pageTest("a text that may be another game says so", async (page) => {
  await enter(page, "4\n1101\n0001\n1100\n1001");
  await sees(page, "#paste-summary", /^Flood, 4×4/);
  await sees(page, "#paste-notices li", /^It also reads as Escape or Gather/);
  await page.selectOption("#paste-form [name=game]", "escape");
  await sees(page, "#paste-summary", /^Escape, 4×4/);
  await page.selectOption("#paste-form [name=game]", "");
  await page.fill("textarea", "#####\n#S.X#\n#####");
  await sees(page, "#paste-notices li", /^It is not read as a maze: line 2/);
});

pageTest("the page's own link can be pasted", async (page, visit) => {
  await paste(page, MAZE);
  const link = await linkOf(page);
  const other = await visit(page.url());
  await enter(other, link.slice(0, -9));
  await sees(other, "#paste-error", /^This link is broken/);
  await other.fill("textarea", `Try this one: <${link}>`);
  await sees(other, "#paste-summary", /^Escape, 5×4/);
  await press(other, "Play it");
  await seesPicture(other, "A maze of 5 by 4");
});

pageTest("messages name the dialog's fields, and no flags", async (page) => {
  await enter(page, "");
  for (const [text, advice] of [
    ["0120\n1001", "set Form to line"],
    ["0,1,2,3\n3,0,2,1", "set Form to table"],
    ["> 0 1\n> 1 0", "under Hole"],
    ["3\n0 1 2\n1 1\n2 2 1", "Form can name another"],
    [";ColorFill;2;2;2;-1;1221;1;1;2;", "read as it began"],
  ]) {
    await page.fill("textarea", text);
    await page.locator("#paste-preview").getByText(advice).waitFor();
    assert.doesNotMatch(await page.textContent("#paste-preview"), /--/);
  }
});

pageTest("the rows of a bad grid are not taken for one-line boards", async (page) => {
  await enter(page, "0120\n1001\n012\n0110");
  await sees(page, "#paste-error", /^line 3: row has 3 cells, expected 4/);
  assert.ok(await page.getByLabel("Number").isHidden());
});

for (const [form, text, line] of [
  ["grids", "01\n11\n\n012\n11\n221\n\n012\n112\n221", /^line 5: /],
  ["the judge's boards", "2\n0 1\n1 1\n3\n0 1 2\n1 1\n2 2 1\n3\n0 1 2\n1 1 2\n2 2 1\n0", /^line 6: /],
  ["rectangles", "2 2\na b\nb b\n2 3\na b c\nb b c c c\n3 3\na b c\nb b c\nc c b", /^line 6: /],
  ["game IDs", "2x2:0111\n2x2:01\n3x3:012112221", /^line 2: /],
  ["one-line boards", "0111\n01211222\n012112221", /^line 2: /],
  ["JSON", "[[[0,1],[1,1]], [[0,1],[1]], [[0,1,2],[1,1,2],[2,2,1]]]", /^row has 1 cell/],
]) {
  pageTest(`one bad puzzle among ${form} leaves the others to play`, async (page) => {
    await enter(page, text);
    await sees(page, "#paste-notices li", "The text has 3 puzzles. Number 2 cannot be read.");
    await sees(page, "#paste-summary", /^Flood, 2×2/);
    await page.getByLabel("Number").fill("2");
    await sees(page, "#paste-error", line);
    await page.getByLabel("Number").fill("3");
    await press(page, "Play it");
    await sees(page, "#par", "3");
  });
}
