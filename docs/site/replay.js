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

  // site/replay.ts
  var PAUSE_MS = 700;
  var board = getElement("stones");
  var rows = Number(board.dataset.rows);
  var cols = Number(board.dataset.cols);
  var words = document.body.dataset;
  var game = {};
  var timer;
  var shown = 0;
  function fillGaps(form = "", ...values) {
    let next = 0;
    return form.replace(/%(?:(\d)\$)?s/g, (_, place) => String(values[place ? place - 1 : next++]));
  }
  function show(count, goesOn = false) {
    const moves = game.moves?.match(/[a-z]\d+|\d/g) ?? [];
    const cells = Array.from({ length: rows * cols }, () => make("b"));
    const heights = new Array(cols).fill(0);
    shown = Math.max(0, Math.min(count, moves.length));
    for (const [index, move] of moves.slice(0, shown).entries()) {
      const isDrop = move.length === 1;
      const col = isDrop ? Number(move) - 1 : move.charCodeAt(0) - "a".charCodeAt(0);
      const row = isDrop ? heights[col] ?? 0 : Number(move.slice(1)) - 1;
      heights[col] = row + 1;
      const style = `${index % 2 === 0 ? "x" : "o"}${index === shown - 1 ? ".last" : ""}`;
      cells[(rows - 1 - row) * cols + col] = make(`b.${style}`, index % 2 === 0 ? "X" : "O");
    }
    fill(board, ...cells);
    board.setAttribute("aria-label", fillGaps(words.board, moves.slice(0, shown).join(" ")));
    fill(
      getElement("news"),
      shown === moves.length ? game.result : fillGaps(words.move, shown, moves.length)
    );
    clearTimeout(timer);
    timer = goesOn && shown < moves.length ? setTimeout(() => show(shown + 1, true), PAUSE_MS) : void 0;
    fill(getElement("play"), timer === void 0 ? words.play : words.pause);
  }
  function open(button, goesOn) {
    game = button?.dataset ?? {};
    fill(getElement("first"), game.first);
    fill(getElement("second"), game.second);
    show(0, goesOn);
  }
  var buttons = [...document.querySelectorAll("[data-moves]")];
  for (const button of buttons) {
    button.addEventListener("click", () => {
      open(button, true);
      board.scrollIntoView({ block: "nearest" });
    });
  }
  getElement("back").addEventListener("click", () => show(shown - 1));
  getElement("step").addEventListener("click", () => show(shown + 1));
  getElement("play").addEventListener("click", () => {
    const isAtEnd = getElement("news").textContent === game.result;
    show(isAtEnd ? 0 : shown, timer === void 0);
  });
  board.style.setProperty("--cols", String(cols));
  open(buttons[0], false);
})();
