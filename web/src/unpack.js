// Undoes what `scripts/build-web` does to the module: gzip, then Ascii85 with "v" for "<".

/** @param {string} text The number of bytes, a space, and five digits for every four of them. */
function unpack(text) {
  const [length, letters] = text.split(" ");
  const codes = new TextEncoder().encode(letters);
  const [zero, standIn, original] = new TextEncoder().encode("!v<");
  const words = new DataView(new ArrayBuffer((codes.length / 5) * 4));
  for (let at = 0, word = 0; at < codes.length; at++) {
    word = word * 85 + (codes[at] === standIn ? original : codes[at]) - zero;
    if (at % 5 === 4) {
      words.setUint32(((at - 4) / 5) * 4, word);
      word = 0;
    }
  }
  const packed = new Blob([new Uint8Array(words.buffer, 0, Number(length))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
