/** Starts the page: restores the last game, and connects the controls. */

import { App, resume } from "./app.js";
import { listenToDoubleClicks } from "./controls/double-click.js";
import { listenToDrawing } from "./controls/draw.js";
import { listenToNavigation, placedId, showPlace } from "./controls/navigation.js";
import { listenToPaste } from "./controls/paste.js";
import { listenToPlay } from "./controls/play.js";
import { listenToRecent } from "./controls/recent.js";
import { listenToSetup, showSetup } from "./controls/setup.js";
import { listenToShare } from "./controls/share.js";
import { causeOf, element, html, tell, write } from "./dom.js";
import { shelveLegacySaves } from "./saves/legacy.js";
import { allSaves, readSave } from "./saves/shelf.js";
import { recall, remember } from "./saves/storage.js";
import { showPanels } from "./views/panels.js";
import { showStage } from "./views/stage.js";
import { showTrail } from "./views/trail.js";

function render(app: App): void {
  showPlace(app);
  showSetup(app.game);
  showPanels(app);
  showTrail(app);
  showStage(app);
}

function listenToTheme(): void {
  const root = document.documentElement.dataset;
  const theme = recall("theme");
  if (typeof theme === "string") root.theme = theme;
  html("theme").onclick = () => {
    const isDark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.theme = isDark ? "light" : "dark";
    remember("theme", root.theme);
  };
}

function listenToSymbols(app: App): void {
  const symbols = element("symbols", HTMLInputElement);
  symbols.checked = recall("symbols") !== false;
  symbols.onchange = () => app.act(() => remember("symbols", symbols.checked));
}

async function start(): Promise<void> {
  listenToTheme();
  listenToDoubleClicks();
  html("dismiss").onclick = () => tell("");
  shelveLegacySaves();
  const save = readSave(placedId() ?? "") ?? allSaves()[0];
  const app = new App(await resume(save, save?.puzzle.game ?? "flood"), render);

  listenToSymbols(app);
  listenToSetup(app);
  listenToPlay(app);
  listenToDrawing(app);
  listenToPaste(app);
  listenToRecent(app);
  listenToShare(app);
  listenToNavigation(app);
}

start().catch((error: unknown) => write(html("verdict"), `The page could not start: ${causeOf(error)}.`));
