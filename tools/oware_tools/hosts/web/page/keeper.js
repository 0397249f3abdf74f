// The save's two copies, as hex. One tab at a time may have them. `oware_host.saves` says what goes in them.
// The first is in local storage, which a browser may take a minute to write to its disk. The second is in IndexedDB,
// which is written at once but answers late. Each is in two parts, since the large one seldom changes.
import { download } from "./files.js";

const [BASE, LAST] = ["oware.save", "oware.save.last"];
const LOCK_TRIES = 7;
const ASIDE = /^oware-[a-z]+-\d+\.save$/;
const OLDER_FORMAT = /^4f5741520[12]/; // which is all in the first part

function stored(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return ""; // storage is blocked, which the game finds out and says when it first saves
  }
}

function store(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function storedNames() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openDatabase() {
  const request = indexedDB.open("oware");
  request.onupgradeneeded = () => request.result.createObjectStore("save");
  return answer(request);
}

/** Return all that the database holds, by name. */
async function readAll(database) {
  const shelf = database.transaction("save").objectStore("save");
  const [names, texts] = await Promise.all([answer(shelf.getAllKeys()), answer(shelf.getAll())]);
  return new Map(names.map((name, at) => [name, texts[at]]));
}

/** Write all of these or none, and resolve once they are on the disk. */
function writeAll(database, texts) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("save", "readwrite", { durability: "strict" });
    for (const [name, text] of Object.entries(texts)) transaction.objectStore("save").put(text, name);
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    transaction.commit();
  });
}

/** Resolve to the way to let go of the save, or to nothing if another tab has it. `onTaken` hears if one takes it. */
function lock(onTaken) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(() => {});
    navigator.locks
      .request(BASE, { ifAvailable: true }, (granted) => (granted ? new Promise(resolve) : resolve()))
      .catch((error) => (error.name === "AbortError" ? onTaken() : resolve(() => {})));
  });
}

/** After a reload, the old page takes a moment to let go. A tab that waited for longer could take the game from it. */
async function lockSoon(onTaken) {
  for (let tries = 0; tries < LOCK_TRIES; tries++) {
    const release = await lock(onTaken);
    if (release) return release;
    await new Promise((done) => setTimeout(done, 100));
  }
}

/** Take the save from whichever tab has it. That one then stops, and this one starts afresh. */
export async function playHere() {
  await navigator.locks?.request(BASE, { steal: true }, () => {});
  location.reload();
}

/** Return a copy as one text. A pair of letters that is not hex is damage, and becomes a zero. */
function joined(base = "", last = "") {
  const text = OLDER_FORMAT.test(base) ? base : base + last;
  const even = text.length % 2 ? `${text}?` : text;
  return /[^0-9a-f]/.test(even) ? even.replace(/../gs, (pair) => (/^[0-9a-f]{2}$/.test(pair) ? pair : "00")) : even;
}

/** After each write, `onWritten` is told how many copies have it. If another tab has the save, this never resolves. */
export async function claimSave(onOtherTab, onWritten) {
  let ours = true;
  function lose() {
    ours = false;
    onOtherTab();
  }
  const release = await lockSoon(lose);
  if (!release) return new Promise(lose);
  // Safari can keep a page's lock while the page is in its back-forward cache.
  addEventListener("pagehide", () => {
    ours = false;
    release();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  let database;
  let second = new Map();
  async function connect() {
    database = await openDatabase();
    database.onclose = () => ((database = undefined), second.clear()); // as when the site's data is cleared
  }
  try {
    await connect();
    second = await readAll(database);
  } catch {
    database = null; // what could not be read is left alone
  }
  const first = new Map([BASE, LAST].map((key) => [key, stored(key)]));
  const copies = [first, second].map((copy) => joined(copy.get(BASE), copy.get(LAST)));
  const aside = new Map([...storedNames().map((name) => [name, stored(name)]), ...second]);
  let base = "";

  function writeFirst(last) {
    for (const [key, text] of [[BASE, base], [LAST, last]]) {
      if (first.get(key) !== text && !store(key, text)) return false;
      first.set(key, text);
    }
    return true;
  }

  async function writeSecond(last) {
    if (database === undefined) await connect();
    const texts = second.get(BASE) === base ? { [LAST]: last } : { [BASE]: base, [LAST]: last };
    if (BASE in texts) second.delete(BASE); // so that it goes with every write until it is known to be there
    await writeAll(database, texts);
    if (texts[BASE] === base) second.set(BASE, base);
    return true;
  }

  return {
    readCopy: (number) => copies[number],
    copiesAgree: () => copies[0] === copies[1],
    /** A page served over plain http has no locks, so it checks before it writes. */
    writeCopies(newBase, last) {
      if (!ours) return;
      if (!base) navigator.storage?.persist?.().catch(console.warn); // or a browser short of room may clear the site
      base = newBase || base;
      if (!stored(LAST) && first.get(LAST)) first.clear(); // someone has cleared the storage
      if (stored(LAST) !== (first.get(LAST) ?? "")) return lose();
      const inFirst = writeFirst(last);
      writeSecond(last)
        .catch(() => false)
        .then((inSecond) => onWritten(inFirst + inSecond));
    },
    asideNames: () => [...aside.keys()].filter((name) => ASIDE.test(name)).join(" "),
    getAside: (name) => joined(aside.get(name)),
    /** If neither store has room for it, it goes to the player's downloads. */
    putAside(name, text) {
      aside.set(name, text);
      writeAll(database, { [name]: text }).catch(() => store(name, text) || download(name, text));
    },
  };
}
