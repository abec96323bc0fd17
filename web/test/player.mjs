// Plays the built page in headless Chromium, from a file address.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ADDRESS = new URL("../../dist/jiugong.html", import.meta.url).href;
const CLI = fileURLToPath(new URL("../../target/debug/jiugong-cli", import.meta.url));
/** As long as a busy machine might need. */
const PATIENCE_MS = 90_000;

const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** What the desktop's command line prints. */
export function cli(args, input = "") {
  return execFileSync(CLI, args, { input, encoding: "utf8" }).trim();
}

export const PUZZLE = cli(["generate", "--level", "medium", "--seed", "3"]);
export const SOLUTION = cli(["solve"], PUZZLE);
export const BLANKS = [...PUZZLE].flatMap((cell, index) => (cell === "." ? [index] : []));

export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resume) => setTimeout(resume, 100));
    }
  }
}

class Player {
  constructor(page) {
    this.page = page;
  }

  async open(fragment = "") {
    await this.page.goto(ADDRESS + fragment);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    const notice = this.page.locator("#notice[hidden], #notice.failed");
    await notice.waitFor({ state: "attached" });
    assert.ok(await notice.isHidden(), await notice.textContent());
    await eventually(async () => assert.equal((await this.pixel(2, 2))[3], 255));
  }

  /** Waits until the warning, the status line or the card says this. */
  hears(pattern) {
    return eventually(async () => assert.match(await this.page.textContent("#spoken"), pattern));
  }

  /** Lets the app lay out and paint what the last action changed. */
  painted() {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return this.page.evaluate(frame).then(() => this.page.evaluate(frame));
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.painted();
    }
  }

  async click(x, y) {
    await this.page.mouse.click(x, y);
    await this.painted();
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(x, y);
    await this.painted();
  }

  /** In a window of the usual size. */
  clickCell(index) {
    return this.click(68 + 64.3 * (index % 9), 98 + 64.3 * Math.floor(index / 9));
  }

  /** Counts both from 0. */
  async chooseFromMenu(menu, entry) {
    await this.press("F10", ...Array(menu).fill("ArrowRight"));
    await this.press(...Array(entry).fill("ArrowDown"), "Enter");
  }

  boardIs(expected) {
    return eventually(async () => {
      await this.page.evaluate(() => navigator.clipboard.writeText("not copied yet"));
      await this.press("Control+c");
      assert.equal(await this.page.evaluate(() => navigator.clipboard.readText()), expected);
    });
  }

  /** The canvas's own red, green, blue and alpha. */
  pixel(x, y) {
    const read = ([x, y]) => [
      ...document.querySelector("canvas").getContext("2d").getImageData(x, y, 1, 1).data,
    ];
    return this.page.evaluate(read, [x, y]);
  }

  savedGame() {
    return this.page.evaluate(() => {
      const read = (name) => JSON.parse(localStorage.getItem(`jiugong/${name}.json`)).data;
      return read(`games/${read("current").game}`);
    });
  }
}

/** A test in a fresh profile. It fails on any error in the console and on any request. */
export function playing(name, options, play) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 980, height: 700 },
      locale: "en-GB",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (thrown) => faults.push(String(thrown.error())));
    context.on("request", (request) => {
      const address = request.url().split("#")[0];
      if (address !== ADDRESS && !/^(blob|data):/.test(address))
        faults.push(`asked for ${address}`);
    });
    try {
      await play(new Player(await context.newPage()));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
