// What reading a paste takes and gives. All of it is plain data, so a worker can send it.
/** @import { WrittenMoves } from "../../../client/puzzle/rules.js" */

/** @typedef {"step" | "disk" | "from" | "to" | "other"} Role */

/**
 * How a list writes its moves.
 * @typedef {object} Style
 * @property {Role[]} roles what each value of a move is, in the order written
 * @property {string[]} pegNames how the list writes peg A, peg B and so on, such as ["0", "1", "2"]
 * @property {"from-1" | "from-0" | "largest-first"} diskNumbers
 */

/**
 * What the reader of the page has decided. Whatever is absent is worked out.
 * @typedef {object} Choice
 * @property {number} [list] where in the text the list to check begins
 * @property {Style} [style]
 * @property {boolean} [readOn] past broken moves and gaps
 * @property {boolean} [isConfirmed] the reader has accepted a reading that is not proved
 * @property {number[]} [leftOut] lines, counted from 1
 */

/** @typedef {{ at: number, length: number }} Span of the text */

/** Moves that a list leaves out after move `after`; `count` is 0 if it does not say how many. @typedef {{ after: number, count: number }} Gap */

/**
 * Why a list was chosen.
 * @typedef {"only" | "announced" | "last" | "longest" | "picked"} Reason
 */

/**
 * @typedef {object} Reading
 * @property {Style} style
 * @property {WrittenMoves} moves up to the first broken move or gap, unless the reader reads on
 * @property {Span[]} broken the first hundred pieces that look like moves of the list, but cannot be read
 * @property {Gap} [gap]
 * @property {number} claimed how many moves the list has or numbers, with those that it leaves out
 * @property {Span & { values: string[] }} [example] the first move as written, one value for each role
 * @property {Reason} reason
 */

/** @typedef {{ disks?: number, pegs?: number, start?: number[], goal?: number[] }} Hints what the address says */

/** Larger input is refused before it is read. */
export const MOST_BYTES = 32 * 1024 * 1024;
