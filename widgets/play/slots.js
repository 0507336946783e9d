// Where each kind of save is kept.
/** @import { Puzzle } from "../../client/puzzle/position.js" */

import { SaveSlot } from "../../client/components/game/save-slot.js";
import { puzzleKey } from "../../client/puzzle/puzzle.js";
import { packStudy, unpackSeat, unpackStudy } from "./study/saved-study.js";

export const studySlot = () => new SaveSlot("study", packStudy, unpackStudy);

export const seatSlot = () => new SaveSlot("seat", unpackSeat, unpackSeat);

/** The name of a game's slot. @param {{ puzzle: Puzzle }} game */
export const nameOf = ({ puzzle }) => `game:${puzzleKey(puzzle)}`;
