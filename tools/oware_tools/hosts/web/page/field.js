// The browser's own text field, which lies over the game's. It brings a phone's keyboard, dead keys and every script.
export const field = document.getElementById("field");

export function showField(frame) {
  const stage = field.parentElement;
  const fresh = field.hidden;
  if (!frame.field && document.activeElement === field) stage.focus();
  field.hidden = !frame.field;
  if (!frame.field) return;
  const [label, text, most, lines, box] = frame.field;
  const [left, top, width, height, fontSize] = [...box, 18].map((units) => `${units * frame.scale}px`);
  Object.assign(field.style, { left, top, width, height, fontSize });
  if (fresh) {
    Object.assign(field, { value: text, maxLength: most, wrap: lines > 1 ? "soft" : "off", spellcheck: lines > 1 });
    field.setAttribute("aria-label", label);
    field.setAttribute("autocapitalize", lines > 1 ? "sentences" : "words");
  }
  if (fresh || document.activeElement === stage) field.focus();
}
