// Run a program on MicroPython for WebAssembly, with a copy of the current folder as its disk.
import { readdirSync, readFileSync } from "node:fs";

const [module, stackWords, program] = process.argv.slice(2);
const { loadMicroPython } = await import(module);
const python = await loadMicroPython({ pystack: Number(stackWords), heapsize: 64 << 20 });

function copy(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) {
      python.FS.mkdir(path);
      copy(path);
    } else {
      python.FS.writeFile(path, readFileSync(path));
    }
  }
}

copy(".");
try {
  python.runPython(readFileSync(program, "utf8"));
} catch (error) {
  console.log(error.message);
}
