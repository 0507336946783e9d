// Lengths of time in human units, whose names and plurals come from the catalog or else from Intl.
/** @import { Fraction } from "./amount.js" */
import { _, language, NUMBERS, ownUnit, say } from "../../client/runtime/messages.js";
import { SLOT, sayRounded } from "./powers.js";

/**
 * A year is 365.25 days, as in generator/puzzle/legend.py.
 * @type {Record<string, bigint>}
 */
export const SECONDS = { year: 31557600n, day: 86400n, hour: 3600n, minute: 60n, second: 1n };

/** English has no everyday word past the trillions. */
const PAST_WORDS = 10n ** 15n;
const MILLION = 1000000n;

/** @type {(unit: string, options?: Intl.NumberFormatOptions) => Intl.NumberFormat} */
const unitFormat = (unit, options) =>
  new Intl.NumberFormat(language, { ...NUMBERS, style: "unit", unit, unitDisplay: "long", ...options });

/**
 * CLDR spaces Japanese and Chinese units out, which running text does not.
 * @type {(text: string) => string}
 */
const closeUp = (text) => (/^(ja|zh)\b/.test(language) ? text.replace(/\s/g, "") : text);

/** @type {(count: number | bigint, unit: string, options?: Intl.NumberFormatOptions) => string} */
function formatUnit(count, unit, options) {
  const own = ownUnit(unit, count);
  if (own) return new Intl.NumberFormat(language, { ...NUMBERS, ...options }).format(count) + own;
  return closeUp(unitFormat(unit, options).format(count));
}

/**
 * The word that follows `count`.
 * @param {string} unit
 * @param {number} count
 * @returns {string}
 */
export function unitName(unit, count) {
  const own = ownUnit(unit, count);
  if (own) return own.trim();
  const parts = unitFormat(unit).formatToParts(count);
  // The Arabic for "two years" is one word, which must not follow a 2.
  if (!parts.some(({ type }) => type === "integer")) return unitName(unit, 100);
  return parts.find(({ type }) => type === "unit")?.value ?? unit;
}

/**
 * The largest unit that fits and the one after it: 17 minutes, 3 seconds.
 * @param {Fraction} seconds
 */
function formatDuration({ top, bottom }) {
  let left = top / bottom;
  if (left < SECONDS.minute)
    return formatUnit(Number(top) / Number(bottom), "second", { maximumSignificantDigits: 3 });
  const units = Object.entries(SECONDS).filter(([, size]) => size <= left);
  const parts = units.slice(0, 2).flatMap(([unit, size]) => {
    const count = left / size;
    left %= size;
    return count ? formatUnit(count, unit) : [];
  });
  if (ownUnit("second", 1)) return parts.join(parts[0].includes(" ") ? " " : "");
  return closeUp(new Intl.ListFormat(language, { type: "unit" }).format(parts));
}

/**
 * @param {HTMLElement} element
 * @param {Fraction} seconds
 */
export function showDuration(element, seconds) {
  const years = seconds.top / seconds.bottom / SECONDS.year;
  if (years < MILLION) say(element, formatDuration(seconds));
  else if (years < PAST_WORDS) {
    const words = new Intl.NumberFormat(language, {
      numberingSystem: "latn",
      notation: "compact",
      compactDisplay: "long",
      maximumSignificantDigits: 3,
      maximumFractionDigits: 0,
      roundingPriority: "morePrecision",
    });
    // Intl's own unit would drop the preposition from "585 milliards d’années".
    say(element, _("{years} years", { years: words.format(years) }));
  } else sayRounded(element, formatUnit(MILLION, "year").replace(/\d.*\d/, SLOT), years);
}
