// The language of the page's own few words. Each element that has some carries them all, in `data-words`.
const root = document.documentElement;
const known = root.dataset.languages.split(" ");

/** Return the game's languages, with the one to start in first: the site's own, or else the browser's. */
export function languages() {
  const wanted = [root.dataset.language, ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  return [...new Set([...wanted.filter((code) => known.includes(code)).slice(0, 1), "en", ...known])];
}

export function speakIn(code) {
  if (root.lang === code) return;
  root.lang = code;
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = JSON.parse(element.dataset.words)[code];
  }
}
