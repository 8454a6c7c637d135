/**
 * Checks what JavaScript passes in. WebAssembly would turn `-1`, `2.5` or `"x"` into some other
 * number in silence, so each value is checked before it crosses.
 */

const LARGEST_U32 = 2 ** 32 - 1;

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function refuse(what: string, found: unknown, expected: string): never {
  throw new Error(`${what} is ${shown(found)}, expected ${expected}`);
}

export function whole(what: string, value: unknown, most: number = LARGEST_U32): number {
  const fits = typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most;
  return fits ? value : refuse(what, value, `a whole number from 0 to ${most}`);
}

export function optionalWhole(what: string, value: unknown, most?: number): number | undefined {
  return value === undefined ? undefined : whole(what, value, most);
}

export function list(what: string, value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : refuse(what, value, "a list");
}

export function pair(what: string, value: unknown, expected: string): [number, number] {
  if (!Array.isArray(value) || value.length !== 2) refuse(what, value, expected);
  return [whole(`${what}[0]`, value[0]), whole(`${what}[1]`, value[1])];
}

/** The index of `value` among `choices`. */
export function choice(what: string, value: unknown, choices: readonly unknown[]): number {
  const index = choices.indexOf(value);
  return index >= 0 ? index : refuse(what, value, `one of ${choices.map(shown).join(", ")}`);
}

/** The spelling of a colour or a move. */
export function name(what: string, value: unknown): string {
  const fits = typeof value === "string" || Number.isFinite(value);
  return fits ? String(value) : refuse(what, value, "a number or a string");
}

/** A misspelt limit would otherwise mean no limit. */
export function options(given: unknown, known: readonly string[]): void {
  if (typeof given !== "object" || given === null) refuse("options", given, "an object");
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined) choice("an option", key, known);
  }
}
