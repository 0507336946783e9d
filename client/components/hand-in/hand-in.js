// The form in which a pupil gives a name, and gets the link to hand in.
/** @import { Game } from "../game/game.js" */
import { _, ngettext, say } from "../../runtime/messages.js";
import { control, field, find, onAction } from "../../runtime/widget.js";
import { copy } from "../export/copy.js";
import { LONGEST_NAME, writeLink } from "./link.js";
import { changeName, watchName } from "./pupil-name.js";

/** A browser shares only a web address as a link, so a file's goes as text. @type {(link: string) => ShareData} */
const shareData = (link) => (link.startsWith("http") ? { url: link } : { text: link });

export class HandInForm {
  /**
   * @param {HTMLElement} root
   * @param {Game} game
   */
  constructor(root, game) {
    const form = find(root, ".hand-in");
    this.form = form;
    this.game = game;
    this.name = field(form, "participant");
    this.link = field(form, "handin");
    this.status = find(form, "[role=status]");
    // Without /check/ this page's address serves, since a link is read only from its "?".
    this.address = new URL(form.dataset.address ?? "", location.href).href.split(/[?#]/)[0];

    const close = () => {
      form.hidden = true;
      control(root, "hand-in").focus({ preventScroll: true });
    };
    onAction(root, "hand-in", () => this.#open());
    // The form may open under a double tap, whose second half must not take the focus from the name.
    let beganInside = false;
    root.addEventListener("mousedown", (event) => {
      if (event.detail === 1) beganInside = form.contains(/** @type {Node} */ (event.target));
      else if (!beganInside && form.contains(document.activeElement)) event.preventDefault();
    });
    onAction(form, "close-hand-in", close);
    onAction(form, "share-hand-in", () => this.#share());
    // A frame may be forbidden to share, though its browser can.
    control(form, "share-hand-in").hidden = !navigator.canShare?.(shareData(this.address));
    // The button's click, which Enter sends too, because a sandboxed frame never submits a form.
    control(form, "copy-hand-in").onclick = (event) => {
      event.preventDefault();
      if (this.#requireName()) copy(this.status, this.link.value);
    };
    form.onkeydown = (event) => {
      // What is typed here is no move.
      event.stopPropagation();
      if (event.key === "Escape" && !event.isComposing) close();
    };
    this.link.onfocus = this.link.onclick = () => this.link.select();
    this.name.maxLength = LONGEST_NAME;
    this.name.oninput = () => changeName(this.name.value);
    watchName((name) => {
      if (this.name.value !== name) this.name.value = name;
      this.show(this.game);
    });
  }

  /** @param {Game} game */
  show(game) {
    this.game = game;
    if (this.form.hidden) return;
    const { puzzle, line, step, finished } = game;
    const name = this.name.value.trim();
    const link = name && this.address + writeLink({ name, puzzle, moves: line.slice(0, step) });
    say(find(this.form, ".standing strong"), finished ? _("Solved!") : _("Not solved yet"));
    say(find(this.form, ".standing span"), ngettext("{count} move", "{count} moves", step));
    if (link === this.link.value) return;
    this.link.value = link;
    say(this.status, ""); // what was copied is no longer the link
  }

  #open() {
    this.form.hidden = false;
    this.show(this.game);
    const next = this.link.value ? control(this.form, "copy-hand-in") : this.name;
    next.focus({ preventScroll: true });
    // In a frame, this would scroll the page around it.
    if (top === self) this.form.scrollIntoView({ block: "nearest" });
  }

  /** @returns {boolean} whether there is one; if not, the pupil is asked for it */
  #requireName() {
    if (this.link.value) return true;
    say(this.status, _("Type your name first."));
    this.name.focus();
    return false;
  }

  async #share() {
    if (!this.#requireName()) return;
    try {
      await navigator.share(shareData(this.link.value));
    } catch (error) {
      // The pupil has cancelled, or a second tap has found the sheet open.
      if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
      copy(this.status, this.link.value);
    }
  }
}
