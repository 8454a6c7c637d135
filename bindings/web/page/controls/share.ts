/** The dialog that gives a link to the puzzle. */

import type { App } from "../app.js";
import { element, html, write } from "../dom.js";
import { linkTo } from "../link.js";

export function listenToShare(app: App): void {
  const link = element("link", HTMLInputElement);
  html("share").onclick = async () => {
    link.value = await linkTo(app.round.puzzle);
    write(html("copied"), "");
    element("share-dialog", HTMLDialogElement).showModal();
  };
  html("copy").onclick = async () => {
    try {
      await navigator.clipboard.writeText(link.value);
      write(html("copied"), "Copied.");
    } catch {
      link.select();
      write(html("copied"), "The browser would not copy it. The link is selected, so copy it from there.");
    }
  };
}
