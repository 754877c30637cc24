// Runs inside Firefox and WebKit, which have no common driver, and works the site in a frame.
declare const SOURCES: Record<"right" | "game", string>;

const frame = document.body.appendChild(document.createElement("iframe"));
frame.style.cssText = "width: 1200px; height: 700px";

async function find(selector: string, wanted = /^/): Promise<HTMLElement> {
  for (let tries = 0; tries < 1800; tries++) {
    const element = frame.contentDocument?.querySelector<HTMLElement>(selector);
    if (element && wanted.test(element.textContent ?? "")) {
      return element;
    }
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  const panels = frame.contentDocument?.querySelectorAll<HTMLElement>("#notices, #panels") ?? [];
  throw new Error(`${selector} lacks ${wanted}: ${[...panels].map((part) => part.textContent)}`);
}

async function open(lesson: string): Promise<void> {
  frame.src = `course/index.html?lesson=${lesson}`;
  await find(`[data-lesson="${lesson}"] .cm-content`);
}

async function press(id: string, code?: string): Promise<void> {
  if (code !== undefined) {
    const editor = await find(".cm-content");
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
    const paste = Object.assign(new Event("paste", { bubbles: true }), {
      clipboardData: { getData: () => code },
    });
    editor.dispatchEvent(paste);
  }
  (await find(`#${id}`)).click();
}

async function pass(): Promise<string> {
  await open("09");
  const first = (statement: string): string =>
    SOURCES.right.replace("int count = 0;", `${statement} $&`);
  for (const [code, status, words] of [
    [first("int broken"), "compile-error", /line \d/],
    [first("while (field->rows > 0) {}"), "failed", /line \d.*endless loop/],
    [first("checkRow(field, player);"), "failed", /calls itself every time.*ran out of stack/],
    [first("int *unset; *unset = 1;"), "failed", /not there.*line \d/],
    [SOURCES.right.replace("field->cols", "$& - 1"), "failed", /last column/],
    [SOURCES.right, "passed", /tests pass/],
  ] as const) {
    await press("do-check", code);
    await find(`#verdict[data-status="${status}"]`, words);
  }
  await open("14");
  await find("#progress", /1 of 26/);
  await press("do-trace");
  await find("#trace-values", /row = 3, col = 2/);
  await open("16");
  await press("do-run", SOURCES.game);
  await find("#console-form:not([hidden])");
  Object.assign(await find("#console-input"), { value: "4" })
    .closest("form")
    ?.requestSubmit();
  await find("#console-screen", /\. \. \. X \. \. \./);
  await find("#offline-state", /works offline/);
  frame.src = "course/play.html#do=play&MOVES=4455667";
  await find("#game-cast", /Yours: 1 of/);
  await find("#game-news", /has won/);
  frame.src = "course/nano.html";
  await find("#nano-news", /Yours: 1 of/);
  await find('#nano-panel [data-letter="R"]');
  return "passed";
}

void pass()
  .catch(String)
  .then((result) => fetch(`result/${encodeURIComponent(result)}`));

export {};
