// The stored games. A change is made in memory at once and written behind it, so play never waits for the disk.
import { redraw } from "../shared/mount.tsx";
import { recall, remember } from "../shared/preferences.ts";
import { transact, type Games } from "./database.ts";
import { inThisFormat, isSame, isSent, randomId, settle, type StoredGame } from "./stored.ts";

const RETRY_MS = 2000;
/** The screen follows a change once it is on disk, since painting would hold that up; or after this long. */
const DRAW_MS = 30;
/** A write that takes longer is shown as not yet saved. */
const SLOW_MS = 300;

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
  /** A write is taking long enough to be told of. */
  slow = false;
  /** Another tab had moved a game on, so this tab's last entry was dropped. */
  overtaken = false;

  private games = new Map<string, StoredGame>();
  private onDisk = new Map<string, StoredGame>();
  /** The keys whose last change or deletion is only in memory. */
  private unsaved = new Set<string>();
  private stale = true;
  private failure?: "full" | "barred";
  private fleeting = false;
  private hasSpare = false;
  private working?: Promise<void>;
  private timers = { draw: 0, retry: 0 };
  private tabs?: BroadcastChannel;

  get trouble(): "full" | "barred" | "private" | undefined {
    return this.failure ?? (this.fleeting ? "private" : undefined);
  }

  get saving(): boolean {
    return this.unsaved.size > 0;
  }

  get(key: string): StoredGame | undefined {
    return this.games.get(key);
  }

  /** The latest first. */
  all(): StoredGame[] {
    return [...this.games.values()].sort((one, other) => other.changed - one.changed);
  }

  async open(): Promise<void> {
    const refresh = (): void => {
      this.stale = true;
      void this.work();
    };
    this.tabs = new BroadcastChannel("qalaa");
    this.tabs.onmessage = refresh;
    document.addEventListener("visibilitychange", () => (document.hidden ? this.keepSpare() : refresh()));
    addEventListener("pagehide", () => this.keepSpare());
    addEventListener(
      "beforeunload",
      (event) =>
        this.failure &&
        this.inMemory().some((game) => game.events.length > 1 && !isSent(game)) &&
        event.preventDefault(),
    );
    for (const spare of JSON.parse(recall("unsaved") || "[]")) {
      const game = inThisFormat(spare);
      this.hasSpare = true;
      if (game) this.games.set(game.key, game);
      if (game) this.unsaved.add(game.key);
    }
    void isPrivate().then((fleeting) => (this.fleeting = fleeting) && redraw());
    void navigator.storage?.persisted?.().then(
      (lasting) => (this.lasting = lasting) && redraw(),
      () => {},
    );
    await this.work();
  }

  dismissOvertaken(): void {
    this.overtaken = false;
    redraw();
  }

  askToLast(): void {
    navigator.storage?.persist?.().then(
      (granted) => (this.lasting = granted),
      () => {},
    );
  }

  /** Resolves once the game is on disk, or `trouble` says why not. */
  put(game: StoredGame): Promise<void> {
    this.games.set(game.key, game);
    return this.save(game.key);
  }

  /** Changes some fields of a game as it is now, if it is still there. */
  update(key: string, part: Partial<StoredGame>): void {
    const game = this.games.get(key);
    if (game && !isSame(game, { ...game, ...part })) void this.put({ ...game, ...part });
  }

  remove(key: string): Promise<void> {
    this.games.delete(key);
    return this.save(key);
  }

  private inMemory(): StoredGame[] {
    return [...this.unsaved].flatMap((key) => this.games.get(key) ?? []);
  }

  /** What IndexedDB has not taken goes to localStorage, so that a reload need not lose it. */
  private keepSpare(): void {
    if (this.hasSpare || this.saving) remember("unsaved", this.saving ? JSON.stringify(this.inMemory()) : "");
    this.hasSpare = this.saving;
  }

  private save(key: string): Promise<void> {
    this.unsaved.add(key);
    if (this.failure || this.slow) this.keepSpare();
    this.timers.draw ||= window.setTimeout(() => this.draw(), DRAW_MS);
    return this.work();
  }

  private draw(): void {
    clearTimeout(this.timers.draw);
    this.timers.draw = 0;
    redraw();
  }

  private work(): Promise<void> {
    if (this.saving || this.stale) this.working ??= this.catchUp();
    return this.working ?? Promise.resolve();
  }

  private async catchUp(): Promise<void> {
    clearTimeout(this.timers.retry);
    const slowness = window.setTimeout(() => {
      this.slow = true;
      this.draw();
    }, SLOW_MS);
    let redraws = this.failure !== undefined;
    // Safari drops the connection while the screen is locked, so only a second failure is told.
    for (let failures = 0; this.saving || this.stale;) {
      try {
        redraws ||= !this.saving;
        await (this.saving ? this.write([...this.unsaved][0]) : this.read());
        if (!this.saving) this.failure = undefined;
      } catch (error) {
        this.keepSpare();
        if (++failures < 2) continue;
        this.failure = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "barred";
        this.timers.retry = window.setTimeout(() => void this.work(), RETRY_MS);
        redraws = true;
        break;
      }
    }
    clearTimeout(slowness);
    this.working = undefined;
    this.keepSpare();
    redraws ||= this.slow;
    this.slow = false;
    if (redraws || this.timers.draw) this.draw();
  }

  private async write(key: string): Promise<void> {
    const { mine, written } = await transact(async (games) => {
      const found = await games.get(key);
      const stored = found && inThisFormat(found);
      const mine = this.games.get(key);
      if (found && !stored) throw new Error("a later version has this game");
      return { mine, written: await this.writeOver(games, key, stored, mine) };
    });
    if (written && mine) this.onDisk.set(key, mine);
    if (written) this.tabs?.postMessage(key);
    else this.stale = true;
    if (this.games.get(key) === mine) this.unsaved.delete(key);
  }

  /** Gives whether this tab's game is the one that stays. */
  private async writeOver(games: Games, key: string, stored?: StoredGame, mine?: StoredGame): Promise<boolean> {
    const outcome = mine ? settle(mine, this.onDisk.get(key), stored) : "write";
    if (outcome === "lose-tap") this.overtaken = true;
    if (outcome === "follow" || outcome === "lose-tap") return false;
    if (outcome === "keep-both") {
      this.stale = true;
      await games.put({ ...stored, key: randomId(), hall: undefined, secondCopy: true });
    }
    const request = mine ? games.put(mine) : games.delete(key);
    // Left to itself, the transaction would wait for one more exchange with the browser.
    games.transaction.commit();
    await request;
    return true;
  }

  private async read(): Promise<void> {
    this.stale = false;
    const found = await transact((games) => games.getAll()).catch((error) => {
      this.stale = true;
      throw error;
    });
    const readable: StoredGame[] = found.flatMap((game) => inThisFormat(game) ?? []);
    this.newer = found.length - readable.length;
    // A game that changed meanwhile is settled by its own write.
    for (const key of [...this.games.keys()]) if (!this.unsaved.has(key)) this.games.delete(key);
    for (const game of readable.filter(({ key }) => !this.unsaved.has(key))) {
      this.games.set(game.key, game);
      this.onDisk.set(game.key, game);
    }
  }
}

export const shelf = new Shelf();
