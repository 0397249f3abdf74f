// Paints a scene of `oware_host.large.view`. `desktop/painter.py` does the same in a window.
import { fetchOurs } from "./files.js";

const ALIGNS = ["left", "center", "right"];
const originals = new Map();
const reduced = new Map(); // each picture at the sizes in use, since reducing it well takes time

async function load(file) {
  const [name, kind] = file.split(".");
  const response = await fetchOurs(file);
  if (kind === "ttf") document.fonts.add(await new FontFace(`oware-${name}`, await response.arrayBuffer()).load());
  else originals.set(name, await createImageBitmap(await response.blob()));
}

export async function loadArt() {
  await Promise.all((await (await fetchOurs("art.json")).json()).map(load));
}

function picture(name, width, height) {
  const key = `${name} ${width} ${height}`;
  if (!reduced.has(key)) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "medium" });
    pen.drawImage(originals.get(name), 0, 0, width, height);
    reduced.set(key, canvas);
  }
  return reduced.get(key);
}

export function paint(canvas, frame) {
  const [across, down] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) {
    Object.assign(canvas, { width: across, height: down });
    reduced.clear();
  }
  const pen = canvas.getContext("2d", { alpha: false });
  const scale = frame.scale * devicePixelRatio;
  const pixels = (units) => Math.round(units * scale);
  // The board is slow to reduce, so that is done while a menu is read, and not when a game begins.
  const [board, ...sides] = frame.coming;
  if (!frame.board) setTimeout(() => picture(board, ...sides.map(pixels)), 50);
  for (const [kind, x, y, ...rest] of frame.scene) {
    if (kind === "text") {
      const [words, weight, size, colour, align] = rest;
      Object.assign(pen, { font: `${size * scale}px oware-${weight}, sans-serif`, fillStyle: colour, textAlign: ALIGNS[align] });
      pen.fillText(words, pixels(x), pixels(y));
    } else if (kind === "picture") {
      const [width, height, name] = rest;
      pen.drawImage(picture(name, Math.max(1, pixels(width)), Math.max(1, pixels(height))), pixels(x), pixels(y));
    } else {
      const [width, height, colour, radius] = rest;
      pen.fillStyle = colour;
      pen.beginPath();
      pen.roundRect(pixels(x), pixels(y), pixels(x + width) - pixels(x), pixels(y + height) - pixels(y), radius * scale);
      pen.fill();
    }
  }
}
