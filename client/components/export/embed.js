import { _, ngettext } from "../../runtime/messages.js";
import { find, onOptionalAction } from "../../runtime/widget.js";
import { copy } from "./copy.js";

/**
 * The button that copies an iframe.
 * @param {HTMLElement} root
 * @param {() => string} query the present puzzle, with its `disks`
 */
export function connectEmbedding(root, query) {
  onOptionalAction(root, "embed", (button) => {
    const address = new URL(`${button.dataset.address}?${query()}`, location.href);
    const disks = Number(address.searchParams.get("disks"));
    const title = ngettext("Tower of Hanoi with {count} disk", "Tower of Hanoi with {count} disks", disks);
    // The element escapes its own attributes.
    const frame = Object.assign(document.createElement("iframe"), {
      src: address,
      title,
      width: 640,
      height: 480,
    });
    copy(
      find(button.closest(".actions") ?? root, "[role=status]"),
      frame.outerHTML.replace("></", ' style="max-width:100%;border:0"></'),
      _("Copied. Paste it into the HTML of your page."),
    );
  });
}
