// Gives a piece of text one spelling for digits, letters and arrows, without markup.
import { anyOf, eitherCase, english, NUMERALS, ORDINALS, patternOf, wordsOf } from "../vocabulary.js";

const LOOKALIKES = "АВСΑΒ";
const CYRILLIC_DIRECTION = patternOf(wordsOf("from", "to").filter((word) => /[а-я]/.test(word)));
/** A sentence can open with С or В as a word, as in "С A на B". */
const LONE_LOOKALIKE = new RegExp(
  String.raw`(?<![\p{L}\d])(?!^[СВ] \S+ (?:\S+ )?${CYRILLIC_DIRECTION} )[${LOOKALIKES}](?!\p{L})`,
  "gu",
);
/** The numeral of "第一" or "一号". */
const NUMERAL = new RegExp(
  `(?<=${anyOf("numberPrefix")})${anyOf("numerals")}|${anyOf("numerals")}(?=${anyOf("numberMark")})`,
  "g",
);
const WRITTEN_ARROW = /\\(?:long)?(?:to|rightarrow)\b|-?&gt;|&rarr;/gi;
/** "\text", "<li>", "**" and the ">" of a quotation. */
const MARKUP = /\\[a-z]+|<\/?(?:li|td|tr|br|p|b|strong)>|[*`$]|^[\s>]+(?=\S+ \S)/g;
/** "TowerA". */
const JOINED_PEG = new RegExp(String.raw`\b${eitherCase("pileLabel")}(?=[A-Z]\b)`, "g");
/** "second peg". */
const ORDINAL_PEG = new RegExp(String.raw`\b(${anyOf("ordinals")}) (${english("peg")})\b`, "gi");
const ROMAN = ["I", "II", "III", "IV"];
/** A move has two pegs, so a lone I is a numeral only beside a longer one. */
const LONG_ROMAN = /\b(?:III?|IV)\b/;
/** Data frames write a whole number in a table as 1.0. */
const WHOLE_FLOAT = /(?<=\d)\.0(?=[,;\t]|$)/g;
/** A program that reads piped input prints its first move on the line of its prompt. */
const PROMPT = new RegExp(`^${anyOf("prompt")} [a-z ]{1,40}[:?] ?(?=.{3})`, "i");
/** A first number such as "1,024". */
const GROUPED = /^(\D*)(\d{1,3}(?:[,.' ٬]\d{3})+)(?!\d|,\S)/;

/** @param {string} text */
function simplifyScripts(text) {
  return text
    .replace(/[①-⑳]/g, (digit, at) => (at ? "" : `${digit.normalize("NFKC")}. `))
    .normalize("NFKC")
    .replace(/\p{Cf}|\ufe0f|\u20e3|[\u064b-\u0652]/gu, "")
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replaceAll("’", "'")
    .replace(LONE_LOOKALIKE, (letter) => "ABCAB"[LOOKALIKES.indexOf(letter)])
    .replace(NUMERAL, (word) => `${NUMERALS.get(word)}`);
}

/** @param {string} text */
export function plain(text) {
  const simple = /[^ -~]/.test(text) ? simplifyScripts(text) : text;
  return simple
    .replace(WRITTEN_ARROW, "→")
    .replace(MARKUP, "")
    .replace(JOINED_PEG, "$& ")
    .replace(ORDINAL_PEG, (_, ordinal, noun) => `${noun} ${ORDINALS.get(ordinal.toLowerCase())}`)
    .replace(/\b(?:I{1,3}|IV)\b/g, (word) => (LONG_ROMAN.test(simple) ? `${ROMAN.indexOf(word) + 1}` : word))
    .replace(WHOLE_FLOAT, (float) => (/([,;\t]).*\1/.test(simple) ? "" : float))
    .replace(PROMPT, "")
    .replace(GROUPED, (_, lead, number) => lead + number.replace(/\D/g, ""))
    .trim();
}
