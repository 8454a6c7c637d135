/** What version 0.1.1 left behind. `release-0.1.1.json` was recorded from its page. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { openTab, pageTest, press, sees, seesPicture } from "./browser.js";
import { HOME } from "./site.js";

const { storage, links } = JSON.parse(readFileSync(new URL("release-0.1.1.json", import.meta.url), "utf8"));

/** Starts the page again, with only these items in the browser's and the tab's storage. */
async function reloadWith(page, local, session = {}) {
  await page.evaluate(
    (items) => {
      localStorage.clear();
      Object.assign(localStorage, items.local);
      Object.assign(sessionStorage, items.session);
    },
    { local, session },
  );
  await page.reload();
}

pageTest("the saves of 0.1.1 open with their moves, their undone moves and their settings", async (first) => {
  await reloadWith(first, storage);
  await seesPicture(first, "A maze of 5 by 4, with 1 walker");
  const page = await openTab(first.context());
  await sees(page, "#verdict", "On par, with 2 moves to go.");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await press(page, "Gather");
  await seesPicture(page, "A maze of 5 by 4, with 2 walkers");
  await sees(page, "#moves", "1");
  await press(page, "Flood");
  await sees(page, "#verdict", "On par, with 5 moves to go.");
  await press(page, "Redo");
  await sees(page, "#verdict", "On par, with 4 moves to go.");
  assert.equal(await page.inputValue("#new [name=colors]"), "10");
  assert.equal(await page.isChecked("#symbols"), false);
  await page.reload();
  await sees(page, "#moves", "3");
});

pageTest("of a tab's save and the browser's, the one with more moves stays", async (page) => {
  const whole = { "bitsweep.escape": storage["bitsweep.escape"] };
  const behind = {
    "bitsweep.escape": JSON.stringify({
      ...JSON.parse(whole["bitsweep.escape"]),
      moves: ["east"],
      cursor: 1,
    }),
  };
  for (const stores of [
    [whole, behind],
    [behind, whole],
  ]) {
    await reloadWith(page, ...stores);
    await sees(page, "#moves", "2");
  }
});

pageTest("a damaged save of 0.1.1 gets a message", async (page) => {
  await reloadWith(page, { "bitsweep.escape": '{"puzzle":{"game":"escape"}}' });
  await sees(page, "#message-text", /^The saved game could not be read/);
  await seesPicture(page, "A board of 14 by 14");
});

pageTest("the links of 0.1.1 open", async (page) => {
  assert.equal(links.length, 5);
  for (const { fragment, picture, par } of links) {
    await page.goto(HOME + fragment);
    await seesPicture(page, picture);
    await sees(page, "#par", par);
  }
});
