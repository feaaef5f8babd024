// Bundles the site: node build.js REFEREE.wasm DESK.wasm FOLDER
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { zipSync } from "fflate";

const [referee, desk, site] = process.argv.slice(2).map((path) => resolve(path));
const web = fileURLToPath(new URL(".", import.meta.url));
process.chdir(web);

/** @satisfies {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: web,
  outdir: site,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2022", "safari16"],
  loader: { ".wasm": "binary", ".gz": "binary", ".zip": "binary", ".txt": "text" },
  metafile: true,
  logLevel: "warning",
};

/**
 * The licences of what went into some bundles. referee-notices.txt has those of the C++ libraries, and of the npm
 * packages that ship no licence file.
 * @param {{metafile: import("esbuild").Metafile}[]} bundles
 */
function noticesFor(...bundles) {
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const others = readFileSync("recorder/referee-notices.txt", "utf8");
  const notices = [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    if (!existsSync(join(folder, "LICENSE")) && others.includes(`\n${name}: `)) return "";
    return `== ${name} ${version}\n\n${readFileSync(join(folder, "LICENSE"), "utf8")}\n`;
  });
  return [...notices, others].join("");
}

/** @param {string} folder @returns {[string, Buffer][]} */
const filesIn = (folder, recursive = false) =>
  readdirSync(folder, { recursive, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => [name, readFileSync(join(folder, name))]);

/** Gives the folder a service worker, which keeps its files for use with no network. @param {string} folder */
async function makeInstallable(folder) {
  const files = filesIn(folder);
  const digest = files.reduce((hash, [, bytes]) => hash.update(bytes), createHash("sha256")).digest("hex");
  await build({
    ...common,
    outdir: folder,
    entryPoints: [{ in: "recorder/worker/sw.ts", out: "sw" }],
    define: { FILES: JSON.stringify(files.map(([name]) => name)), VERSION: JSON.stringify(digest.slice(0, 16)) },
  });
}

/** The recorder, and the server's pages under hall/. */
async function buildPages() {
  const hallPages = [
    { from: "desk/arbiter", to: "hall/arbiter" },
    { from: "public/public", to: "hall/public" },
  ];
  cpSync("recorder/public", site, { recursive: true });
  // The referee is inside the script, so the recorder also opens from a folder, and a host need not know its media type.
  const pages = await build({
    ...common,
    entryPoints: [
      { in: "recorder/main.tsx", out: "app" },
      ...hallPages.map(({ from, to }) => ({ in: `${from}.tsx`, out: to })),
    ],
    alias: { "referee.wasm": referee },
  });
  for (const { from, to } of hallPages) cpSync(`${from}.html`, join(site, `${to}.html`));
  writeFileSync(join(site, "notices.txt"), noticesFor(pages));
  await makeInstallable(site);
}

/** A made-up tournament with its disputes still to settle, and some games that were dropped beside it. */
function sampleZip() {
  const tournament = filesIn("../fixtures/spring-cup", true).filter(([name]) => name !== "arbiter.decisions");
  const dropped = filesIn("../fixtures/disputes").map(([name, bytes]) => [`dropped/${name}`, bytes]);
  return zipSync(Object.fromEntries([...tournament, ...dropped]), { mtime: "2026-01-01" });
}

/** The desk as one file. */
async function deskPage() {
  const worker = await build({ ...common, entryPoints: ["desk/local/worker.ts"], write: false });
  const parts = {
    "desk-worker.txt": worker.outputFiles[0].contents,
    "desk.wasm.gz": gzipSync(readFileSync(desk)),
    "sample.zip": sampleZip(),
  };
  const scratch = mkdtempSync(join(tmpdir(), "qalaa-desk-"));
  for (const [name, bytes] of Object.entries(parts)) writeFileSync(join(scratch, name), bytes);
  const alias = Object.fromEntries(Object.keys(parts).map((name) => [name, join(scratch, name)]));
  const page = await build({ ...common, entryPoints: ["desk/local/main.ts"], alias, write: false }).finally(() =>
    rmSync(scratch, { recursive: true }),
  );
  const [script, style] = [".js", ".css"].map(
    (end) => page.outputFiles.find(({ path }) => path.endsWith(end))?.text ?? "",
  );
  const icon = `data:image/svg+xml;base64,${readFileSync("recorder/public/icon.svg", "base64")}`;
  const notices = noticesFor(worker, page).replaceAll("--", "- ");
  // esbuild escapes "</script", and "<!--" would change how the rest of the element is read.
  return readFileSync("desk/local/desk.html", "utf8")
    .replace("<!-- head -->", () => `<link rel="icon" href="${icon}">\n<style>${style}</style>`)
    .replace("<!-- script -->", () => `<script>${script.replaceAll("<!--", "\\x3c!--")}</script>\n<!--\n${notices}-->`);
}

async function buildDesk() {
  const folder = join(site, "desk");
  const manifest = JSON.parse(readFileSync("recorder/public/manifest.json", "utf8"));
  const named = { name: "qalaa desk · مكتب القلعة", short_name: "qalaa desk", description: undefined };
  mkdirSync(folder, { recursive: true });
  for (const name of ["icon.svg", "icon.png", "edition.js"]) cpSync(join("recorder/public", name), join(folder, name));
  writeFileSync(join(folder, "manifest.json"), JSON.stringify({ ...manifest, ...named }));
  writeFileSync(join(folder, "index.html"), await deskPage());
  await makeInstallable(folder);
}

rmSync(site, { recursive: true, force: true });
await buildPages();
await buildDesk();
