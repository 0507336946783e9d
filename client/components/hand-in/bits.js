// Small numbers as base64url text. Python's engine has neither btoa nor TextEncoder.

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** @type {(numbers: number[], width: number) => string} */
const toBits = (numbers, width) => numbers.map((number) => number.toString(2).padStart(width, "0")).join("");

/** Each number takes `width` bits, the first the highest. Zeros fill the last character. @type {(numbers: number[], width: number) => string} */
export const packBits = (numbers, width) =>
  (toBits(numbers, width).match(/.{1,6}/g) ?? [])
    .map((bits) => ALPHABET[Number.parseInt(bits.padEnd(6, "0"), 2)])
    .join("");

/** @type {(text: string, width: number) => number[]} */
export function unpackBits(text, width) {
  const bits = toBits(
    [...text].map((character) => ALPHABET.indexOf(character)),
    6,
  );
  return (bits.match(new RegExp(`.{${width}}`, "g")) ?? []).map((each) => Number.parseInt(each, 2));
}

/** @param {string} text */
export function packText(text) {
  const escaped = encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd")).match(/%..|./g) ?? [];
  return packBits(
    escaped.map((each) => (each[0] === "%" ? Number.parseInt(each.slice(1), 16) : each.charCodeAt(0))),
    8,
  );
}

/** Nothing unless it is UTF-8. @param {string} packed */
export function unpackText(packed) {
  try {
    return decodeURIComponent(
      unpackBits(packed, 8)
        .map((byte) => `%${byte.toString(16).padStart(2, "0")}`)
        .join(""),
    );
  } catch {
    return undefined;
  }
}

/** The CRC-32 of ASCII text, as eight hexadecimal digits. @param {string} text */
export function crc32(text) {
  let crc = ~0;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}
