// What every page does, with or without the workbench. `make docs` needs no Node, so the result is
// kept in docs/site/site.js; `npm run site` writes that anew.
import { getElement } from "./elements";
import { setUpLanguages } from "./languages";
import { setUpSearch } from "./search";

function setUpMenu(): void {
  const menu = getElement("menu");
  const showCurrent = (): void => {
    const link = document.querySelector<HTMLElement>("#contents [aria-current]");
    getElement("sidebar").scrollTop = (link?.offsetTop ?? 0) - innerHeight * 0.7;
  };
  const close = (): void => menu.setAttribute("aria-expanded", "false");
  menu.addEventListener("click", () => {
    menu.setAttribute("aria-expanded", String(menu.getAttribute("aria-expanded") === "false"));
  });
  getElement("results").addEventListener("click", close);
  getElement("page").addEventListener("pointerdown", close);
  getElement("sidebar").addEventListener("keydown", ({ key }) => key === "Escape" && close());
  showCurrent();
}

/** A picture that has been enlarged scrolls within the page. */
function setUpPictures(): void {
  for (const image of document.querySelectorAll("#text img")) {
    const frame = document.createElement("button");
    frame.className = "picture";
    frame.title = getElement("text").dataset.enlarge ?? "";
    frame.setAttribute("aria-pressed", "false");
    frame.addEventListener("click", () => {
      frame.setAttribute("aria-pressed", String(frame.getAttribute("aria-pressed") === "false"));
    });
    image.replaceWith(frame);
    frame.append(image);
  }
}

function setUpPrinting(): void {
  let closed: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    closed = [...document.querySelectorAll<HTMLDetailsElement>("#text details:not([open])")];
    for (const details of closed) {
      details.open = true;
    }
  });
  addEventListener("afterprint", () => {
    for (const details of closed) {
      details.open = false;
    }
  });
}

setUpMenu();
setUpSearch();
setUpLanguages();
setUpPictures();
setUpPrinting();
// A wide table scrolls, and the keyboard must be able to do that too.
for (const table of document.querySelectorAll<HTMLElement>("#text table")) {
  table.tabIndex = 0;
}
