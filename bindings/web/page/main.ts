/** Starts the page: restores the last game, opens a link, and connects the controls. */

import { App } from "./app.js";
import { listenToPaste, listenToShare } from "./controls/dialogs.js";
import { listenToDrawing } from "./controls/draw.js";
import { listenToPlay } from "./controls/play.js";
import { isGame, listenToSetup, resume, showSetup } from "./controls/setup.js";
import { causeOf, element, html, tell } from "./dom.js";
import { puzzleIn } from "./link.js";
import { recall, remember } from "./storage.js";
import { showPanels } from "./views/panels.js";
import { showStage } from "./views/stage.js";

function render(app: App): void {
  showSetup(app.game);
  showPanels(app);
  showStage(app);
}

/** The fragment is then dropped, so that a reload returns to the game and not to the link. */
async function openLink(app: App): Promise<void> {
  const fragment = location.hash;
  if (fragment === "") return;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    await app.open(await puzzleIn(fragment));
    tell("");
  } catch (error) {
    tell(`This link is broken: ${causeOf(error)}. Ask for it again.`);
  }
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

async function start(): Promise<void> {
  listenToTheme();
  html("dismiss").onclick = () => tell("");
  const game = recall("game");
  const app = new App(await resume(isGame(game) ? game : "flood"), render);

  const symbols = element("symbols", HTMLInputElement);
  symbols.checked = recall("symbols") !== false;
  symbols.onchange = () => app.act(() => remember("symbols", symbols.checked));
  for (const listen of [listenToSetup, listenToPlay, listenToDrawing, listenToPaste, listenToShare])
    listen(app);
  onhashchange = () => app.act(() => openLink(app));
  app.act(() => openLink(app));
}

start().catch((error: unknown) => tell(`The page could not start: ${causeOf(error)}.`));
