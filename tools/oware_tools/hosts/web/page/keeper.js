// The save, in the browser's local storage. One tab at a time may have it.
const KEY = "oware.save";

function stored() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return ""; // storage is blocked, which the game finds out and says when it first saves
  }
}

/** Resolves once no other tab has the save, and holds it from then until this one closes. */
function lock(onWaiting) {
  return new Promise((granted) => {
    const patience = setTimeout(onWaiting, 700); // after a reload, the old page takes a moment to let go
    const proceed = () => granted(clearTimeout(patience));
    if (!navigator.locks) return proceed();
    navigator.locks.request(KEY, () => new Promise(proceed)).catch(proceed);
  });
}

export async function claimSave(onOtherTab) {
  await lock(onOtherTab);
  let known = stored();
  return {
    content: /^([0-9a-f]{2})*$/.test(known) ? known : "4f574152", // what is not hex is shown as a damaged save
    /** Return whether it was kept. A page served over plain http has no locks, so it checks before it writes. */
    keep(hex) {
      if (stored() !== known) {
        onOtherTab();
        for (const kind of ["focus", "pointerdown"]) addEventListener(kind, () => location.reload());
        return false;
      }
      try {
        localStorage.setItem(KEY, hex);
      } catch {
        return false;
      }
      known = hex;
      return true;
    },
  };
}
