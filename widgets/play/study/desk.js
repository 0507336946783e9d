// Where a participant gives a name and starts, and where the device is handed on.
/** @import { Seat } from "./saved-study.js" */
import { say } from "../../../client/runtime/messages.js";
import { control, field, find, onAction } from "../../../client/runtime/widget.js";

export class Desk {
  /**
   * @param {HTMLElement} root
   * @param {{ onName: (name: string) => void, onStart: () => void, onStartOver: () => void, onNext: () => void }} actions
   */
  constructor(root, { onName, onStart, onStartOver, onNext }) {
    this.form = find(root, ".desk");
    this.handOver = control(root, "next-participant");
    this.name = field(this.form, "participant");
    const { form, name } = this;
    onAction(form, "start-over", onStartOver);
    name.oninput = () => onName(name.value);
    form.onsubmit = (event) => {
      event.preventDefault();
      if (!control(form, "start").hidden) onStart();
    };
    this.handOver.onclick = () => {
      onNext();
      name.focus();
    };
  }

  /** @type {(seat: Seat, state: { canName: boolean, canStart: boolean, isReturning: boolean, progress: string }) => void} */
  show({ participant, waiting }, { canName, canStart, isReturning, progress }) {
    const { form, name } = this;
    if (name.value !== participant) name.value = participant;
    name.readOnly = !canName;
    find(form, "label").hidden = !(canName || participant);
    control(form, "start").hidden = !canStart;
    control(form, "start-over").hidden = !isReturning;
    this.handOver.hidden = canName || waiting;
    say(find(form, "p"), progress);
  }
}
