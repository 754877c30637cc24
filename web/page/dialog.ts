import { translate } from "../engine/words";
import { type Content, fill, getElement, make } from "../site/elements";

/** Shows a message until it is answered. Without `yes`, there is nothing to decide. */
export function ask(title: string, paragraphs: Content[], yes?: string): Promise<boolean> {
  const dialog = getElement<HTMLDialogElement>("dialog");
  fill(getElement("dialog-title"), title);
  fill(getElement("dialog-text"), ...paragraphs.map((part) => part && make("p", part)));
  fill(getElement("dialog-yes"), yes);
  getElement("dialog-yes").hidden = yes === undefined;
  fill(getElement("dialog-no"), yes === undefined ? translate("Close") : translate("Cancel"));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
