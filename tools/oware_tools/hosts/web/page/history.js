// The browser's Back goes back a screen, and a reload returns to where the player was.
// Away from the title there is one more entry in the history. After Back we step forward to it again, and add no new
// one, since a browser skips entries that a page adds without a tap.
const LINK = "#game"; // some programs write the = after it as %3D
const plain = location.pathname + location.search;
let top = history.state?.at ?? 0; // the number of the entry that we keep to
let latest, written;
let returning = false;

const link = () => (location.hash.startsWith(LINK) ? location.hash : "");

/** Return the place, any link, and whether that has unsaved changes. */
export const whereabouts = () => [history.state?.place ?? "", link(), Boolean(history.state?.unsaved)];

export function track(frame) {
  latest = frame;
  const [place, fragment, unsaved] = frame.whereabouts;
  const now = JSON.stringify([frame.whereabouts, frame.at_title]);
  if (returning || now === written) return;
  written = now;
  try {
    if (top || frame.at_title) return history.replaceState({ at: top, place, unsaved }, "", plain + fragment);
    history.replaceState({ at: 0 }, "", plain);
    history.pushState({ at: ++top, place, unsaved }, "", plain + fragment);
  } catch {
    written = undefined; // Safari allows only so many in a while
  }
}

export function watchHistory(goBack, openLink) {
  addEventListener("popstate", ({ state }) => {
    returning = Boolean(state) && state.at < top && !latest.at_title;
    written = undefined;
    if (returning) {
      history.go(top - state.at);
      goBack();
    } else if (state?.at < top) {
      top = state.at;
      history.back();
    } else {
      const typed = !state && link(); // an entry with no state is an address that the player has just given
      top = state?.at ?? top + 1;
      if (typed) openLink(typed);
      track(latest);
    }
  });
  addEventListener("beforeunload", (event) => latest.whereabouts[2] && event.preventDefault());
}
