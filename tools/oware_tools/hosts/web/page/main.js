// Starts the game, and keeps it going. All that it knows of Oware is in `oware_host.browser`.
import { showField } from "./field.js";
import { copyToDisk, download, fetchPack, hexOf, isSave } from "./files.js";
import { track, watchHistory, whereabouts } from "./history.js";
import { listen } from "./input.js";
import { claimSave, playHere } from "./keeper.js";
import { languages, speakIn } from "./language.js";
import { loadMicroPython } from "./micropython.js";
import { loadArt, paint } from "./painter.js";
import { describe } from "./reader.js";
import { hush, tone } from "./speaker.js";
import { textOf } from "./text.js";

const ASLEEP = -1;
const ANSWER_MS = 20; // work pauses this long after a tap, so that the answer gets to the screen
const MOST_BYTES = { record: 1_000_000, save: 10_000_000 };
const element = (id) => document.getElementById(id);
const stage = element("game");
const size = () => [stage.clientWidth, stage.clientHeight];

let game, timer;
let touched = 0; // when a finger or a key last went down or up

function notice(id) {
  element("notice").hidden = !id;
  for (const line of document.querySelectorAll("#notice > p")) line.hidden = line.id !== id;
  element("play-here").hidden = id !== "other-tab";
  stage.inert = Boolean(id);
}

function fail(error) {
  game = null;
  notice("failed");
  throw error;
}

/** An error in a tap or a file gets an apology, and the game goes on. Only if that fails too does the page stop. */
function apologise(error) {
  try {
    game.apologise(String(error));
    show();
    schedule(1);
  } catch {
    fail(error);
  }
}

function show() {
  const json = game.frame();
  if (!json) return;
  const frame = JSON.parse(json);
  paint(stage.querySelector("canvas"), frame);
  describe(frame);
  showField(frame);
  track(frame);
  stage.classList.toggle("pointing", frame.pointing);
}

// A timer of no length would be stretched to 4 ms, so work that cannot wait is resumed by a message.
const soon = new MessageChannel();
let posted = false;
soon.port1.onmessage = () => {
  posted = false;
  run();
};

function schedule(rest) {
  clearTimeout(timer);
  if (rest > 0) {
    timer = setTimeout(run, rest);
  } else if (rest !== ASLEEP && !posted) {
    posted = true;
    soon.port2.postMessage(null);
  }
}

function run() {
  if (!game || stage.inert || document.hidden) return;
  if (performance.now() - touched < ANSWER_MS) return schedule(ANSWER_MS / 4);
  try {
    const rest = game.advance();
    show();
    schedule(rest);
  } catch (error) {
    apologise(error);
  }
}

/** Let `deed` tell the game something, and show its answer at once. */
function act(deed) {
  if (!game || stage.inert) return;
  try {
    deed(game);
    show();
    schedule(1);
  } catch (error) {
    apologise(error);
  }
}

async function openFile(file) {
  const kind = (await isSave(file)) ? "save" : "record";
  // A folder that is dropped cannot be read, and is then like an empty file.
  const content = file.size > MOST_BYTES[kind] ? null : await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  if (kind === "save") return act((game) => game.open_save(content && hexOf(content)));
  const text = content && (await textOf(content).catch(() => null));
  act((game) => game.open_record(file.name, file.size, text));
}

async function copy(fragment) {
  const link = location.href.split(/[?#]/)[0] + fragment;
  const worked = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  act((game) => game.copied(link, Boolean(worked)));
}

function today() {
  const now = new Date();
  return `${now.getFullYear()} ${now.getMonth() + 1} ${now.getDate()}`;
}

function putDown() {
  if (touched) game?.session.put_down(); // a tab that was only looked at has nothing to save
}

function watch() {
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  (still.onchange = () => act((game) => game.keep_still(still.matches)))();
  new ResizeObserver(() => act((game) => game.resize(...size()))).observe(stage);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return run();
    hush();
    putDown();
  });
  for (const kind of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(kind, () => (touched = performance.now()), true);
  }
  listen(stage, act, (file) => openFile(file).catch(apologise));
  watchHistory(() => act((game) => game.go_back()), (link) => act((game) => game.open_link(link, false)));
}

function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // A new version takes over at once if nobody has begun to play, and otherwise at the next visit.
  if (workers.controller) workers.oncontrollerchange = () => touched || location.reload();
  workers.register("worker.js").catch((error) => console.warn("Oware will not work offline:", error));
}

async function start() {
  speakIn(languages()[0]);
  element("play-here").onclick = playHere;
  addEventListener("pagehide", putDown); // before the save is let go
  const loading = Promise.all([loadMicroPython({ heapsize: 2 << 20, pystack: 8192 }), fetchPack("game.pack"), loadArt()]);
  const claiming = claimSave(() => notice("other-tab"), (copies) => act((game) => game.written(copies)));
  const [[python, files], save] = await Promise.all([loading, claiming]);
  copyToDisk(python.FS, files);
  python.registerJsModule("page", {
    ...save,
    today,
    tone,
    download,
    copy: (fragment) => void copy(fragment),
    installsByHand: navigator.standalone === false, // which only Safari on an iPhone or an iPad says
    normalize: (form, text) => text.normalize(form),
    pick: () => element("picker").click(),
    hasFullScreen: Boolean(document.fullscreenEnabled),
    fullScreen() {
      (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen()).catch(console.warn);
    },
  });
  const asked = Number.parseInt(new URLSearchParams(location.search).get("seed"));
  const seed = (Number.isNaN(asked) ? Math.floor(Math.random() * 2 ** 29) : asked) & (2 ** 29 - 1);
  const typing = !matchMedia("(pointer: coarse)").matches;
  game = python.pyimport("oware_host.browser").Browser(seed, ...size(), typing, languages().join(" "));
  const resumed = whereabouts();
  notice(null);
  stage.focus();
  act((game) => game.resume(...resumed));
  watch();
  performance.mark("title");

  try {
    copyToDisk(python.FS, await fetchPack("tables.pack"));
    act((game) => game.whole_tables());
    performance.mark("tables");
  } catch (error) {
    console.warn("Oware plays on with its short endgame tables:", error);
  }
  keepOffline();
}

start().catch(fail);
