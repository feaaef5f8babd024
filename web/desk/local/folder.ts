// The desk's folder. A request's changes are all on the shelf before it is answered, or else `trouble` says why not.
import type { Answer, Changes, Files, Question } from "../../wasm/service.ts";
import type { Keeping, Listener } from "../api.ts";

export interface Mark {
  /** New at every write. */
  version: string;
  unsaved: boolean;
}

/** Where the folder outlasts the page. Other tabs write there too. */
export interface Shelf {
  mark(): Promise<Mark>;
  read(): Promise<{ mark: Mark; files: Files }>;
  /** All or nothing. It gives false, and writes nothing, unless the shelf's version is one of `after`. */
  write(after: string[], mark: Mark, changes: Changes): Promise<boolean>;
}

/** The service, over its own copy of the files. */
export interface Engine {
  ask(question: Question): Promise<Answer>;
  end(): void;
}

const troubleOf = (error: unknown): Keeping["trouble"] =>
  (error as Error | null)?.name === "QuotaExceededError" ? "full" : "barred";

function apply(changes: Changes, files: Files): void {
  for (const [name, bytes] of changes) {
    if (bytes) files.set(name, bytes);
    else files.delete(name);
  }
}

export class Folder {
  state: Keeping = { unsaved: false };
  listener: Listener = () => undefined;
  private files: Files = new Map();
  /** The shelf's when it was last read or written; then those of writes that failed, and may yet have got there. */
  private versions = [""];
  /** Changes that are in `files` and not on the shelf. */
  private unkept?: Changes;
  private engine?: Engine;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly shelf: Shelf,
    private readonly startEngine: (files: Files) => Engine,
  ) {}

  /** If it is stopped, nothing has changed. */
  ask(question: Question, signal?: AbortSignal): Promise<Answer> {
    return this.inTurn(async () => {
      for (;;) {
        signal?.throwIfAborted();
        const answer = await this.askEngine(question, signal);
        if (answer.changes.size === 0 || (await this.keep(answer.changes, true))) return answer;
        // Another tab wrote meanwhile, so the question is put to the folder as it now is.
        this.dropEngine();
        await this.catchUp();
      }
    });
  }

  /** Puts these files in the place of all that are there. */
  replace(files: Files): Promise<void> {
    return this.inTurn(async () => {
      const changes = (): Changes =>
        new Map([...[...this.files.keys()].map((name) => [name, null] as const), ...files]);
      while (!(await this.keep(changes(), false))) await this.catchUp();
      this.dropEngine();
    });
  }

  /** The files count as saved once `pack` has made something of them. */
  save<Packed>(pack: (files: Files) => Packed): Promise<Packed> {
    return this.inTurn(async () => {
      const packed = pack(this.files);
      await this.keep(new Map(), false);
      return packed;
    });
  }

  /** Takes in what other tabs have written. */
  refresh(): Promise<void> {
    return this.inTurn(() => Promise.resolve());
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(() => this.catchUp()).then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async catchUp(): Promise<void> {
    // Reading the shelf would drop the work that it lacks.
    if (this.unkept) return;
    try {
      if ((await this.shelf.mark()).version === this.versions[0]) return this.become({ unsaved: this.state.unsaved });
      const { mark, files } = await this.shelf.read();
      // A browser that clears its storage takes the only other copy.
      if (mark.version === "" && this.files.size > 0) {
        this.versions = [""];
        this.unkept = new Map(this.files);
        await this.keep(new Map(), this.state.unsaved);
        return;
      }
      this.files = files;
      this.versions = [mark.version];
      this.dropEngine();
      this.state = { unsaved: mark.unsaved };
      this.listener("files");
    } catch (error) {
      this.unkept = new Map();
      this.become({ ...this.state, trouble: troubleOf(error) });
    }
  }

  private async askEngine(question: Question, signal?: AbortSignal): Promise<Answer> {
    let stop = (): void => undefined;
    const stopped = new Promise<never>((_, reject) => (stop = () => reject(signal?.reason as Error)));
    signal?.addEventListener("abort", stop);
    try {
      this.engine ??= this.startEngine(this.files);
      return await Promise.race([this.engine.ask(question), stopped]);
    } catch (error) {
      this.dropEngine();
      throw error;
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  }

  /** False, with nothing changed, if another tab has written since this one last read. */
  private async keep(changes: Changes, unsaved: boolean): Promise<boolean> {
    const all = new Map([...(this.unkept ?? []), ...changes]);
    const version = crypto.getRandomValues(new Uint32Array(4)).join("-");
    let trouble: Keeping["trouble"];
    try {
      if (!(await this.shelf.write(this.versions, { version, unsaved }, all))) {
        if (!this.unkept?.size) {
          this.unkept = undefined;
          return false;
        }
        trouble = this.state.trouble;
      }
    } catch (error) {
      trouble = troubleOf(error);
    }
    apply(changes, this.files);
    this.unkept = trouble && all;
    this.versions = trouble ? [...this.versions, version] : [version];
    this.become({ unsaved, trouble });
    return true;
  }

  private become(state: Keeping): void {
    if (state.unsaved === this.state.unsaved && state.trouble === this.state.trouble) return;
    this.state = state;
    this.listener("state");
  }

  private dropEngine(): void {
    this.engine?.end();
    this.engine = undefined;
  }
}
