// Made from web/site by npm run site. Do not edit.
"use strict";
(() => {
  // site/elements.ts
  function getElement(id) {
    const element = document.getElementById(id);
    if (element === null) {
      throw new Error(`The page has no #${id}.`);
    }
    return element;
  }
  function make(tagAndClass, ...contents) {
    const [tag = "", ...classes] = tagAndClass.split(".");
    const element = document.createElement(tag);
    if (classes.length > 0) {
      element.classList.add(...classes);
    }
    fill(element, ...contents);
    return element;
  }
  function fill(element, ...contents) {
    element.replaceChildren(...contents.filter((part) => Boolean(part)));
  }
  function makeLink(address, ...contents) {
    const link = make("a", ...contents);
    link.setAttribute("href", address);
    return link;
  }

  // site/languages.ts
  var PLACE = /^#heading=(\d+)$/;
  function setUpLanguages() {
    const headings = [...document.querySelectorAll("#text :is(h2, h3)")];
    for (const link of document.querySelectorAll("#languages a")) {
      link.addEventListener("click", () => {
        const passed = headings.filter((heading) => {
          const { top, height } = heading.getBoundingClientRect();
          return height > 0 && top < innerHeight / 3;
        });
        const last = passed[passed.length - 1];
        link.hash = last ? `#heading=${headings.indexOf(last)}` : location.hash;
      });
    }
    const wanted = headings[Number(PLACE.exec(location.hash)?.[1])];
    if (wanted !== void 0) {
      addEventListener("load", () => {
        history.replaceState(null, "", `#${wanted.id}`);
        wanted.scrollIntoView();
      });
    }
  }

  // site/search.ts
  var MOST_RESULTS = 20;
  function score({ title, heading, text }, words, typed) {
    const name = heading ?? title;
    const whole = `${title} ${name} ${text ?? ""}`.toLowerCase();
    if (!words.every((word) => whole.includes(word))) {
      return 0;
    }
    const phrases = Math.min(whole.split(words.join(" ")).length - 1, 8);
    const isInName = words.every((word) => name.toLowerCase().includes(word));
    const isName = name.toLowerCase() === words.join(" ");
    return 1 + phrases + (isInName ? 10 : 0) + (isName ? 20 : 0) + (name === typed ? 20 : 0);
  }
  function showEntry(entry, words) {
    const text = entry.text ?? "";
    const lower = text.toLowerCase();
    const sought = [words.join(" "), ...words].find((word) => lower.includes(word)) ?? "";
    const start = lower.indexOf(sought);
    const end = start + sought.length;
    const before = text.slice(Math.max(start - 40, 0), start);
    return makeLink(
      entry.address,
      make("b", entry.heading === null ? entry.title : `${entry.title}: ${entry.heading}`),
      make(
        "small",
        start > 40 ? before.replace(/^\S*/, "\u2026") : before,
        make("mark", text.slice(start, end)),
        text.slice(end, end + 70),
        text.length > end + 70 && "\u2026"
      )
    );
  }
  function findEntries(query) {
    const names = query.replace(/(\w)\(.*/, "$1").match(/[\p{L}\p{N}_]+(\.[ch]\b)?/gu);
    const typed = names ?? query.split(/\s+/);
    const words = typed.map((word) => word.toLowerCase());
    return SEARCH_INDEX.map((entry) => ({ entry, points: score(entry, words, typed.join(" ")) })).filter(({ points }) => points > 0).sort((first, second) => second.points - first.points).slice(0, MOST_RESULTS).map(({ entry }) => showEntry(entry, words));
  }
  function setUpSearch() {
    const search = getElement("search");
    const results = getElement("results");
    let index;
    const loadIndex = () => {
      index ?? (index = new Promise((resolve) => {
        const script = Object.assign(document.createElement("script"), { src: search.dataset.index });
        document.head.appendChild(script).addEventListener("load", resolve);
      }));
      return index;
    };
    const show = async () => {
      await loadIndex();
      const query = search.value.normalize().trim();
      const found = query === "" ? [] : findEntries(query);
      getElement("contents").hidden = query !== "";
      const isEmpty = query !== "" && found.length === 0;
      fill(results, ...found, isEmpty && make("p", results.dataset.nothing));
    };
    search.addEventListener("focus", loadIndex);
    search.addEventListener("input", show);
    search.addEventListener("keydown", async ({ key }) => {
      if (key === "Enter") {
        await show();
        results.querySelector("a")?.click();
      }
    });
  }

  // site/main.ts
  function setUpMenu() {
    const menu = getElement("menu");
    const showCurrent = () => {
      const link = document.querySelector("#contents [aria-current]");
      getElement("sidebar").scrollTop = (link?.offsetTop ?? 0) - innerHeight * 0.7;
    };
    const close = () => menu.setAttribute("aria-expanded", "false");
    menu.addEventListener("click", () => {
      menu.setAttribute("aria-expanded", String(menu.getAttribute("aria-expanded") === "false"));
    });
    getElement("results").addEventListener("click", close);
    getElement("page").addEventListener("pointerdown", close);
    getElement("sidebar").addEventListener("keydown", ({ key }) => key === "Escape" && close());
    showCurrent();
  }
  function setUpPictures() {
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
  function setUpPrinting() {
    let closed = [];
    addEventListener("beforeprint", () => {
      closed = [...document.querySelectorAll("#text details:not([open])")];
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
  for (const table of document.querySelectorAll("#text table")) {
    table.tabIndex = 0;
  }
})();
