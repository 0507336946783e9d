// `serve --translate`: the bar, and what opens the editor. No built site has any of this.
import { add, Editor } from "./editor.js";
import { markMessages, refreshMessages } from "./marks.js";

/**
 * As generator/preview/translating.py describes them.
 * @typedef {object} Message
 * @property {string} id
 * @property {string[]} english
 * @property {string[]} notes
 * @property {"done" | "fuzzy" | "missing" | "optional"} state
 * @property {string[]} stored in the catalog
 * @property {string[]} shown on the site
 * @property {string | null} page the first that has it
 * @property {boolean} isHere
 * @property {boolean} isScript
 */

/** @typedef {{ tag: string, direction: string, pluralLabels: string[], tiers: { name: string, percent: number }[], messages: Message[] }} Language */

/** @type {() => Promise<Language>} */
const fetchLanguage = async () =>
  (await fetch(new URL(`messages?${location.pathname}`, import.meta.url))).json();

const language = await fetchLanguage();
const { messages } = language;
const editor = new Editor(language, goOn);

const isToDo = (/** @type {Message} */ { state }) => state === "missing" || state === "fuzzy";

/** @param {Message} message */
const onScreen = ({ id }) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`[data-message="${id}"]`))].find(
    (element) =>
      element.getClientRects().length &&
      !element.closest("details:not([open]) > :not(summary), .unseen, .skip"),
  );

/** @param {Message} message */
function open(message, anchor = onScreen(message)) {
  anchor?.scrollIntoView({ block: "nearest" });
  for (const name of ["last message", "open message"]) sessionStorage.setItem(name, message.id);
  editor.open(message, anchor);
}

/** The next that is missing or fuzzy, on whichever page. @param {Message} [after] */
const nextToDo = (after) =>
  messages.slice(after ? messages.indexOf(after) + 1 : 0).find(isToDo) ?? messages.find(isToDo);

/** It stays on this page, since keys would be lost while another loads. @param {Message} after */
function goOn(after) {
  const next = nextToDo(after);
  if (next) open(next);
  return Boolean(next);
}

function visitNext() {
  const next = nextToDo(messages.find(({ id }) => id === sessionStorage.getItem("last message")));
  if (!next) return;
  if (next.isHere || !next.page || onScreen(next)) return open(next);
  sessionStorage.setItem("open message", next.id);
  location.href = next.page;
}

const bar = add(document.body, "aside", {
  className: "translator translator-bar",
  lang: "en",
  dir: "ltr",
  ariaLabel: "Translation",
});
const tierLabels = language.tiers.map(({ name }) => add(bar, "label", { title: name }));
const nextButton = add(bar, "button", { className: "primary", onclick: () => editor.whenFree(visitNext) });

/** @param {Language} current */
function showProgress(current) {
  for (const [index, { percent }] of current.tiers.entries()) {
    tierLabels[index].textContent = `Tier ${index + 1}: ${percent}%`;
    add(tierLabels[index], "progress", { max: 100, value: percent });
  }
  const left = current.messages.filter(isToDo).length;
  Object.assign(nextButton, { textContent: left ? `Next of ${left} to do` : "All done", disabled: !left });
}
showProgress(language);

const usesPage = add(add(bar, "label", { className: "switch" }), "input", {
  type: "checkbox",
  checked: sessionStorage.getItem("uses page") === "true",
});
usesPage.after(" Use the page (F2)");
usesPage.onchange = () => {
  sessionStorage.setItem("uses page", `${usesPage.checked}`);
  document.body.classList.toggle("translating", !usesPage.checked);
};
usesPage.dispatchEvent(new Event("change"));

const others = add(bar, "details");
add(others, "summary", { textContent: "Not on the screen" });
const list = add(others, "ul");
others.ontoggle = () => {
  list.replaceChildren();
  const unseen = others.open ? messages.filter((each) => each.isHere && !onScreen(each)) : [];
  for (const message of unseen.sort((one, other) => Number(isToDo(other)) - Number(isToDo(one)))) {
    const button = add(add(list, "li"), "button", {
      className: message.state,
      textContent: message.english[0],
    });
    button.dataset.message = message.id;
    button.onclick = () => {
      others.open = false;
      editor.whenFree(() => open(message));
    };
  }
};

/** The message that an event is on, or that labels the control which it is on. @param {Event} event */
function messageAt({ target }) {
  if (
    usesPage.checked ||
    !(target instanceof Element) ||
    target.closest(".translator, input, select, textarea")
  )
    return;
  const control = target.closest("a, button, summary");
  // An icon stands for its control's label. Words that are no message stand for no other.
  const around = control && (target.textContent?.trim() ? target : control);
  const element = target.closest("[data-message]") ?? around?.querySelector("[data-message]");
  return element instanceof HTMLElement ? element : undefined;
}

/** @param {Event} event */
function edit(event) {
  const element = messageAt(event);
  const message = element && messages.find(({ id }) => id === element.dataset.message);
  if (!message) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  editor.whenFree(() => open(message, element));
}
addEventListener("click", edit, true);
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "F2") usesPage.click();
    else if (event.key === "Enter" || event.key === " ") edit(event);
  },
  true,
);
editor.dialog.addEventListener(
  "close",
  () => editor.dialog.open || sessionStorage.removeItem("open message"),
);

markMessages(messages);
addEventListener("preview-changed", async () => {
  try {
    await refreshMessages();
    showProgress(await fetchLanguage());
  } catch {
    // The page reloads in any case once the editor closes.
  }
});

// The editor stays open through a reload, and on the way to the page of its message.
const wanted = messages.find(({ id }) => id === sessionStorage.getItem("open message"));
if (wanted) open(wanted);
