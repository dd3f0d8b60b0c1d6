/**
 * A pack is gzip of one line of JSON, which gives each file's size by its path, and then the files.
 * It is compressed by us, because a static host may compress nothing.
 */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const NEWLINE = 10;

/**
 * Loading leaves tens of megabytes of buffers behind, and an idle thread never collects them.
 * Asking for a large one makes it. That one is never written to, so it takes no memory itself.
 */
export function collectGarbage() {
  try {
    new ArrayBuffer(2 ** 28);
  } catch {
    // A browser that has no room for it has just collected all that it could.
  }
}

/** Its files share one buffer. @param {Blob} pack @returns {Promise<Map<string, Bytes>>} */
export async function unpack(pack) {
  // gzip ends with the size of what it holds.
  const bytes = new Uint8Array(new DataView(await pack.slice(-4).arrayBuffer()).getUint32(0, true));
  // eslint-disable-next-line browsers/supported -- the static site says so to an older browser
  const reader = pack.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let at = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, at);
    at += part.value.length;
  }
  let end = bytes.indexOf(NEWLINE) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const files = new Map();
  for (const [path, size] of Object.entries(sizes)) {
    files.set(path, bytes.subarray(end, end + size));
    end += size;
  }
  return files;
}
