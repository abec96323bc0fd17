import assert from "node:assert/strict";
import { BLANKS, PUZZLE, SOLUTION, eventually, playing } from "./player.mjs";

function canvasIs(player, expected) {
  const measure = (canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    return { shown: [width, height].map(Math.round), pixels: [canvas.width, canvas.height] };
  };
  const canvas = player.page.locator("canvas");
  return eventually(async () => assert.deepEqual(await canvas.evaluate(measure), expected));
}

playing("it fills the window, pixel for pixel", { deviceScaleFactor: 2 }, async (player) => {
  await player.open();
  await canvasIs(player, { shown: [980, 700], pixels: [1960, 1400] });
  await player.page.setViewportSize({ width: 1301, height: 803 });
  await canvasIs(player, { shown: [1301, 803], pixels: [2602, 1606] });
  await eventually(async () =>
    assert.deepEqual(await player.pixel(2600, 1604), [0xf2, 0xf4, 0xf7, 255]),
  );
});

for (const [width, height] of [
  [360, 600],
  [300, 500],
]) {
  const phone = {
    viewport: { width, height },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  };
  playing(`a phone of ${width}×${height} plays by touch`, phone, async (player) => {
    const tap = (x, y) => player.tap((x * width) / 360, (y * height) / 600);
    const [blank] = BLANKS;
    await player.open(`#${PUZZLE}`);
    await canvasIs(player, { shown: [width, height], pixels: [3 * width, 3 * height] });
    await tap(44 + 34 * (blank % 9), 61 + 34 * Math.floor(blank / 9));
    await tap(24 + 39 * (SOLUTION[blank] - 1), 497);
    const { turns } = await player.savedGame();
    assert.deepEqual(turns.at(-1).cells, [{ cell: blank, value: Number(SOLUTION[blank]) }]);
    await tap(320, 541);
    await player.hears(/Look/);
  });
}

playing("the About page draws its logo and Slint's badge", {}, async (player) => {
  await player.open();
  await player.chooseFromMenu(4, 1);
  await eventually(async () =>
    assert.deepEqual(await player.pixel(490, 156), [0xff, 0xc8, 0x3d, 255]),
  );
  assert.deepEqual(await player.pixel(490, 384), [0x15, 0x1d, 0x21, 255]);
});
