/** No game is lost: the recent games, Back, tabs, and storage that fails. */

import assert from "node:assert/strict";
import {
  BOARD,
  linkOf,
  MAZE,
  openTab,
  pageTest,
  paste,
  press,
  sees,
  seesPicture,
  settled,
} from "./browser.js";
import { HOME } from "./site.js";

/** It takes the moves 1, 0, 1, 0, … eleven in all. */
const STRIPES = "010101010101\n010101010101";

async function beginGame(page) {
  await paste(page, BOARD);
  await page.keyboard.press("1");
  await seesGame(page);
}

async function seesGame(page) {
  await seesPicture(page, "A board of 3 by 3");
  await sees(page, "#verdict", "On par, with 2 moves to go.");
}

function recentRow(page, text) {
  return page.locator("#recent-games li").filter({ hasText: text });
}

async function returnToGame(page) {
  await press(page, "Recent");
  await recentRow(page, /3×3.*1 move/)
    .locator(".game")
    .click();
  await seesGame(page);
}

for (const [way, leave] of Object.entries({
  "the key N": (page) => page.keyboard.press("n"),
  "New puzzle": (page) => press(page, "New puzzle"),
  "any paste": (page) => paste(page, "asdf"),
  "another kind of game": (page) => press(page, "Escape"),
  "a friend's link": async (page, visit) => page.goto(await linkOf(await visit(HOME))),
})) {
  pageTest(`after ${way}, Back and the recent games return to the game`, async (page, visit) => {
    await beginGame(page);
    await leave(page, visit);
    await sees(page, "#moves", "0");
    const picture = await page.locator("#field [role=img]:visible").getAttribute("aria-label");
    await page.goBack();
    await seesGame(page);
    await page.goForward();
    await seesPicture(page, picture);
    await page.reload();
    await seesPicture(page, picture);
    await returnToGame(page);
  });
}

pageTest(
  "a link in a new tab leaves the game, and a link to the game keeps its moves",
  async (page, visit) => {
    await beginGame(page);
    const own = await linkOf(page);
    const tab = await openTab(page.context(), await linkOf(await visit(HOME)));
    await seesPicture(tab, "A board of 14 by 14");
    await page.close();
    await returnToGame(tab);
    await tab.keyboard.press("n");
    await seesGame(await openTab(tab.context(), own));
  },
);

for (const [tab, prepare] of [
  ["that hears of the moves", undefined],
  [
    "that slept through the moves",
    (profile) =>
      profile.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation())),
  ],
]) {
  pageTest(
    `a second tab ${tab} never takes the game back`,
    async (first) => {
      await paste(first, STRIPES, { format: "grid" });
      await first.keyboard.type("101");
      await sees(first, "#moves", "3");
      const [second, third] = [await openTab(first.context()), await openTab(first.context())];
      await first.keyboard.type("01010");
      await sees(first, "#moves", "8");
      await first.close();
      await second.reload();
      await sees(second, "#moves", "8");
      await third.keyboard.press("h");
      await sees(third, "#moves", "8");
      await sees(await openTab(second.context()), "#moves", "8");
    },
    { prepare },
  );
}

pageTest("two tabs on one game show the same moves, and on two games each keeps its own", async (page) => {
  await beginGame(page);
  const tab = await openTab(page.context());
  await tab.keyboard.press("u");
  await sees(page, "#moves", "0");
  await page.keyboard.press("y");
  await seesGame(tab);
  await paste(tab, MAZE);
  await page.reload();
  await seesGame(page);
  await tab.reload();
  await seesPicture(tab, "A maze of 5 by 4");
});

pageTest("leafing through new puzzles pushes out only those that nobody played", async (page) => {
  await beginGame(page);
  await page.getByLabel("Size", { exact: true }).fill("5");
  await press(page, "New puzzle");
  await page.keyboard.type("n".repeat(110));
  await press(page, "Recent");
  await recentRow(page, "3×3").waitFor();
  assert.equal(await page.locator("#recent-games li").count(), 11);
});

pageTest("a game can be removed from the list, and restored while that is open", async (page) => {
  await beginGame(page);
  await paste(page, MAZE);
  await press(page, "Recent");
  for (const [game, name] of [
    ["3×3", "Remove"],
    ["3×3", "Restore"],
    ["14×14", "Remove"],
  ]) {
    await recentRow(page, game).getByRole("button", { name }).click();
  }
  await page.goBack();
  await page.reload();
  await seesGame(page);
  await page.goBack();
  await sees(page, "#message-text", /no longer among the recent ones/);
  await seesGame(page);
});

function fillStorage() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      for (;;) localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
    } catch {
      // It is full to within `size`.
    }
  }
}

function forbidStorage() {
  const get = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const store of ["localStorage", "sessionStorage"]) Object.defineProperty(window, store, { get });
}

for (const [state, script] of [
  ["full", fillStorage],
  ["forbidden", forbidStorage],
]) {
  pageTest(
    `storage that is ${state} gets a message, and the games last for the visit`,
    async (page) => {
      await beginGame(page);
      await sees(page, "#message-text", /storage is full or forbidden/);
      await press(page, "Dismiss");
      await page.keyboard.type("uy");
      await settled(page);
      assert.ok(await page.locator("#message").isHidden());
      await press(page, "Escape");
      await page.locator("#maze").waitFor();
      await press(page, "Flood");
      await seesGame(page);
      await page.keyboard.press("n");
      await returnToGame(page);

      const warning = page.waitForEvent("dialog");
      await page.close({ runBeforeUnload: true });
      assert.equal((await warning).type(), "beforeunload");
      await (await warning).accept();
    },
    { prepare: (profile) => profile.addInitScript(script) },
  );
}

pageTest("removing a game makes room for one that did not fit", async (page) => {
  await page.evaluate(fillStorage);
  await beginGame(page);
  await press(page, "Recent");
  await recentRow(page, /3×3.*only for this visit/).waitFor();
  await recentRow(page, "14×14").getByRole("button", { name: "Remove" }).click();
  await page.reload();
  await seesGame(page);
});

pageTest("a damaged save gets a message and a new game, and spares the others", async (page) => {
  await beginGame(page);
  await paste(page, MAZE);
  await sees(page, "#par", "4");
  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage))
      localStorage.setItem(key, text.replace('"exit"', '"door"'));
    localStorage.setItem("bitsweep.save.cut", '{"puzzle":');
  });
  await page.reload();
  await sees(page, "#message-text", /^The saved game could not be read/);
  await seesPicture(page, "A maze of 8 by 8");
  await returnToGame(page);
});
