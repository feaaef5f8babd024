// Keeps a table's games in step with `qalaa serve`. Play never waits for it.
import { redraw } from "../shared/mount.tsx";
import { recall, remember } from "../shared/preferences.ts";
import { language } from "../shared/texts.ts";
import type { Game } from "../wasm/referee.ts";
import { newGame, withEvents } from "./judging.ts";
import { asSeated, isOfSameEvent, reconcile, wasRedrawn, type ServerRecord } from "./reconcile.ts";
import { shelf } from "./shelf.ts";
import { isSame, randomId, startOf, waitingIn, type Served, type StoredGame } from "./stored.ts";

interface Seating extends ServerRecord {
  table: number;
  round: number;
  id: string | null;
  start: Game;
  before_swaps?: string[][];
  effects?: string[];
}

/** What the scorer must be told of a game. */
export interface News {
  what: "swapped" | "redrawn" | "copied" | "chosen" | "chosen-other" | "closed";
  game: StoredGame;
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

export class Hall {
  link: "connecting" | "online" | "offline" | "bad-token" | "disk-full" | "refused" = "connecting";
  /** The server's own words, when it has refused. */
  refusal = "";
  /** `key` is that of the game in play; there is none while the table is not seated. */
  seated?: { table: number; round: number; key?: string; effects?: string[] };
  news: News[] = [];

  /** The latest that had a game. */
  private seating?: Seating;
  private phone = recall("phone") ?? randomId();
  /** The key of a game that this phone has taken over, until the server knows. */
  private takingOver?: string;
  private toldClosed = new Set<string>();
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

  /** Those of this link, of every round, and any of the same tournament that still wait under another. */
  games(): StoredGame[] {
    const { start, before_swaps } = this.seating ?? {};
    return shelf
      .all()
      .filter(
        (game) =>
          game.hall?.token === this.token || (waitingIn(game) > 0 && start && isOfSameEvent(game, start, before_swaps)),
      );
  }

  /** What the arbiter has decided on a game, as the public is told. The phone's own scores leave that out. */
  effectsOn({ key }: StoredGame): string[] {
    return (key === this.seated?.key && this.seated.effects) || [];
  }

  takeOver(key: string): void {
    this.takingOver = key;
    this.note(key, { following: false });
    void this.sync();
  }

  dismissNews(): void {
    this.news.shift();
    redraw();
  }

  /** For a closed game. The arbiter sees the copy, and it changes nothing until they adopt it. */
  async sendCopy(key: string): Promise<void> {
    const game = shelf.get(key);
    if (!game) return;
    try {
      await this.send(game, "copies", { events: game.events });
      this.note(game.key, { copied: game.events.length });
    } catch (error) {
      this.fail(error);
    }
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
    const isFollowing = shelf.get(this.seated?.key ?? "")?.hall?.following;
    // The spread keeps a hall's phones from all calling at once after an outage.
    this.timer = window.setTimeout(
      () => void this.sync(),
      (isFollowing ? FOLLOW_MS : POLL_MS) * (0.8 + Math.random() * 0.4),
    );
  }

  private fail(error: unknown): void {
    const status = error instanceof Rejection ? error.status : 0;
    if (status === 401) this.link = "bad-token";
    else if (status === 507) this.link = "disk-full";
    // A proxy answers 502 to 504 for a server that is down.
    else if (error instanceof TypeError || error instanceof DOMException || status > 500) this.link = "offline";
    else [this.link, this.refusal] = ["refused", (error as Error).message || String(status)];
  }

  private note(key: string, part: Partial<Served>): void {
    const hall = shelf.get(key)?.hall;
    if (hall) shelf.update(key, { hall: { ...hall, ...part } });
  }

  private async exchange(): Promise<void> {
    const seating = await this.call<Seating>("table");
    if (seating.id !== null) this.seating = seating;
    const before = this.seated?.key;
    this.seated = { table: seating.table, round: seating.round, key: before, effects: seating.effects };
    const key = seating.id === null ? undefined : await this.follow(seating);
    this.seated.key = key;
    if (key && key !== before) this.onSeated(key);

    const isDue = (game: StoredGame): boolean => {
      if (game.key !== key) return waitingIn(game) > 0;
      const isUnknown = game.key === this.takingOver || (!seating.phone && game.events.length > 1);
      return !game.hall?.closed && ((isUnknown && !game.hall?.following) || waitingIn(game) > 0);
    };
    // A game that the server will not take must not hold up the others.
    const outcomes = await Promise.allSettled(
      this.games()
        .filter(isDue)
        .map((game) => this.post(game, game.key === key)),
    );
    for (const game of this.games().filter((game) => game.hall?.closed && waitingIn(game) > 0)) {
      if (!this.toldClosed.has(game.key)) this.news.push({ what: "closed", game });
      this.toldClosed.add(game.key);
    }
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  /** Brings the phone's record of the seated game and the server's together, and gives its key. */
  private async follow(seating: Seating): Promise<string> {
    const { id, table, start } = seating;
    const key = this.games().find((game) => startOf(game).id === id)?.key ?? `${this.token} ${id}`;
    const earlier = shelf.get(key);
    if (earlier && wasRedrawn(earlier, start, seating.before_swaps)) this.startAfresh(earlier, seating);
    const mine = shelf.get(key);
    const renamed = mine && { ...mine, events: asSeated(mine.events, start) };
    const theirs = { ...seating, events: asSeated(seating.events, start) };
    const { events, served, parts, chosen } = reconcile(renamed, theirs, { seq: 1, start }, this.phone);
    // A record that the arbiter has just set aside is not sent to them again.
    if (mine && parts && !chosen) await this.send(mine, "copies", { events: mine.events });
    // A tap meanwhile calls for another exchange, which settles the matter.
    if (!isSame(shelf.get(key)?.events, mine?.events)) return key;
    if (mine && renamed?.events !== mine.events) this.news.push({ what: "swapped", game: mine });
    if (mine && parts) this.keepApart(mine, !chosen || waitingIn(mine) === 0);
    if (mine && (chosen || parts))
      this.news.push({ what: chosen ? (parts ? "chosen-other" : "chosen") : "copied", game: mine });
    const hall = { token: this.token, table, ...served, following: served.following && key !== this.takingOver };
    if (events === mine?.events) shelf.update(key, { hall });
    else void shelf.put({ ...withEvents(mine ?? newGame(key, start), events), hall });
    return key;
  }

  /** Its moves are not sent as a copy, which would hold up the game of those who sit here now. */
  private startAfresh(game: StoredGame, { table, start }: Seating): void {
    if (game.events.length > 1) {
      this.keepApart(game, false);
      this.news.push({ what: "redrawn", game });
    }
    void shelf.put({ ...newGame(game.key, start), hall: { token: this.token, table, acknowledged: 0 } });
  }

  private async post(game: StoredGame, isSeated: boolean): Promise<void> {
    const { acknowledged, record, following } = game.hall as Served;
    const token = this.tokenFor(game);
    const events = game.events.slice(token === game.hall?.token ? acknowledged : 0);
    try {
      const answer = await this.send<{ record?: string }>(game, "events", {
        events,
        // What it recorded before another phone took over is sent without taking the table back.
        phone: following ? undefined : this.phone,
        record,
      });
      this.note(game.key, {
        token,
        acknowledged: game.events.length,
        record: answer.record,
        closed: false,
      });
      if (game.key === this.takingOver) this.takingOver = undefined;
    } catch (error) {
      // Another table's link may have been renewed, which says nothing of this one's. Its events still show as waiting.
      if (error instanceof Rejection && error.status === 401 && token !== this.token) return;
      if (!(error instanceof Rejection) || error.status !== CONFLICT) throw error;
      if (error.code === "closed") return this.note(game.key, { closed: true });
      // The next look at the table settles a conflict over the seated game.
      if (isSeated) return;
      if (error.code === "gap") return this.note(game.key, { acknowledged: 0 });
      await this.send(game, "copies", { events: game.events });
      if (!isSame(shelf.get(game.key)?.events, game.events)) return;
      this.keepApart(game, true);
      this.news.push({ what: "copied", game });
      void shelf.remove(game.key);
    }
  }

  private keepApart(game: StoredGame, isSent: boolean): void {
    void shelf.put({
      ...game,
      key: randomId(),
      hall: undefined,
      exported: isSent ? game.events.length : 0,
      secondCopy: true,
    });
  }

  /** After this table's token is renewed, what waits under the old one goes with the new. */
  private tokenFor({ hall }: StoredGame): string {
    return hall && hall.table !== this.seated?.table ? hall.token : this.token;
  }

  private send<Answer>(game: StoredGame, part: string, body: object): Promise<Answer> {
    return this.call(`games/${encodeURIComponent(startOf(game).id ?? "")}/${part}`, body, this.tokenFor(game));
  }

  private async call<Answer>(path: string, body?: object, token = this.token): Promise<Answer> {
    const response = await fetch(`../api/v1/${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        Authorization: `Bearer ${token}`,
        "Accept-Language": language(),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return response.json();
    const { error } = await response.json().catch(() => ({}));
    throw new Rejection(response.status, error?.code, error?.message);
  }
}

/** The token of a table's link. It is remembered, and kept in the address, which is all that a home screen stores. */
export function tableToken(): string | undefined {
  if (!/\/table\/(index\.html)?$/.test(location.pathname)) return undefined;
  const token = /^#([\w-]{16,})(&|$)/.exec(location.hash)?.[1] ?? recall("token");
  if (token) remember("token", token);
  if (token && !location.hash) history.replaceState(history.state, "", `#${token}`);
  return token;
}
