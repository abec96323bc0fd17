// Undoes what `scripts/build-web` does to the module: gzip, then two letters for each 13 bits.

/** The script has the number of bytes, a space, and their letters, with "!" for "<". */
function embeddedBytes() {
  const [length, letters] = element("module", HTMLScriptElement).text.split(" ");
  const codes = new TextEncoder().encode(letters);
  const [zero, standIn, original] = new TextEncoder().encode("#!<");
  const digit = (/** @type {number} */ code) => (code === standIn ? original : code) - zero;
  const bytes = new Uint8Array(Number(length));
  for (let at = 0, bits = 0, count = 0, written = 0; at < codes.length; at += 2) {
    bits = (bits << 13) | (digit(codes[at]) * 91 + digit(codes[at + 1]));
    for (count += 13; count >= 8; count -= 8) {
      bytes[written++] = bits >> (count - 8);
    }
  }
  return bytes;
}

function unpackModule() {
  const module = new Blob([embeddedBytes()]).stream().pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(module, { headers }));
}
