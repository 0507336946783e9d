// Proposes where the first move of a plain list stands. It is quick, since the prover does all the checking.
/** @import { Span } from "./prover/answer.js" */

/** A fence, a label and a table's heading may come first. */
const MOST_LINES = 6;
const LONGEST = 300;
const LABEL = /^[^:=]*[:=](?!>)[\s*`]*/;
/** The whole line, a group in brackets or quotes, up to a comma, and up to a space. */
const CUTS = [
  /\S.*/,
  /[[({][^[\](){}]*[\])}]/,
  /"[^"]*"|'[^']*'/,
  /[^\s[(`*][^;]*/,
  /[^\s[(`*][^,;、。]*/,
  /[^\s[(`*][^\s,]*/,
];

/** The ways to cut a first move from each of the first lines. @type {(text: string, span: Span) => Generator<Span>} */
export function* proposeFirstMoves(text, span) {
  const lines = /\S.*/g;
  lines.lastIndex = span.at;
  for (let tried = 0; tried < MOST_LINES; tried++) {
    const found = lines.exec(text);
    if (!found || found.index >= span.end) return;
    const line = text.slice(found.index, Math.min(lines.lastIndex, span.end, found.index + LONGEST));
    const pieces = [0, LABEL.exec(line)?.[0].length ?? 0].flatMap((skipped) =>
      CUTS.flatMap((cut) => {
        const piece = cut.exec(line.slice(skipped));
        if (!piece) return [];
        const at = found.index + skipped + piece.index;
        return { at, end: at + piece[0].replace(/[\s.,;。]+$/, "").length };
      }),
    );
    yield* new Map(pieces.map((piece) => [`${piece.at} ${piece.end}`, piece])).values();
  }
}
