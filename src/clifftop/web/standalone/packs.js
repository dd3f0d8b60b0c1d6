/**
 * A pack is gzip of one line of JSON, which gives each file's size by its path, and then the files.
 * It is compressed by us, because a static host may compress nothing.
 */

/** @param {Blob} pack @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>} */
export async function unpack(pack) {
  // eslint-disable-next-line browsers/supported -- the static site says so to an older browser
  const stream = pack.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const files = new Map();
  for (const [path, size] of Object.entries(sizes)) {
    files.set(path, bytes.subarray(end, end + size));
    end += size;
  }
  return files;
}
