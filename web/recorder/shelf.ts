// The stored games. IndexedDB, unlike localStorage, says when a write is on disk and lets one tab write at a time.
import { openDB, type IDBPDatabase } from "idb";
import { redraw } from "../shared/mount.tsx";
import { beginsWith, FORMAT, randomId, type StoredGame } from "./stored.ts";

/** Gives the game's next value; null deletes it, and undefined leaves it. */
type Edit = (current: StoredGame | undefined) => StoredGame | null | undefined;

const PATIENCE_MS = 4000;

function connect(): Promise<IDBPDatabase> {
  const opened = openDB("qalaa", 1, { upgrade: (database) => void database.createObjectStore("games", { keyPath: "key" }) });
  return Promise.race([opened, new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS))]);
}

/** Safari and Firefox refuse this folder in a private window. Chromium gives no sign. */
async function isPrivate(): Promise<boolean> {
  try {
    await navigator.storage?.getDirectory?.();
    return false;
  } catch {
    return location.protocol !== "file:";
  }
}

class Shelf {
  /** How many games are in a later version's format. They are left as they are. */
  newer = 0;
  /** Whether the browser has promised not to clear the storage by itself. */
  lasting = false;

  private games = new Map<string, StoredGame>();
  /** The games whose last change is only in memory. Each later change tries to store the whole game again. */
  private unsaved = new Set<string>();
  private failure?: "full" | "barred";
  private fleeting = false;
  private connection?: Promise<IDBPDatabase>;
  private queue: Promise<unknown> = Promise.resolve();
  private tabs = new BroadcastChannel("qalaa");

  get trouble(): "full" | "barred" | "private" | undefined {
    return this.failure ?? (this.fleeting ? "private" : undefined);
  }

  get(key: string): StoredGame | undefined {
    return this.games.get(key);
  }

  /** The latest first. */
  all(): StoredGame[] {
    return [...this.games.values()].sort((one, other) => other.changed - one.changed);
  }

  async open(): Promise<void> {
    this.tabs.onmessage = () => void this.refresh();
    document.addEventListener("visibilitychange", () => document.hidden || void this.refresh());
    addEventListener("beforeunload", (event) => [...this.unsaved].some((key) => this.isOnlyHere(key)) && event.preventDefault());
    [this.fleeting, this.lasting] = await Promise.all([isPrivate(), navigator.storage?.persisted?.().catch(() => false) ?? false, this.refresh()]);
  }

  askToLast(): void {
    navigator.storage?.persist?.().then(
      (granted) => (this.lasting = granted),
      () => {},
    );
  }

  /** Resolves once the change is on disk, or `trouble` says why not; and to whether `edit` made one. */
  change(key: string, edit: Edit): Promise<boolean> {
    return this.inTurn(async () => {
      let next: ReturnType<Edit>;
      try {
        next = await this.withDatabase((database) => this.write(database, key, edit));
        if (next !== undefined) this.unsaved.delete(key);
        if (next !== undefined && this.unsaved.size === 0) this.failure = undefined;
      } catch (error) {
        this.fail(error);
        next = edit(this.games.get(key));
        if (next) this.unsaved.add(key);
      }
      if (next === undefined) return false;
      if (next) this.games.set(key, next);
      else this.games.delete(key);
      this.tabs.postMessage(key);
      return true;
    });
  }

  private isOnlyHere(key: string): boolean {
    const game = this.games.get(key);
    return game !== undefined && game.events.length > Math.max(1, game.exported, game.hall?.acknowledged ?? 0);
  }

  private async write(database: IDBPDatabase, key: string, edit: Edit): Promise<ReturnType<Edit>> {
    const { store, done } = database.transaction("games", "readwrite", { durability: "strict" });
    const update = async (): Promise<ReturnType<Edit>> => {
      const stored: StoredGame | undefined = await store.get(key);
      if (stored && stored.format !== FORMAT) return undefined;
      // What is on disk counts, since another tab may have written it.
      if (stored && !this.unsaved.has(key)) this.games.set(key, stored);
      const current = this.games.get(key);
      const next = edit(current);
      if (next === null) await store.delete(key);
      if (!next) return next;
      // That tab could store what this one could not: keep both records.
      if (stored && current && !beginsWith(current.events, stored.events)) await store.put({ ...stored, key: randomId(), hall: undefined });
      // Left to itself, the transaction would wait for one more exchange with the browser.
      await Promise.all([store.put(next), store.transaction.commit()]);
      return next;
    };
    const [next] = await Promise.all([update(), done]);
    return next;
  }

  private refresh(): Promise<void> {
    return this.inTurn(async () => {
      try {
        const stored: StoredGame[] = await this.withDatabase((database) => database.getAll("games"));
        const readable = stored.filter((game) => game.format === FORMAT);
        const inMemory = this.all().filter((game) => this.unsaved.has(game.key));
        this.newer = stored.length - readable.length;
        this.games = new Map([...readable, ...inMemory].map((game) => [game.key, game]));
      } catch (error) {
        this.fail(error);
      }
    });
  }

  /** Safari drops the connection while the screen is locked, so a failure is tried once more on a new one. */
  private async withDatabase<Value>(use: (database: IDBPDatabase) => Promise<Value>): Promise<Value> {
    try {
      return await use(await (this.connection ??= connect()));
    } catch (error) {
      if (this.failure) throw error;
      return use(await (this.connection = connect()));
    }
  }

  private fail(error: unknown): void {
    this.failure = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "barred";
  }

  private inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const result = this.queue.then(job).finally(() => redraw());
    this.queue = result.catch(() => {});
    return result;
  }
}

export const shelf = new Shelf();
