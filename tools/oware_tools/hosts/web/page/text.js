// A file's bytes as text. jschardet is a port of the chardet that a PC uses, and `records/files.py` has the same list.
const ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252".split(" ");

/** Return a file's text, or "" if it is not text, as a picture is not. */
export async function textOf(buffer) {
  const { chardet } = await import("../oware-jschardet.js");
  const whole = new Uint8Array(buffer);
  const bytes = whole.at(-1) === 0x1a ? whole.subarray(0, -1) : whole; // without DOS's Ctrl+Z
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1, compatNames: false };
  const { encoding } = chardet.detect(bytes, options);
  return encoding ? decode(bytes, encoding) : "";
}

/** As Python's `bytes.decode`. A browser has other names for these encodings, and does not know UTF-32. */
function decode(bytes, encoding) {
  const little = encoding.endsWith("le") || (!encoding.endsWith("be") && bytes[0] === 0xff);
  if (encoding.startsWith("utf-32")) {
    const view = new DataView(bytes.buffer);
    const codes = Array.from({ length: bytes.length >> 2 }, (_, at) => view.getUint32(4 * at, little));
    return codes.map((code) => String.fromCodePoint(code)).join("");
  }
  const name = encoding.startsWith("utf-16") ? (little ? "utf-16le" : "utf-16be") : encoding.replace("-sig", "");
  return new TextDecoder(name).decode(bytes);
}
