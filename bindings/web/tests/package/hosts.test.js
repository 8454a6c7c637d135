/** The installed package in a worker, a bundle, the type checker and the manual's examples. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Worker } from "node:worker_threads";

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });

test("it solves in a worker", async () => {
  const source = `import { parentPort } from "node:worker_threads";
    import { flood } from "bitsweep";
    parentPort.postMessage(await flood([[0, 1, 2]]));`;
  writeFileSync("worker.js", source);
  const [answer] = await once(new Worker("./worker.js"), "message");
  assert.deepEqual(answer.moves, [1, 2]);
});

test("a bundle needs no setting and no other file", () => {
  writeFileSync(
    "entry.js",
    `import { flood } from "bitsweep"; flood([[0, 1, 2]]).then((a) => console.log(a.moves.join()));`,
  );
  mkdirSync("bundle");
  run("esbuild", "entry.js", "--bundle", "--log-level=error", "--outfile=bundle/all.cjs");
  assert.equal(run("node", "bundle/all.cjs"), "1,2\n");
});

test("its types accept right calls and refuse wrong ones", () => {
  const source = `import { escape, flood, generate, play, type Direction } from "bitsweep";
    export const numbers: number[] = (await flood([[0, 1], [null, 2]], { after: [1], timeLimit: 5 })).moves;
    export const typed: number[] = (await flood([new Uint8Array(2)])).moves;
    export const names: string[] = (await flood("01\\n12")).moves;
    export const steps: Direction[] = (await escape((await play(await generate("escape"))).puzzle)).moves;
    export const left: Direction[] = (await play("#S.E", ["east"], { game: "escape" })).moves;
    export const row: number | undefined = (await flood([[0, 1]], { start: "any" })).start?.[0];
    // @ts-expect-error: no such option
    await flood("01", { time_limit: 5 });
    // @ts-expect-error: no such direction
    await escape("#S.E", { after: ["up"] });`;
  writeFileSync("typed.ts", source);
  assert.equal(
    run("tsc", "--noEmit", "--strict", "--target", "es2022", "--module", "nodenext", "typed.ts"),
    "",
  );
});

test("the manual's examples print what their comments say", () => {
  const pages = [`${process.env.BITSWEEP_ROOT}/docs/web.md`, "node_modules/bitsweep/README.md"];
  const manual = pages.map((page) => readFileSync(page, "utf8")).join("");
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, source]) => source);
  assert.ok(examples.length > 0);
  for (const source of examples) {
    writeFileSync("example.js", source);
    const expected = [...source.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
    assert.equal(run("node", "example.js"), expected.join(""));
  }
});
