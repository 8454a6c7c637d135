/** Serves the built page to the tests of one file. */

import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { context } from "esbuild";

export const PATIENCE_MILLISECONDS = 60_000;

const server = await context({ logLevel: "silent" });
const servedir = fileURLToPath(new URL("../../site", import.meta.url));
const { port } = await server.serve({ host: "127.0.0.1", port: 0, servedir });

export const HOME = `http://127.0.0.1:${port}/`;

after(() => server.dispose());

export function pathOf(program) {
  return execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
}
