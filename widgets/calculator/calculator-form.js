// The calculator's fields, drawn from a draft.
/** @import { Typing } from "../../client/components/typed-form/typed-form.js" */
/** @import { Draft } from "./draft.js" */
import { RulesField } from "../../client/components/puzzle-form/rules-field.js";
import { watchEdits } from "../../client/components/typed-form/typed-form.js";
import { CLASSIC } from "../../client/puzzle/puzzle.js";
import { pgettext } from "../../client/runtime/messages.js";
import { field } from "../../client/runtime/widget.js";
import { DEFAULTS, plainValue, UNITS } from "./draft.js";
import { unitName } from "./duration.js";

/** @type {Record<string, () => string>} */
const PER = {
  second: () => pgettext("pace", "per second"),
  minute: () => pgettext("pace", "per minute"),
  hour: () => pgettext("pace", "per hour"),
  day: () => pgettext("pace", "per day"),
  year: () => pgettext("pace", "per year"),
};
const PLAIN_FIELDS = Object.keys(DEFAULTS).filter((name) => name !== "rules");

export class CalculatorForm {
  /**
   * @param {HTMLElement} root
   * @param {(change: Draft, typing?: Typing) => void} onEdit
   */
  constructor(root, onEdit) {
    this.root = root;
    this.rules = new RulesField(root, (rules) => onEdit({ rules }));
    field(root, "per").replaceChildren(...UNITS.map((unit) => new Option(PER[unit](), unit)));
    field(root, "unit").replaceChildren(...UNITS.map((unit) => new Option(unitName(unit, 1), unit)));
    watchEdits(root, ({ name, value }, typing) => {
      if (PLAIN_FIELDS.includes(name)) onEdit({ [name]: value }, typing);
    });
  }

  /** @param {Draft} draft */
  show(draft) {
    for (const name of PLAIN_FIELDS) {
      const input = field(this.root, name);
      // Writing even the same text would end an input method's word.
      if (input.value !== draft[name]) input.value = draft[name];
    }
    this.rules.show({ pegs: 3, rules: draft.rules });
    this.root.classList.toggle("other-rules", plainValue(draft, "rules") !== CLASSIC);
    // The menu of units agrees with the number before it.
    const time = Number(plainValue(draft, "time"));
    for (const option of field(this.root, "unit").querySelectorAll("option"))
      option.text = unitName(option.value, time > 0 && Number.isFinite(time) ? time : 1);
  }
}
