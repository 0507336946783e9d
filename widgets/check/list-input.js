// What is to be checked: a text that is typed or pasted, or files that are picked or dropped.
/** @import { Text } from "./worker.js" */

import { _, ngettext, say } from "../../client/runtime/messages.js";
import { keepThroughReload } from "../../client/runtime/redeploy.js";
import {
  attempt,
  control,
  enable,
  field,
  find,
  isFor,
  onAction,
  Refusal,
} from "../../client/runtime/widget.js";
import { encodingMenu } from "./encoding-menu.js";
import { MOST_BYTES } from "./parser/reading.js";
import { readFile } from "./read-files.js";

/** A text box with more characters than this makes the page stall, so a longer list is held aside. */
const MOST_SHOWN = 100000;
const PASTED = "-";

/** @param {string | File[]} source */
export function refuseIfHuge(source) {
  // A character takes one to three bytes, so most texts need no encoding to be sized.
  const isHuge =
    typeof source === "string"
      ? source.length > MOST_BYTES || (3 * source.length > MOST_BYTES && new Blob([source]).size > MOST_BYTES)
      : source.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES;
  if (isHuge)
    throw new Refusal(_("This list is too large: the limit is {most} MB.", { most: MOST_BYTES / 2 ** 20 }));
}

export class ListInput {
  /** What the box does not hold. @type {string | File[] | undefined} */
  #held;
  /** Kept until the text is edited, to be read in another encoding. @type {File[] | undefined} */
  #files;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onEdit
   * @param {() => void} onWhole a whole list has arrived, and can be checked at once
   */
  constructor(root, onEdit, onWhole) {
    const box = field(root, "moves");
    this.box = box;
    this.note = find(root, ".held-list");
    this.example = control(root, "example");
    this.sample = box.placeholder;
    const { label, menu } = encodingMenu();
    this.encodings = label;
    this.menu = menu;
    find(root, "[role=alert]").after(this.encodings);
    /** @param {string | File[]} source */
    const take = (source) => {
      onEdit();
      if (!attempt(root, () => refuseIfHuge(source))) return;
      this.#write("");
      this.#forgetFile();
      [this.#held, this.#files] = [source, typeof source === "string" ? undefined : source];
      onWhole();
    };
    this.#forgetFile();
    this.menu.onchange = () => {
      onEdit();
      this.#held = this.#files;
      onWhole();
    };
    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const receive = (event, data) => {
      const text = data?.getData("text/plain") ?? "";
      // A spreadsheet copies a picture of the cells beside their text.
      const files = event.type === "drop" || !text ? [...(data?.files ?? [])] : [];
      if (!files.length && text.length <= MOST_SHOWN) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = box;
      take(
        files.length ? files : value.slice(0, selectionStart ?? 0) + text + value.slice(selectionEnd ?? 0),
      );
    };

    // A history entry cannot hold a file, only its bytes.
    const withBytes = async (/** @type {File} */ file) => ({
      name: file.name,
      bytes: await file.arrayBuffer(),
    });
    keepThroughReload(
      box.id,
      async () =>
        typeof this.source === "string" ? this.source : await Promise.all(this.source.map(withBytes)),
      (kept) =>
        take(typeof kept === "string" ? kept : kept.map(({ name, bytes }) => new File([bytes], name))),
    );
    box.oninput = () => {
      this.#release();
      this.#forgetFile();
      onEdit();
    };
    box.onpaste = (event) => receive(event, event.clipboardData);
    const picker = field(root, "file");
    onAction(root, "pick", () => picker.click());
    picker.onchange = () => {
      if (picker.files?.length) take([...picker.files]);
      picker.value = ""; // so the same file can be picked again once it is mended
    };

    // A file that missed the box would otherwise replace the page.
    addEventListener("dragover", (event) => {
      if (!isFor(root, event) || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      box.classList.add("awaiting");
    });
    addEventListener("dragleave", () => box.classList.remove("awaiting"));
    addEventListener("drop", (event) => {
      box.classList.remove("awaiting");
      if (isFor(root, event)) receive(event, event.dataTransfer);
    });
  }

  useSample() {
    this.#write(this.sample);
    this.#forgetFile();
  }

  /** @param {string} text */
  restore(text) {
    this.#write(text.length > MOST_SHOWN ? "" : text);
    if (!this.box.value) this.#held = text;
  }

  offerEncodings() {
    this.encodings.hidden = false;
  }

  #forgetFile() {
    [this.#files, this.menu.value, this.encodings.hidden] = [undefined, "", true];
  }

  get source() {
    return this.#held ?? this.box.value;
  }

  /** The name of the one file that the text is from. */
  get name() {
    return this.#files?.[0].name ?? PASTED;
  }

  /** Decodes the files, and shows a held text: in full if it is short, so that it can be edited. @returns {Promise<Text[]>} */
  async read() {
    const { source, name } = this;
    const texts =
      typeof source === "string"
        ? [{ name, text: source }]
        : await Promise.all(source.map((file) => readFile(file, this.menu.value)));
    if (source !== this.#held) return texts;
    const [{ text, fault }] = texts;
    if (texts.length > 1) {
      this.box.placeholder = texts.map((each) => each.name).join("\n");
      say(
        this.note,
        ngettext(
          "{count} file was chosen. Typing replaces it.",
          "{count} files were chosen. Typing replaces them.",
          texts.length,
        ),
      );
    } else if (text.length > MOST_SHOWN) {
      this.box.placeholder = text.slice(0, 400);
      say(
        this.note,
        _("This list is too long to edit here, so only its start is shown. Typing replaces it."),
      );
    } else if (!fault) this.#write(text);
    return texts;
  }

  /** @param {string} text */
  #write(text) {
    this.box.value = text;
    this.#release();
  }

  #release() {
    this.#held = undefined;
    this.box.placeholder = this.sample;
    say(this.note, "");
    enable(this.example, !this.box.value); // it would overwrite the reader's own list
  }
}
