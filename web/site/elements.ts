export function getElement<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const element = document.getElementById(id);
  if (element === null) {
    throw new Error(`The page has no #${id}.`);
  }
  return element as Type;
}

export type Content = Node | string | null | undefined | false;

/** Makes an element such as `p` or `p.notice`. A string in it is always text, never markup. */
export function make(tagAndClass: string, ...contents: Content[]): HTMLElement {
  const [tag = "", ...classes] = tagAndClass.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) {
    element.classList.add(...classes);
  }
  fill(element, ...contents);
  return element;
}

export function fill(element: Element, ...contents: Content[]): void {
  element.replaceChildren(...contents.filter((part): part is Node | string => Boolean(part)));
}

export function makeLink(address: string, ...contents: Content[]): HTMLElement {
  const link = make("a", ...contents);
  link.setAttribute("href", address);
  return link;
}

export function saveFile(name: string, content: Blob): void {
  const address = URL.createObjectURL(content);
  Object.assign(makeLink(address), { download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
