// Passes on what the player does with a keyboard, a mouse, a finger or a file.
import { field } from "./field.js";
import { allowSound } from "./speaker.js";

const NAMED_KEYS = /^(Arrow|Page|Enter$|Escape$|Backspace$|Delete$|Home$|End$)/;
const PIXELS_A_ROW = 50; // of a wheel's turning

export function listen(stage, act, openFile) {
  addEventListener("keydown", (event) => {
    if (event.target.id === "play-here") return;
    const composing = event.isComposing || event.keyCode === 229; // Safari only says so by that code
    if (event.target === field && (composing || !/^(Enter|Escape)$/.test(event.key))) return;
    // A French keyboard's top row has its digits on Shift, but they must sow without it.
    const key = /^Digit\d$/.test(event.code) ? event.code.at(-1) : event.key;
    if (event.ctrlKey || event.metaKey || event.altKey || !(key?.length === 1 || NAMED_KEYS.test(key))) return;
    if (event.target.tagName === "BUTTON" && (key === "Enter" || key === " ")) return; // a screen reader has focused it
    event.preventDefault();
    if (key !== "Escape") allowSound();
    if (!event.repeat || /^(Arrow|Page)/.test(key)) act((game) => game.session.key(key));
  });

  field.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak" && event.data !== "\n") return;
    event.preventDefault(); // a phone's keyboard may give its Enter only in this way
    act((game) => game.session.key("Enter"));
  });
  field.addEventListener("input", () => act((game) => game.set_text(field.value.toWellFormed?.() ?? field.value)));

  let finger = false;
  /** After a pinch zoom, browsers differ on what a client's coordinates count from. An element's box counts alike. */
  function tell(deed, { clientX, clientY }) {
    const box = stage.getBoundingClientRect();
    const [x, y] = [clientX - box.left, clientY - box.top].map((side) => (side * stage.clientWidth) / box.width);
    act((game) => game.session.pointer(deed, x, y, finger));
  }
  const onStage = (kind, listener) => stage.addEventListener(kind, (event) => event.target === field || listener(event));
  onStage("pointerdown", (event) => {
    finger = event.pointerType !== "mouse";
    tell("hold", event);
  });
  onStage("pointermove", (event) => {
    if (event.buttons || event.pointerType === "mouse") tell(event.buttons ? "drag" : "hover", event);
  });
  onStage("mousedown", (event) => {
    event.preventDefault(); // or a button would take the focus, and Enter would then press it
    stage.focus();
  });
  onStage("click", (event) => {
    allowSound();
    if (event.target.id === "position") return act((game) => game.session.say_position());
    if (event.detail) return tell("tap", event);
    // A screen reader's click is on a button, and at no place.
    const at = [...event.target.parentElement.children].indexOf(event.target);
    if (event.target.tagName === "BUTTON") act((game) => game.session.choose(at));
  });

  let turned = 0;
  stage.addEventListener("wheel", (event) => {
    turned += event.ctrlKey ? 0 : event.deltaY * (event.deltaMode ? PIXELS_A_ROW : 1);
    const rows = Math.trunc(turned / PIXELS_A_ROW);
    turned -= rows * PIXELS_A_ROW;
    if (rows) act((game) => game.session.wheel(rows));
  }, { passive: true });

  const picker = document.getElementById("picker");
  picker.addEventListener("change", async () => {
    if (picker.files[0]) await openFile(picker.files[0]);
    picker.value = ""; // so that the same file can be picked again
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer.files[0]) openFile(event.dataTransfer.files[0]);
  });
}
