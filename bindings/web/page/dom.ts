/** Small helpers over the document. Text only ever enters it as text nodes. */

export function element<E extends Element>(id: string, kind: new () => E): E {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export function html(id: string): HTMLElement {
  return element(id, HTMLElement);
}

export function buttonsOf(id: string): HTMLButtonElement[] {
  return [...html(id).querySelectorAll<HTMLButtonElement>("button[value]")];
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function write(target: Element | null, text: string): void {
  if (target !== null && target.textContent !== text) target.textContent = text;
}

export function show(target: Element, visible: boolean): void {
  target.toggleAttribute("hidden", !visible);
}

export function enable(target: Element, enabled: boolean): void {
  target.setAttribute("aria-disabled", String(!enabled));
}

export function field(form: HTMLFormElement, name: string): HTMLInputElement | HTMLSelectElement {
  return form.elements.namedItem(name) as HTMLInputElement | HTMLSelectElement;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows a message above the game and scrolls to it, or with `""` takes it away. */
export function tell(text: string): void {
  show(html("message"), text !== "");
  write(html("message-text"), text);
  html("message").scrollIntoView({ block: "nearest" });
}

/** Brings the game into view, and takes the keys back from whatever field had them. */
export function lookAtGame(): void {
  html("field").focus({ preventScroll: true });
  scrollTo({ top: 0 });
}

/** Scrolls `list` as little as will show `item`, and leaves the page where it is. */
export function reveal(list: HTMLElement, item: Element | null | undefined): void {
  if (!item) return;
  const [frame, box] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  const margin = parseFloat(getComputedStyle(list).paddingTop);
  list.scrollTop += Math.min(box.top - margin - frame.top, Math.max(0, box.bottom + margin - frame.bottom));
}

export function wantsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
