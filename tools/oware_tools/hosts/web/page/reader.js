// What a screen reader finds: a button for each target, and a log of what is said. Words go in as text, never as markup.
import { speakIn } from "./language.js";

const MOST_SAID = 20;
const [targets, speech, position] = ["targets", "speech", "position"].map((id) => document.getElementById(id));
let described = "";

function placeButtons(frame) {
  while (targets.children.length < frame.targets.length) {
    targets.append(Object.assign(document.createElement("button"), { tabIndex: -1 }));
  }
  while (targets.children.length > frame.targets.length) {
    if (targets.lastChild === document.activeElement) targets.parentElement.focus();
    targets.lastChild.remove();
  }
  frame.targets.forEach(([label, ...box], at) => {
    const button = targets.children[at];
    const [left, top, width, height] = box.map((units) => `${units * frame.scale}px`);
    if (button.textContent !== label) button.textContent = label;
    Object.assign(button.style, { left, top, width, height, zIndex: frame.targets.length - at });
  });
}

export function describe(frame) {
  const description = JSON.stringify([frame.scale, frame.targets]);
  if (description !== described) placeButtons(frame);
  described = description;
  speakIn(frame.language);
  targets.setAttribute("aria-busy", frame.guarded);
  position.hidden = !frame.board;
  if (frame.speech) {
    speech.append(Object.assign(document.createElement("p"), { textContent: frame.speech }));
    if (speech.children.length > MOST_SAID) speech.firstChild.remove();
  }
}
