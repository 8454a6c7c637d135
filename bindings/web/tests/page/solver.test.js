/** What the page says while the solver is slow, or has failed. */

import assert from "node:assert/strict";
import { BOARD, pageTest, paste, press, sees, seesPicture } from "./browser.js";

/** Stands in for the worker. It answers only when a test tells it what to say. */
function puppet() {
  let job;
  onmessage = ({ data }) => (job = data);
  self.currentJob = () => job;
}

const WITH_PUPPET = {
  prepare: (profile) =>
    profile.route("**/worker.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: `(${puppet})()` }),
    ),
};

/** Reports on the start of a 3×3 board, once the page has asked about it. */
async function report(page, moves, lowerBound) {
  const worker = page.workers()[0] ?? (await page.waitForEvent("worker"));
  const answer = { status: "bounded", length: moves.length, moves, lowerBound, stranded: null };
  await worker.evaluate(async (given) => {
    while (self.currentJob?.()?.puzzle.width !== 3) await new Promise((resolve) => setTimeout(resolve));
    postMessage({ id: self.currentJob().id, answer: given, done: false });
  }, answer);
}

pageTest(
  "a player who is over every possible par is told, before the par is proven",
  async (page) => {
    await paste(page, "012\n112\n220");
    await report(page, [..."2120"], 2);
    await sees(page, "#par", "2–4");
    await page.keyboard.type("202");
    await sees(page, "#moves", "3");
    assert.doesNotMatch(await page.textContent("#verdict"), /over par/);
    await page.keyboard.type("0");
    await sees(page, "#verdict", "You are at least 1 over par.");
    await page.keyboard.type("120");
    await sees(page, "#verdict", "Solved in 7 moves, at least 3 over par.");
    await press(page, "Back to par");
    await sees(page, "#moves", "1");
  },
  WITH_PUPPET,
);

pageTest(
  "a solution that is beaten while it is watched is no longer called the best",
  async (page) => {
    await paste(page, BOARD);
    await report(page, [..."2121"], 2);
    await press(page, "Solution");
    await sees(page, "#verdict", /^The best solution found so far: move \d of 4/);
    await report(page, [..."121"], 3);
    await sees(page, "#verdict", /^An earlier solution: move \d of 4\. The best now has 3\.$/);
    await press(page, "Watch that");
    await sees(page, "#verdict", "A shortest solution: move 3 of 3.");
  },
  WITH_PUPPET,
);

/** Counts the page's calls into the WebAssembly, as a measure of its work. */
function countCalls() {
  const { instantiate } = WebAssembly;
  const counted = (value) =>
    typeof value !== "function" ? value : (...given) => (window.calls++, value(...given));
  WebAssembly.instantiate = async (...given) => {
    const { instance, module } = await instantiate(...given);
    const entries = Object.entries(instance.exports).map(([name, value]) => [name, counted(value)]);
    return { instance: { exports: Object.fromEntries(entries) }, module };
  };
}

pageTest(
  "opening the solution of the largest board takes no more work than one move",
  async (page) => {
    await page.getByLabel("Size", { exact: true }).fill("128");
    await press(page, "New puzzle");
    await seesPicture(page, "A board of 128 by 128");
    await sees(page, "#par", /^\d+–\d+$/);
    await press(page, "Stop");
    const callsOf = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((button) => {
          window.calls = 0;
          button.click();
          const watch = (resolve) =>
            new MutationObserver(() => resolve(window.calls)).observe(document.getElementById("trail"), {
              childList: true,
            });
          return new Promise(watch);
        });
    const move = await callsOf("#colors [aria-disabled=false]");
    assert.ok(move > 0);
    assert.ok((await callsOf("#watch")) <= move);
    await sees(page, "#verdict", /^The best solution found so far: move [1-9]/);
  },
  { prepare: (profile) => profile.addInitScript(countCalls) },
);

pageTest(
  "a worker that fails to load is reported, the game goes on, and it can be tried again",
  async (page) => {
    await paste(page, BOARD);
    await sees(page, "#verdict", "You can play on, but the solver has failed: it could not be loaded.");
    await sees(page, "#par", "?");
    await page.keyboard.press("1");
    await press(page, "Try again");
    await sees(page, "#verdict", "On par, with 2 moves to go.");
  },
  { prepare: (profile) => profile.route("**/worker.js", (route) => route.abort("aborted"), { times: 1 }) },
);
