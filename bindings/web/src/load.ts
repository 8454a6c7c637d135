/**
 * Starts the WebAssembly, once. It travels gzipped inside a script, so that Node.js, browsers,
 * workers and every bundler load it alike, with no file to find and no setting to make.
 */

import initialize from "./wasm/glue.js";
import packed from "./wasm/packed.js";

let loading: Promise<void> | undefined;

async function start(): Promise<void> {
  const gzipped = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  await initialize({ module_or_path: await new Response(stream).arrayBuffer() });
}

export function load(): Promise<void> {
  return (loading ??= start());
}
