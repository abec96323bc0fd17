import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { BLANKS, PUZZLE, SOLUTION, eventually, playing } from "./player.mjs";

async function enterOneDigit(player) {
  await player.clickCell(BLANKS[40]);
  await player.press(SOLUTION[BLANKS[40]]);
  await player.hears(new RegExp(`${BLANKS.length - 1} cells to go`));
}

playing("refused storage is reported once, and play goes on", {}, async (player) => {
  await player.page.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.open(`#${PUZZLE}`);
  await player.hears(/^Cannot save: .* refuses access\. You can play on[^\n]*\d+ cells to go/);
  await enterOneDigit(player);
});

playing("a move made while storage is full is saved once there is room", {}, async (player) => {
  await player.open(`#${PUZZLE}`);
  await player.page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size > 0;) {
      try {
        localStorage.setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await enterOneDigit(player);
  await player.hears(/no space left/);
  await player.page.evaluate(() => {
    const fillers = Object.keys(localStorage).filter((key) => key.startsWith("filler"));
    fillers.forEach((key) => localStorage.removeItem(key));
  });
  await eventually(async () =>
    assert.equal((await player.savedGame()).turns.at(-1).cause, "enter"),
  );
  await player.hears(/^\d+ cells to go/);
});

playing("what format version 1 stored opens", {}, async (player) => {
  const folder = fileURLToPath(new URL("../../tests/fixtures/store-v1/", import.meta.url));
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
  const items = names.map((name) => [`jiugong/${name}`, readFileSync(folder + name, "utf8")]);
  await player.page.addInitScript(
    (all) => all.forEach((item) => localStorage.setItem(...item)),
    items,
  );
  await player.open();
  await player.hears(/^还剩 \d+ 格/);
  const stored = JSON.parse(readFileSync(`${folder}games/1798000000-0000000000000001.json`)).data;
  await eventually(async () =>
    assert.ok((await player.savedGame()).elapsed_ms > stored.elapsed_ms),
  );
  assert.deepEqual((await player.savedGame()).turns, stored.turns);
});

playing("a damaged item is set aside", {}, async (player) => {
  await player.page.addInitScript(() => localStorage.setItem("jiugong/settings.json", "{oops"));
  await player.open();
  await player.hears(/set aside as damaged\/settings\.json\.1/);
  const kept = () => localStorage.getItem("jiugong/damaged/settings.json.1");
  assert.equal(await player.page.evaluate(kept), "{oops");
});
