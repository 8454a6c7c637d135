/** Values in the browser's storage, which all tabs share. What it refuses is kept for the visit. */

const PREFIX = "bitsweep.";

const refused = new Map<string, string>();

export function remember(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
}

/** Gives `null` for a value that is missing or is not JSON. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(refused.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Whether the value will be gone after this visit. */
export function isRefused(key: string): boolean {
  return refused.has(key);
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

export function keys(): string[] {
  return [...new Set([...storedKeys(), ...refused.keys()])];
}

/** The room that this makes goes to what was refused. */
export function forget(key: string): void {
  refused.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
  for (const waiting of [...refused.keys()]) remember(waiting, recall(waiting));
}
