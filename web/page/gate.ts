// Starts the workbench, or says why it cannot run. Old browsers must be able to read this file, so
// it has no newer syntax than `const`.
const wanted = /[?&]lesson=([^&]*)/i.exec(location.search);
const isCapable =
  typeof WebAssembly === "object" &&
  "Tag" in WebAssembly &&
  "Worker" in window &&
  "DecompressionStream" in window &&
  "HTMLDialogElement" in window;

/** Takes what LESSON= takes: `9`, `09`, `row-search` or the folder. */
function findLessonPage(name: string): string {
  const links = document.querySelectorAll("#contents a");
  const key = (/^\d$/.test(name) ? "0".concat(name) : name).toLowerCase().replace(/_/g, "-");
  for (let i = 0; i < links.length; i++) {
    const address = links.item(i).getAttribute("href") || "";
    const parts = /^lessons-((..)-([^.]*))(\.\w+)?\.html$/.exec(address);
    if (parts !== null && parts.indexOf(key) > 0) {
      return address;
    }
  }
  return "";
}

function show(id: string): void {
  (document.getElementById(id) as HTMLElement).removeAttribute("hidden");
}

const page = wanted === null ? "" : findLessonPage(wanted[1] || "");
if (page !== "") {
  location.replace(page + location.hash);
} else {
  if (wanted !== null) {
    show("no-such-lesson");
  }
  if (location.protocol === "file:" || !isCapable) {
    show(isCapable ? "opened-as-file" : "too-old");
  } else {
    document.documentElement.className = "has-workbench";
    const suffix = document.documentElement.getAttribute("data-suffix") || "";
    document.head.appendChild(document.createElement("script")).src = "workbench".concat(
      suffix,
      ".js",
    );
  }
}
