// Calls to the one service, which runs in the server or in this page. docs/serve.md lists the routes.
import { useEffect, useState } from "preact/hooks";
import { language, type Language } from "../shared/texts.ts";
import { say } from "./say.ts";
import { shared, useShared } from "./shared_value.ts";

export type Method = "GET" | "POST" | "DELETE";
export type Query = Record<string, string | number | boolean | undefined>;
export type Progress = (done: number, total: number) => void;

export interface Request {
  method: Method;
  /** After /api/v1/, with its parts percent-encoded. */
  path: string;
  query: Record<string, string>;
  /** JSON, or a file's bytes. */
  body?: Blob | Uint8Array<ArrayBuffer>;
  language: Language;
  signal?: AbortSignal;
  onProgress?: Progress;
}

export interface Keeping {
  /** Something has changed since a zip was last saved or opened. */
  unsaved: boolean;
  /** Why the browser does not keep the work. */
  trouble?: "barred" | "full";
}

/** Told when the state changes, or another tab changes the files. */
export type Listener = (changed: "state" | "files") => void;

/** The folder of a service that runs in the page. */
export interface Keeper {
  state(): Keeping;
  watch(listener: Listener): void;
  saveZip(): Promise<Blob>;
  /** Puts the zip's files in the folder's place. */
  openZip(zip: Blob): Promise<void>;
  openSample(): Promise<void>;
  clear(): Promise<void>;
}

export interface Transport {
  send(request: Request): Promise<{ status: number; json: unknown }>;
  /** Absent when the page is served. */
  keeper?: Keeper;
}

/** A request that was not carried out. The message is for the user, in the page's language. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Options {
  query?: Query;
  /** A file or bytes go as they are, and anything else as JSON. */
  body?: object;
  signal?: AbortSignal;
  onProgress?: Progress;
}

const POLL_MS = 3000;
const changes = shared(0);
let transport: Transport;

export function connect(chosen: Transport): void {
  transport = chosen;
}

export const keeper = (): Keeper | undefined => transport.keeper;
export const isServed = (): boolean => !transport.keeper;

/** Makes every `useRoute` ask again. */
export const refresh = (): void => changes.set(changes.get() + 1);

const bytesOrJson = (body: object): Request["body"] =>
  body instanceof Blob || body instanceof Uint8Array
    ? (body as Request["body"])
    : new TextEncoder().encode(JSON.stringify(body));

/** For a request that stores nothing. It rejects with `Refused`. */
export async function call<Answer>(
  method: Method,
  path: string,
  { query = {}, body, signal, onProgress }: Options = {},
): Promise<Answer> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const { status, json } = await transport.send({
    method,
    path,
    query: Object.fromEntries(given.map(([name, value]) => [name, String(value)])),
    body: body && bytesOrJson(body),
    language: language(),
    signal,
    onProgress,
  });
  if (status === 200) return json as Answer;
  const error = (json as { error?: { code: string; message: string } } | undefined)?.error;
  throw new Refused(status, error?.code ?? "failed", error?.message ?? say("no-answer"));
}

/** For a request that may store something: all that is shown is then asked for again. */
export const change = <Answer>(method: Method, path: string, options?: Options): Promise<Answer> =>
  call<Answer>(method, path, options).finally(refresh);

export const reasonFor = (error: unknown): string =>
  error instanceof Refused ? error.message : say("failed", { cause: String(error) });

interface RouteOptions {
  query?: Query;
  /** It makes the request a POST, which must store nothing. */
  body?: object;
  /** Others change the answer, so a served page asks every few seconds. */
  live?: boolean;
}

/**
 * The route's answer, kept up to date; none for a null path. While the path is the same, the last answer stays
 * until the next comes, with `loading` set if it was to another question.
 */
export function useRoute<Answer>(
  path: string | null,
  { query, body, live }: RouteOptions = {},
): { answer?: Answer; trouble?: string; loading: boolean } {
  const question = JSON.stringify([path, query, body]);
  const [last, setLast] = useState<{ path?: string; question?: string; answer?: Answer; trouble?: string }>({});
  const version = useShared(changes);
  useEffect(() => {
    if (path === null) return;
    const unwanted = new AbortController();
    let timer = 0;
    const load = async (): Promise<void> => {
      try {
        const answer = await call<Answer>(body ? "POST" : "GET", path, {
          query,
          body,
          signal: isServed() ? unwanted.signal : undefined,
        });
        if (unwanted.signal.aborted) return;
        setLast({ path, question, answer });
      } catch (error) {
        if (unwanted.signal.aborted) return;
        setLast((before) => ({
          path,
          question,
          answer: before.question === question ? before.answer : undefined,
          trouble: reasonFor(error),
        }));
      }
      if (live && isServed()) timer = window.setTimeout(() => void load(), POLL_MS);
    };
    void load();
    return () => {
      unwanted.abort();
      clearTimeout(timer);
    };
  }, [question, version, language()]);
  const { answer, trouble } = last.path === path ? last : { answer: undefined, trouble: undefined };
  return { answer, trouble, loading: path !== null && last.question !== question };
}
