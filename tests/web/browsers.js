// One way to use a page in Chromium, Firefox and WebKit, as a person does: by what the screen says.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { onPath } from "./program.js";
import { openWebKit } from "./webkit.js";

export * from "./program.js";

export const BROWSERS = /** @type {const} */ (["chromium", "firefox", "webkit"]);
export const SMALL_PHONE = { width: 360, height: 640 };
export const LAPTOP = { width: 1280, height: 800 };
const PATIENCE_MS = 90_000;

/**
 * @typedef {import("puppeteer-core").Page} Page
 * @typedef {{width?: number, height?: number, locale?: string, before?: () => unknown}} Device
 *   `before` runs ahead of each page's own scripts. WebKit's driver has neither that nor `locale`.
 */

/**
 * Asks until the answer is truthy, and gives it.
 * @template T
 * @param {() => T | Promise<T>} ask
 * @param {() => string | Promise<string>} [describe] What the failure says.
 */
export async function until(ask, describe = () => `Never true: ${ask}`) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(await describe());
}

/**
 * Runs in the page. The shown element with those words, in the topmost dialog if one is open; exact words come first.
 * @param {string} selector
 * @param {string} words
 * @param {boolean} toTap
 */
function middleOf(selector, words, toTap) {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const plain = (/** @type {string | null} */ text) => (text ?? "").replace(/[\u2066-\u2069]/g, "").trim();
  const names = (/** @type {Element} */ one) => [plain(one.textContent), plain(one.getAttribute("aria-label"))];
  const shown = [...document.querySelectorAll(selector)].filter(
    (one) => (dialog?.contains(one) ?? true) && one.getClientRects().length > 0,
  );
  const found =
    shown.find((one) => words && names(one).includes(words)) ??
    shown.find((one) => names(one).some((name) => name.includes(words)));
  if (!found || (toTap && found.matches(":disabled"))) return null;
  if (toTap) found.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = found.getClientRects()[0];
  return { x: x + width / 2, y: y + height / 2 };
}

export class Tab {
  /** What the page has thrown, and what its content security policy has barred. Not in WebKit. @type {string[]} */
  faults = [];
  /** Every address that it has asked for. Not in WebKit. @type {string[]} */
  requests = [];

  /** @param {Page} page Puppeteer's own in Chromium and Firefox; in WebKit, only what this class needs of it. */
  constructor(page) {
    this.page = page;
    /** Runs a function in the page. Its arguments and its result are JSON. */
    this.evaluate = /** @type {Page["evaluate"]} */ (page.evaluate.bind(page));
  }

  /** @param {string} address A URL, or the path of a file, which may have a # after it. */
  async goto(address) {
    const [, path, hash] = /^(\/[^#]*)(.*)$/.exec(address) ?? [];
    await this.page.goto(path ? pathToFileURL(path) + hash : address);
  }

  async reload() {
    await this.page.reload();
  }

  async back() {
    await this.evaluate(() => history.back());
  }

  /** @param {{width: number, height: number}} size */
  resize(size) {
    return this.page.setViewport(size);
  }

  /** @param {string} path Of a PNG file. */
  async screenshot(path, { fullPage = false } = {}) {
    writeFileSync(path, await this.page.screenshot({ fullPage }));
  }

  /**
   * Waits until an element is shown, and gives its middle.
   * @param {string} selector
   * @param {string} [words] What its text or its label contains.
   */
  find(selector, words = "", toTap = false) {
    const describe = async () => `No ${selector} "${words}" in: ${await this.text("body")}\n${this.faults.join("\n")}`;
    return until(() => this.evaluate(middleOf, selector, words, toTap), describe);
  }

  /** Waits until no such element is shown. @param {string} selector */
  async gone(selector, words = "") {
    await until(
      async () => !(await this.evaluate(middleOf, selector, words, false)),
      () => `Still there: ${selector} "${words}"`,
    );
  }

  /** Waits until the element stands still, as a finger does. @param {string} selector */
  async tap(selector, words = "") {
    let { x, y } = await this.find(selector, words, true);
    await until(async () => {
      await sleep(10);
      const before = { x, y };
      ({ x, y } = await this.find(selector, words, true));
      return x === before.x && y === before.y;
    });
    await this.page.mouse.click(x, y);
  }

  /** Taps a button or a link. @param {string} words */
  press(words) {
    return this.tap("button, a, summary", words);
  }

  /** Types where the focus is. @param {string} text */
  type(text) {
    return this.page.keyboard.type(text);
  }

  /** @param {"Enter" | "Tab" | "Escape" | "Backspace" | "Home" | "End" | `Arrow${"Left" | "Up" | "Right" | "Down"}`} name */
  key(name) {
    return this.page.keyboard.press(name);
  }

  /**
   * Gives a value to an input, a text area or a list, or to the one that a label with those words is for.
   * @param {string} selector
   * @param {string} value
   */
  async fill(selector, value, words = "") {
    const middle = await this.find(selector, words, true);
    await this.evaluate(
      ({ x, y }, selector, value) => {
        const found = document.elementFromPoint(x, y)?.closest(selector);
        const field = /** @type {HTMLInputElement} */ (found instanceof HTMLLabelElement ? found.control : found);
        field.focus();
        field.value = value;
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      },
      middle,
      selector,
      value,
    );
  }

  /** What each such element says now, without the marks that isolate names. @param {string} selector */
  texts(selector) {
    return this.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].map((one) =>
          (one instanceof HTMLElement ? one.innerText : (one.textContent ?? "")).replace(/[\u2066-\u2069]/g, ""),
        ),
      selector,
    );
  }

  /** What the first says now, or nothing. @param {string} selector */
  async text(selector) {
    return (await this.texts(selector))[0] ?? "";
  }

  /** How many pixels the page is wider than its window. */
  overflow() {
    return this.evaluate(() =>
      Math.max(0, document.documentElement.scrollWidth - document.documentElement.clientWidth),
    );
  }

  /**
   * Chooses files, if the element is a file input, or else drops them on it.
   * @param {string} selector
   * @param {string[]} paths
   */
  async give(selector, ...paths) {
    const files = paths.map((path) => ({ name: basename(path), base64: readFileSync(path, "base64") }));
    await until(
      () => this.evaluate((selector) => document.querySelector(selector) !== null, selector),
      () => `No ${selector}`,
    );
    await this.evaluate(
      (selector, files) => {
        const dataTransfer = new DataTransfer();
        for (const { name, base64 } of files)
          dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
        const target = document.querySelector(selector);
        if (target instanceof HTMLInputElement) {
          target.files = dataTransfer.files;
          for (const type of ["input", "change"]) target.dispatchEvent(new Event(type, { bubbles: true }));
        } else {
          for (const type of ["dragenter", "dragover", "drop"])
            target?.dispatchEvent(
              Object.defineProperty(new DragEvent(type, { bubbles: true, cancelable: true }), "dataTransfer", {
                value: dataTransfer,
              }),
            );
        }
      },
      selector,
      files,
    );
  }

  /**
   * Drags files or folders from the disk, which a browser reads more slowly than those of `give`. Only in Chromium.
   * @param {string} selector
   * @param {string[]} files
   */
  async drag(selector, ...files) {
    const { x, y } = await this.find(selector);
    const session = await this.page.createCDPSession();
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"]))
      await session.send("Input.dispatchDragEvent", { type, x, y, data: { items: [], files, dragOperationsMask: 1 } });
  }

  /**
   * The file that an action makes the page save by a link's `click()`. It is not written to the disk.
   * @param {() => Promise<unknown>} action
   */
  async download(action) {
    await this.evaluate(() => {
      const { createObjectURL } = URL;
      const { click } = HTMLAnchorElement.prototype;
      const blobs = new Map();
      delete document.body.dataset.saved;
      URL.createObjectURL = (blob) => {
        const url = createObjectURL(blob);
        blobs.set(url, blob);
        return url;
      };
      HTMLAnchorElement.prototype.click = function () {
        if (!blobs.has(this.href)) return click.call(this);
        const reader = new FileReader();
        reader.onload = () =>
          (document.body.dataset.saved = JSON.stringify([
            this.download,
            String(reader.result).split("base64,")[1] ?? "",
          ]));
        reader.readAsDataURL(blobs.get(this.href));
      };
    });
    await action();
    const [name, base64] = JSON.parse(
      await until(
        () => this.evaluate(() => document.body.dataset.saved),
        () => "Nothing was saved",
      ),
    );
    return { name: String(name), bytes: Buffer.from(base64, "base64") };
  }
}

/**
 * @param {(typeof BROWSERS)[number]} name
 * @param {{args?: string[], userDataDir?: string}} [options] With a `userDataDir`, all tabs share that profile on disk.
 */
export async function launch(name = "chromium", { args = [], userDataDir } = {}) {
  const root = process.getuid?.() === 0;
  const native =
    name === "webkit"
      ? undefined
      : await puppeteer.launch({
          ...(name === "firefox"
            ? { browser: "firefox", executablePath: onPath("firefox-esr", "firefox"), args }
            : {
                executablePath: onPath("chromium", "chromium-browser"),
                args: [...args, ...(root ? ["--no-sandbox"] : [])],
              }),
          userDataDir,
          timeout: 2 * PATIENCE_MS,
        });
  /** @type {Page[]} */
  const windows = [];

  /** @param {Device & {beside?: Tab}} device */
  async function newTab({ locale = "en", before, beside }) {
    if (!native) return new Tab(windows[windows.push(await openWebKit(until)) - 1]);
    const context = beside?.page.browserContext() ?? (userDataDir ? native : await native.createBrowserContext());
    const page = await context.newPage();
    const tab = new Tab(page);
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => tab.faults.push(String(error)));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && tab.faults.push(message.text()));
    page.on("dialog", (dialog) => dialog.type() === "beforeunload" && void dialog.accept());
    page.on("request", (request) => tab.requests.push(request.url()));
    await page.evaluateOnNewDocument(
      (locale) =>
        void Object.defineProperties(navigator, { language: { value: locale }, languages: { value: [locale] } }),
      locale,
    );
    if (before) await page.evaluateOnNewDocument(before);
    return tab;
  }

  return {
    native,
    /**
     * Opens a page on a device of its own, with empty storage, or `beside` another tab (not in WebKit).
     * @param {string} address
     * @param {Device & {beside?: Tab}} [device]
     */
    async open(address, device = {}) {
      const tab = await newTab(device);
      await tab.resize({ width: device.width ?? LAPTOP.width, height: device.height ?? LAPTOP.height });
      await tab.goto(address);
      return tab;
    },
    async close() {
      await Promise.all([native?.close(), ...windows.map((window) => window.close())]);
    },
  };
}
