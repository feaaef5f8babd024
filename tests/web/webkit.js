// WebKitGTK speaks only classic WebDriver, which Puppeteer does not. This gives the part of a page that a Tab uses.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { onPath } from "./program.js";

/** @type {Record<string, string>} */
const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE007",
  Escape: "\uE00C",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {typeof import("./browsers.js").until} until */
export async function openWebKit(until) {
  const port = await freePort();
  const driver = spawn(
    onPath("xvfb-run"),
    ["--auto-servernum", "--server-args=-screen 0 2048x1400x24", onPath("WebKitWebDriver"), `--port=${port}`],
    { detached: true, stdio: "ignore" },
  );
  const stop = () => void process.kill(-Number(driver.pid));
  process.once("exit", stop);
  driver.unref();

  let base = `http://127.0.0.1:${port}`;
  /**
   * @param {string} path
   * @param {object} [body]
   */
  async function call(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(
    () => call("/status").catch(() => false),
    () => "WebKitWebDriver did not start",
  );
  base += `/session/${(await call("/session", { capabilities: { alwaysMatch: { timeouts: { script: 90_000 } } } })).sessionId}`;

  /** @param {(...args: never[]) => unknown} script @param {unknown[]} args */
  const evaluate = (script, ...args) => call("/execute/sync", { script: `return (${script})(...arguments)`, args });
  /** @param {string} type @param {object[]} actions */
  const act = (type, actions) => call("/actions", { actions: [{ type, id: type, actions }] });
  /** @param {string} text */
  const type = (text) =>
    act(
      "key",
      [...text].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]),
    );

  const page = {
    evaluate,
    goto: (/** @type {string} */ url) => call("/url", { url }),
    reload: () => call("/refresh", {}),
    screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
    keyboard: { type, press: (/** @type {string} */ name) => type(KEYS[name]) },
    mouse: {
      /** @param {number} x @param {number} y */
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
    },
    /** The window is no narrower than its tool bar. @param {{width: number, height: number}} size */
    async setViewport({ width, height }) {
      const toolBar = await evaluate(() => outerHeight - innerHeight);
      await call("/window/rect", { width, height: height + toolBar });
    },
    async close() {
      process.off("exit", stop);
      await call("", undefined, "DELETE").finally(stop);
    },
  };
  return /** @type {import("puppeteer-core").Page} */ (/** @type {unknown} */ (page));
}
