// The menu of rules, and the diagram that switches single moves on and off.
/** @import { Setup } from "../../puzzle/puzzle.js" */
import { CLASSIC, listRules, NAMED_RULES, STANDARD } from "../../puzzle/puzzle.js";
import { say } from "../../runtime/messages.js";
import { fetched } from "../../runtime/on-demand.js";
import { field, find } from "../../runtime/widget.js";

const CUSTOM = "custom";

export class RulesField {
  /** As it was last shown. */
  #setup = STANDARD;

  /**
   * @param {HTMLElement} root
   * @param {(rules: string) => void} onChange gets them solvable or not
   */
  constructor(root, onChange) {
    this.menu = field(root, "rules");
    this.panel = /** @type {HTMLDetailsElement} */ (find(root, ".rules-panel"));
    this.diagram = find(root, ".rules-diagram");
    this.panel.ontoggle = () => this.#draw();
    this.menu.oninput = () => {
      const isCustom = this.menu.value === CUSTOM;
      this.panel.open = isCustom;
      onChange(isCustom ? listRules(this.#setup) : this.menu.value);
    };
    this.diagram.oninput = () => {
      const chosen = [...this.diagram.querySelectorAll("input")].filter(({ checked }) => checked);
      onChange(chosen.map(({ value }) => value).join());
    };
  }

  /** @param {Setup} setup */
  show({ pegs, rules }) {
    this.#setup = { pegs, rules };
    this.menu.value = rules in NAMED_RULES ? rules : CUSTOM;
    this.panel.hidden = rules === CLASSIC;
    this.#draw();
  }

  #draw() {
    if (!this.panel.open) return;
    const drawing = import("./rules-diagram.js").then(({ drawDiagram }) =>
      drawDiagram(this.diagram, this.#setup),
    );
    fetched(drawing).catch((error) => say(this.diagram, error.text));
  }
}
