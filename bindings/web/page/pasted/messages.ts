/** Fits the readers' messages, which are written for the command, to the paste dialog. */

const ADVICE: readonly (readonly [flag: RegExp, field: string])[] = [
  [/pass --format (\w+)/g, "set Form to $1"],
  [/--format (?!can\b)(\w+)/g, "Form: $1"],
  [/--format/g, "Form"],
  [/pass --hole/g, "enter it under Hole"],
  [/(?:with|in) --wall/g, "under Wall"],
  [/--wall/g, "Wall"],
  [/; --after can play its moves/g, ""],
];

/** Names the dialog's fields in place of the command's flags. */
export function withFields(message: string): string {
  return ADVICE.reduce((text, [flag, field]) => text.replace(flag, field), message);
}

/** For a message about a part of the text that has `above` lines above it. */
export function withLinesFrom(above: number, message: string): string {
  return message.replace(/\bline (\d+)/g, (_, line: string) => `line ${Number(line) + above}`);
}
