// The switch to another language. Headings have other names there, so the place goes by number.

const PLACE = /^#heading=(\d+)$/;

export function setUpLanguages(): void {
  const headings = [...document.querySelectorAll("#text :is(h2, h3)")];
  for (const link of document.querySelectorAll<HTMLAnchorElement>("#languages a")) {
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
  if (wanted !== undefined) {
    // The workbench changes the layout until then.
    addEventListener("load", () => {
      history.replaceState(null, "", `#${wanted.id}`);
      wanted.scrollIntoView();
    });
  }
}
