// Bytes on their way in and out. They cross to Python as hex.
const BLOCK = 512; // of a tar

export function hexOf(buffer) {
  return Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Tell a save from a record, which may begin with "OWARE". */
export async function isSave(file) {
  const start = await file.slice(0, 5).arrayBuffer().catch(() => new ArrayBuffer(0));
  return /\.save$/i.test(file.name) || /^4f574152(0[0-8])?$/.test(hexOf(start));
}

function bytesOf(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

export async function fetchOurs(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** Return each file of a gzipped tar, as its path and its bytes. */
export async function fetchPack(name) {
  const stream = (await fetchOurs(name)).body.pipeThrough(new DecompressionStream("gzip"));
  const tar = new Uint8Array(await new Response(stream).arrayBuffer());
  const field = (at, length) => new TextDecoder().decode(tar.subarray(at, at + length)).split("\0")[0];
  const files = [];
  for (let at = 0; tar[at]; ) {
    const length = Number.parseInt(field(at + 124, 12), 8);
    files.push([`/${field(at, 100)}`, tar.subarray(at + BLOCK, at + BLOCK + length)]);
    at += BLOCK * (1 + Math.ceil(length / BLOCK));
  }
  return files;
}

export function copyToDisk(disk, files) {
  for (const [path, bytes] of files) {
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, bytes);
  }
}

export function download(name, hex) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytesOf(hex)], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
