import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { Folder, type Engine, type Mark, type Shelf } from "../../../web/desk/local/folder.ts";
import { BadZip, filesIn, zipOf } from "../../../web/desk/local/zip.ts";
import type { Changes, Files } from "../../../web/wasm/service.ts";

const textOf = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes);

class FaultyShelf implements Shelf {
  files: Files = new Map();
  stored: Mark = { version: "", unsaved: false };
  /** "late" stores a write, and yet reports that it failed. */
  fault?: "full" | "barred" | "late";

  async mark(): Promise<Mark> {
    return (await this.read()).mark;
  }
  read(): Promise<{ mark: Mark; files: Files }> {
    if (this.fault === "barred") return Promise.reject(new DOMException("", "SecurityError"));
    return Promise.resolve({ mark: this.stored, files: new Map(this.files) });
  }
  async write(after: string[], mark: Mark, changes: Changes): Promise<boolean> {
    await this.read();
    if (!after.includes(this.stored.version)) return false;
    if (this.fault === "full") throw new DOMException("", "QuotaExceededError");
    for (const [name, bytes] of changes) void (bytes ? this.files.set(name, bytes) : this.files.delete(name));
    this.stored = mark;
    if (this.fault === "late") throw new Error("no answer");
    return true;
  }
}

/** POST adds its path to the one file, and any request answers with that file. "hang" never answers. */
function listEngine(files: Files): Engine {
  let list = textOf(files.get("list"));
  return {
    ask({ method, path }) {
      if (method === "POST") list += `${path} `;
      const changes: Changes = new Map(method === "POST" ? [["list", strToU8(list)]] : []);
      return path === "hang" ? new Promise(() => undefined) : Promise.resolve({ status: 200, text: list, changes });
    },
    end: () => undefined,
  };
}

const ask = async (tab: Folder, method: string, path = "", signal?: AbortSignal): Promise<string[]> =>
  (await tab.ask({ method, path, query: {}, language: "en", body: new Uint8Array() }, signal)).text
    .split(" ")
    .filter(Boolean);

describe("the desk's folder", () => {
  test("loses nothing that it acknowledged without a warning, whatever tabs, reloads and storage do", async () => {
    for (let seed = 1; seed <= 100; ++seed) {
      let state = seed;
      const below = (limit: number): number => (state = (state * 48271) % 0x7fffffff) % limit;
      const shelf = new FaultyShelf();
      const open = (): { folder: Folder; own: string[] } => ({ folder: new Folder(shelf, listEngine), own: [] });
      const tabs = [open(), open()];
      const safe = new Set<string>();
      const add = async (tab: (typeof tabs)[0], item: string): Promise<void> => {
        await ask(tab.folder, "POST", item);
        tab.own.push(item);
        if (!tab.folder.state.trouble) for (const each of tab.own) safe.add(each);
      };
      for (let step = 0; step < 30; ++step) {
        const which = below(2);
        const act = below(10);
        if (act === 0) tabs[which] = open();
        else if (act === 1) shelf.fault = (["full", "barred", "late"] as const)[below(3)];
        else if (act === 2) shelf.fault = undefined;
        else if (act === 3) await Promise.all(tabs.map((tab, index) => add(tab, `${step}.${index}`)));
        else await add(tabs[which], `${step}`);

        const stored = textOf(shelf.files.get("list")).split(" ");
        expect(stored, `seed ${seed}`).toEqual(expect.arrayContaining([...safe]));
        expect(new Set(stored).size, `seed ${seed}`).toBe(stored.length);
        for (const { folder, own } of tabs) {
          expect(await ask(folder, "GET"), `seed ${seed}`).toEqual(expect.arrayContaining(own));
          expect(own.length === 0 || folder.state.unsaved, `seed ${seed}`).toBe(true);
        }
      }
    }
  }, 60_000);

  test("says why it cannot keep work, and keeps it once it can", async () => {
    const shelf = new FaultyShelf();
    const tab = new Folder(shelf, listEngine);
    shelf.fault = "full";
    await ask(tab, "POST", "a");
    expect(tab.state).toEqual({ unsaved: true, trouble: "full" });
    expect(await tab.save((files) => textOf(files.get("list")))).toBe("a ");
    expect(tab.state).toEqual({ unsaved: false, trouble: "full" });
    shelf.fault = undefined;
    await ask(tab, "POST", "b");
    expect(tab.state).toEqual({ unsaved: true });
    expect(await ask(new Folder(shelf, listEngine), "GET")).toEqual(["a", "b"]);
  });

  test("outlasts the clearing of the browser's storage while it is open", async () => {
    const shelf = new FaultyShelf();
    const tab = new Folder(shelf, listEngine);
    await ask(tab, "POST", "a");
    Object.assign(shelf, new FaultyShelf());
    await tab.refresh();
    expect(await ask(new Folder(shelf, listEngine), "GET")).toEqual(["a"]);
  });

  test("is as it was after work is stopped", async () => {
    const stop = new AbortController();
    const tab = new Folder(new FaultyShelf(), (files) => {
      const engine = listEngine(files);
      return {
        ...engine,
        ask: (question) => (question.path === "hang" && queueMicrotask(() => stop.abort()), engine.ask(question)),
      };
    });
    await ask(tab, "POST", "a");
    await expect(ask(tab, "POST", "hang", stop.signal)).rejects.toThrow();
    expect(await ask(tab, "POST", "b")).toEqual(["a", "b"]);
  });
});

describe("a tournament's zip", () => {
  const zipWith = (...names: string[]): Uint8Array =>
    zipSync(Object.fromEntries(names.map((name) => [name, strToU8("some text")])), { level: 0 });
  const outcome = (zip: Uint8Array): string => {
    try {
      return [...filesIn(zip).keys()].join(" ");
    } catch (error) {
      return (error as BadZip).trouble;
    }
  };

  test("opens as the desk, Windows or a Mac has made it", () => {
    const files: Files = new Map([
      ["tournament.toml", strToU8("rounds = 3")],
      ["logs/أمل.txt", strToU8("")],
    ]);
    expect(filesIn(zipOf(files))).toEqual(files);
    const unmarked = Buffer.from("logs/سارة.txt").toString("latin1");
    expect(outcome(zipWith("tournament.toml", unmarked, "logs/é.txt"))).toBe(
      "tournament.toml logs/سارة.txt logs/é.txt",
    );
    expect(outcome(zipWith("Cup\\tournament.toml", "Cup\\logs\\a.txt"))).toBe("tournament.toml logs/a.txt");
    expect(outcome(zipWith("Cup/tournament.toml", "Cup/.DS_Store", "__MACOSX/Cup/x", "Cup/أ".normalize("NFD")))).toBe(
      "tournament.toml أ",
    );
    expect(outcome(zipWith("tournament.toml", "Logs/A.txt"))).toBe("tournament.toml logs/A.txt");
    expect(outcome(zipWith("dropped/a.txt"))).toBe("dropped/a.txt");
  });

  test("is refused with its cause", () => {
    for (const path of ["../a", "logs/../../a", "/etc/a", "C:\\a", "..\\a"])
      expect(outcome(zipWith("tournament.toml", path))).toBe("leaves");
    for (const zip of [zipWith("_chat.txt"), zipWith(), zipWith("Cup/")]) expect(outcome(zip)).toBe("no-tournament");
    expect(outcome(zipWith("a/tournament.toml", "b/tournament.toml"))).toBe("several");
    expect(outcome(strToU8("no zip"))).toBe("damaged");

    const changed = Buffer.from(zipWith("tournament.toml"));
    changed.write("same", changed.indexOf("some"));
    expect(outcome(changed)).toBe("damaged");
    const huge = Buffer.from(zipWith("tournament.toml"));
    huge.writeUInt32LE(2 ** 31, huge.indexOf("PK\x01\x02") + 24);
    expect(outcome(huge)).toBe("too-large");
  });
});
