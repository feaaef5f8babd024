// Keeps a table's games in step with `qalaa serve`. Play never waits for it.
import { redraw } from "../shared/mount.tsx";
import { recall, remember } from "../shared/preferences.ts";
import { language } from "../shared/texts.ts";
import type { Game, TableEvent } from "../wasm/referee.ts";
import { newGame, tableAt, withEvents } from "./judging.ts";
import { shelf } from "./shelf.ts";
import { isSame, randomId, startOf, waitingIn, type StoredGame } from "./stored.ts";

interface Seating {
  table: number;
  round: number;
  id: string | null;
  start: Game;
  events: TableEvent[];
  phone?: string | null;
}

const POLL_MS = 5000;
const FOLLOW_MS = 2000;
const PATIENCE_MS = 10000;
const CONFLICT = 409;

class Rejection extends Error {
  constructor(
    readonly status: number,
    readonly code = "",
    message = "",
  ) {
    super(message);
  }
}

/** Two phones that saw the same move did not write it down in the same millisecond. */
const timeless = (event: TableEvent): TableEvent => ("move" in event ? { ...event, move: { ...event.move, unixMillis: undefined } } : event);

export class Hall {
  link: "connecting" | "online" | "offline" | "bad-token" | "disk-full" | "refused" = "connecting";
  /** The server's own words, when it has refused. */
  refusal = "";
  /** `key` is that of the game in play; there is none while the table is not seated. */
  seated?: { table: number; round: number; key?: string };
  /** Another phone records this table. */
  following = false;
  /** This phone's record has just become a second copy. */
  copied = false;

  private phone = recall("phone") ?? randomId();
  private wantsToRecord = false;
  private running = false;
  private again = false;
  private timer = 0;

  constructor(
    readonly token: string,
    private onSeated: (key: string) => void,
  ) {
    remember("phone", this.phone);
    addEventListener("online", () => void this.sync());
    document.addEventListener("visibilitychange", () => document.hidden || void this.sync());
  }

  /** The events of every round that have not reached the server. */
  get waiting(): number {
    return this.games().reduce((sum, game) => sum + waitingIn(game), 0);
  }

  takeOver(): void {
    this.wantsToRecord = true;
    this.following = false;
    redraw();
    void this.sync();
  }

  dismissCopy(): void {
    this.copied = false;
    redraw();
  }

  async sync(): Promise<void> {
    this.again = true;
    if (this.running) return;
    this.running = true;
    clearTimeout(this.timer);
    while (this.again) {
      this.again = false;
      try {
        await this.exchange();
        this.link = "online";
      } catch (error) {
        this.fail(error);
      }
      redraw();
    }
    this.running = false;
    // The spread keeps a hall's phones from all calling at once after an outage.
    this.timer = window.setTimeout(() => void this.sync(), (this.following ? FOLLOW_MS : POLL_MS) * (0.8 + Math.random() * 0.4));
  }

  private fail(error: unknown): void {
    const status = error instanceof Rejection ? error.status : 0;
    if (status === 401) this.link = "bad-token";
    else if (status === 507) this.link = "disk-full";
    // A proxy answers 502 to 504 for a server that is down.
    else if (error instanceof TypeError || error instanceof DOMException || status > 500) this.link = "offline";
    else [this.link, this.refusal] = ["refused", (error as Error).message || String(status)];
  }

  /** After the arbiter has renewed a table's token, what waits under the old one goes with the new. */
  private games(): StoredGame[] {
    return shelf.all().filter((game) => game.hall?.token === this.token || (waitingIn(game) > 0 && game.hall?.table === this.seated?.table));
  }

  private async exchange(): Promise<void> {
    const seating = await this.call<Seating>("table");
    const before = this.seated?.key;
    this.seated = { table: seating.table, round: seating.round, key: before };
    const key = seating.id === null ? undefined : await this.reconcile(seating);
    this.seated.key = key;
    this.following = key !== undefined && !this.wantsToRecord && Boolean(seating.phone) && seating.phone !== this.phone;
    if (key && key !== before) this.onSeated(key);

    // A game that the server will not take must not hold up the others.
    const due = this.games().filter((game) => (game.key === key ? !this.following && (this.wantsToRecord || waitingIn(game) > 0) : waitingIn(game) > 0));
    const outcomes = await Promise.allSettled(due.map((game) => this.post(game, game.key === key)));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  /** Brings the phone's record of the seated game and the server's together, and gives its key. */
  private async reconcile({ id, table, start, events }: Seating): Promise<string> {
    const key = this.games().find((game) => startOf(game).id === id)?.key ?? `${this.token} ${id}`;
    const hall = { token: this.token, table, acknowledged: events.length };
    const mine = shelf.get(key);
    const theirs = events.length > 0 ? events : [{ seq: 1, start }];
    // A tap meanwhile calls for another exchange, which settles the matter.
    const unlessChanged = (next: StoredGame): Promise<boolean> => shelf.change(key, (current) => (isSame(current?.events, mine?.events) ? { ...next, hall } : undefined));

    if (!mine || mine.events.length === 1) {
      if (!isSame(mine?.events, theirs) || !isSame(mine?.hall, hall)) await unlessChanged(withEvents(newGame(key, start), theirs));
      return key;
    }
    const agreed = mine.hall?.token === this.token && mine.hall.acknowledged <= events.length ? mine.hall.acknowledged : 0;
    if (theirs.slice(agreed, mine.events.length).some((event) => !tableAt(mine.events).send(timeless(event)).ok)) {
      await this.keepAsCopy(mine);
      await unlessChanged(withEvents(mine, theirs));
    } else if (events.length > mine.events.length) {
      await unlessChanged(withEvents(mine, [...mine.events, ...events.slice(mine.events.length)]));
    } else if (!isSame(mine.hall, hall)) {
      await shelf.change(key, (current) => current && { ...current, hall });
    }
    return key;
  }

  private async post(game: StoredGame, isSeated: boolean): Promise<void> {
    const { table = 0, token, acknowledged = 0 } = game.hall ?? {};
    const acknowledge = (count: number): Promise<boolean> =>
      shelf.change(game.key, (current) => current && { ...current, hall: { token: this.token, table, acknowledged: count } });
    const from = token === this.token ? acknowledged : 0;
    try {
      await this.call(this.pathOf(game, "events"), { events: game.events.slice(from), phone: this.phone });
      await acknowledge(game.events.length);
      if (isSeated) this.wantsToRecord = false;
    } catch (error) {
      // The next look at the table settles a conflict over the seated game.
      if (!(error instanceof Rejection) || error.status !== CONFLICT) throw error;
      if (isSeated) return;
      if (error.code === "gap") return void (await acknowledge(0));
      await this.keepAsCopy(game);
      await shelf.change(game.key, (current) => (isSame(current?.events, game.events) ? null : undefined));
    }
  }

  private async keepAsCopy(game: StoredGame): Promise<void> {
    await this.call(this.pathOf(game, "copies"), { events: game.events });
    const key = randomId();
    await shelf.change(key, () => ({ ...game, key, hall: undefined, exported: game.events.length, secondCopy: true }));
    this.copied = true;
  }

  private pathOf(game: StoredGame, part: string): string {
    return `games/${encodeURIComponent(startOf(game).id ?? "")}/${part}`;
  }

  private async call<Answer>(path: string, body?: object): Promise<Answer> {
    const response = await fetch(`../api/v1/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${this.token}`, "Accept-Language": language(), ...(body && { "Content-Type": "application/json" }) },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return response.json();
    const { error } = await response.json().catch(() => ({}));
    throw new Rejection(response.status, error?.code, error?.message);
  }
}

/** The token of a table's link. An installed page starts without it, so it is remembered. */
export function tableToken(): string | undefined {
  if (!/\/table\/(index\.html)?$/.test(location.pathname)) return undefined;
  const given = /^#([\w-]{16,})$/.exec(location.hash)?.[1];
  if (given) remember("token", given);
  return given ?? recall("token");
}
