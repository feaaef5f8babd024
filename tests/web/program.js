// The program, and a static host on loopback.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const QALAA = resolve(ROOT, process.env.QALAA ?? "build/qalaa");

/** @param {...string} names The first of them that is on the PATH. */
export function onPath(...names) {
  const paths = names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not installed`);
  return found;
}

const scratch = mkdtempSync(join(tmpdir(), "qalaa-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** It goes when the process ends. */
export const temporaryFolder = () => mkdtempSync(join(scratch, "folder-"));

/**
 * Gives the standard output. Status 1 only means that a game has a finding.
 * @param {string[]} args
 */
export function qalaa(...args) {
  const { status, stdout, stderr, error } = spawnSync(QALAA, [...args, "--lang", "en"], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (status !== 0 && status !== 1) throw error ?? new Error(`qalaa ${args.join(" ")}: ${stderr}`);
  return stdout;
}

/** @param {string[]} flags */
export function writeSite(...flags) {
  const folder = temporaryFolder();
  qalaa("app", "-o", folder, ...flags);
  return folder;
}

/**
 * Runs `qalaa serve` on loopback.
 * @param {string} cup
 */
export async function serve(cup) {
  const server = spawn(QALAA, ["serve", cup, "--port", "0", "--format", "json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(createInterface(server.stdout), "line");
  /** @type {{url: string, arbiter: {url: string, token: string}, tables: {url: string, token: string}[]}} */
  const links = JSON.parse(line);
  return { ...links, kill: () => server.kill("SIGKILL") && once(server, "exit") };
}

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Serves a folder under /table/, and notes what was asked for in vain.
 * @param {string} folder
 * @param {Record<string, string>} [headers]
 */
export async function host(folder, headers) {
  /** @type {string[]} */
  const missing = [];
  const server = createServer((request, response) => {
    const name = /^\/table\/([\w.]*)$/.exec(request.url ?? "")?.[1];
    const path = join(folder, name || "index.html");
    if (name !== undefined && existsSync(path))
      return void response
        .writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain", ...headers })
        .end(readFileSync(path));
    missing.push(request.url ?? "");
    response.writeHead(404).end();
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", () => ready(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}/table/`, missing, stop };
}

/**
 * Games of bots, as the schema's JSON, with hands and layouts.
 * @param {string[]} flags
 * @returns {{seats: {colour: string, hand: string[], castle: string[]}[], moves: import("./scorer.js").Move[]}[]}
 */
export function simulated(...flags) {
  const path = join(temporaryFolder(), "games.jsonl");
  qalaa("simulate", "-o", path, ...flags);
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/**
 * What the program makes of a file of one game.
 * @param {string} name
 * @param {string | Buffer} content
 */
export function judged(name, content) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  /** @type {{verdict: string, findings: {code: string, move: number}[], scores: Record<string, number>, winners: string[]}[]} */
  const [{ verdict, findings, scores, winners }] = JSON.parse(qalaa("verify", path, "--format", "json")).games;
  return {
    verdict,
    findings: findings.map(({ code, move }) => `${code} at ${move}`),
    scores,
    winners,
    fingerprint: qalaa("fingerprint", path).split(" ")[0],
  };
}
