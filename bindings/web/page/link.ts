/**
 * A puzzle in a link's fragment: its JSON, deflated, in base64url. Deflate's checksum makes a damaged
 * link an error, and never another puzzle.
 */

import type { Puzzle } from "bitsweep";

const PREFIX = "#puzzle=";

/** The largest graph is smaller than this. */
const MOST_BYTES = 8 << 20;

async function through(bytes: BlobPart, filter: GenericTransformStream): Promise<Blob> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((size += chunk.length) > MOST_BYTES) throw new Error("too large");
      output.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough<Uint8Array>(filter).pipeThrough(limit)).blob();
}

export async function linkTo(puzzle: Puzzle): Promise<string> {
  const packed = await through(JSON.stringify(puzzle), new CompressionStream("deflate"));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  const code = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(PREFIX + code, location.href).href;
}

/** The fragment of a link to a puzzle, if the text has one. */
export function fragmentIn(text: string): string | undefined {
  return new RegExp(`${PREFIX}[\\w-]*`).exec(text)?.[0];
}

/** The result is unchecked: the package checks it when it is played. */
export async function puzzleIn(fragment: string): Promise<Puzzle> {
  if (!fragment.startsWith(PREFIX)) throw new Error("it holds no puzzle");
  try {
    const code = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(code), (byte) => byte.charCodeAt(0));
    return JSON.parse(await (await through(bytes, new DecompressionStream("deflate"))).text()) as Puzzle;
  } catch (cause) {
    throw new Error("it was cut short or changed on its way", { cause });
  }
}
