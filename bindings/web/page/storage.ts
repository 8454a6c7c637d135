/**
 * Remembers things across reloads. The tab's own storage is read first, so that two tabs keep their
 * own games, and the browser's serves a new tab. Either may be full or forbidden.
 */

const STORES = ["sessionStorage", "localStorage"] as const;

/** Returns whether the value could be kept. */
export function remember(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  const kept = STORES.filter((store) => {
    try {
      window[store].setItem(`bitsweep.${key}`, text);
      return true;
    } catch {
      return false;
    }
  });
  return kept.length > 0;
}

export function recall(key: string): unknown {
  try {
    const texts = STORES.map((store) => window[store].getItem(`bitsweep.${key}`));
    return JSON.parse(texts.find((text) => text !== null) ?? "null");
  } catch {
    return null;
  }
}
