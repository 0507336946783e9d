// The build puts the translations that a page's scripts need into the page.

/** @typedef {Record<string, string | number | bigint>} Values */

const source = globalThis.document?.querySelector("script#messages");
/** @type {{ plurals?: string, formats?: string, units?: Record<string, string[]>, forms: Record<string, string[]> }} */
const catalog = JSON.parse(source?.textContent ?? '{"forms":{}}');

/** For Intl. A language that it does not know borrows the formats of another. */
export const language = catalog.formats ?? globalThis.document?.documentElement.lang ?? "en";

/** With these options Intl agrees with the numbers that the build wrote. */
export const NUMBERS = /** @type {const} */ ({ numberingSystem: "latn", useGrouping: "always" });
export const formatNumber = new Intl.NumberFormat(language, NUMBERS).format;

/** @type {(key: string) => string[] | undefined} */
const formsOf = (key) => (Object.hasOwn(catalog.forms, key) ? catalog.forms[key] : undefined);

/** Words that begin with a letter and end in no mark keep their order on any page. */
const BARE_WORDS = /^[a-z](.*[a-z\d])?$/is;

/**
 * Keeps English in order on a right-to-left page, even where it can have no element, as in an option or a tooltip.
 * @param {string} text
 */
const isolate = (text) => (document.dir === "rtl" && !BARE_WORDS.test(text) ? `\u2066${text}\u2069` : text);

/**
 * A text that falls back to English on a translated page is a String object, which carries its `lang`.
 * @param {string | undefined} translation
 * @param {string} english
 * @param {Values} values
 */
function fill(translation, english, values = {}) {
  const text = (translation ?? english).replace(/\{(\w+)\}/g, (slot, name) => {
    const value = values[name] ?? slot;
    return /number|bigint/.test(typeof value) ? formatNumber(/** @type {number} */ (value)) : `${value}`;
  });
  if (translation || !source) return text;
  return /** @type {string} */ (Object.assign(Object(isolate(text)), { lang: "en" }));
}

/** @type {(english: string, values?: Values) => string} */
export const _ = (english, values) => fill(formsOf(english)?.[0], english, values);

/** @type {(context: string, english: string, values?: Values) => string} */
export const pgettext = (context, english, values) =>
  fill(formsOf(`${context}|${english}`)?.[0], english, values);

/** @param {bigint} n */
const pluralForm = (n) =>
  Number(catalog.plurals?.[Number(n < 200n ? n : n % 1000000n ? 100n + (n % 100n) : 200n)]);

/**
 * The catalog's own word for a unit of time, if it has one. A fraction takes the ordinary plural.
 * @type {(unit: string, count: number | bigint) => string | undefined}
 */
export const ownUnit = (unit, count) =>
  catalog.units?.[unit][pluralForm(Number(count) % 1 ? 100n : BigInt(count))];

/**
 * @param {string} english
 * @param {string} plural
 * @param {number | bigint} count fills {count}
 * @param {Values} [values]
 */
export function ngettext(english, plural, count, values) {
  const n = BigInt(count);
  return fill(formsOf(english)?.[pluralForm(n)], n === 1n ? english : plural, { count, ...values });
}

/**
 * Sets an element's text, and marks it if it is a message that has fallen back to English.
 * @param {HTMLElement} element
 * @param {string & { lang?: string }} text
 */
export function say(element, text) {
  // A live region speaks whatever is written to it. Only a status or an alert is worth hearing twice.
  if (element.textContent === `${text}` && element.closest("[aria-live]")) return;
  if (!text.lang) element.textContent = text;
  else {
    const mark = { lang: text.lang, dir: "ltr", className: "missing", textContent: text };
    element.replaceChildren(Object.assign(document.createElement("span"), mark));
  }
}
