// The open routes of docs/serve.md.
import { useEffect, useState } from "preact/hooks";
import { say } from "../shared/results/model.ts";
import { language } from "../shared/texts.ts";
import type { Game } from "../shared/tournament.ts";

export interface Hall {
  name: string;
  round: number;
  version: string;
  games: Game[];
}

interface Fetched<Answer> {
  answer?: Answer;
  trouble?: string;
}

const PATIENCE_MS = 30000;
const POLL_MS = 3000;

async function textOf(path: string): Promise<string> {
  const response = await fetch(`/api/v1/${path}`, {
    headers: { "Accept-Language": language() },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** Fetched again when `version` changes or, with none, every few seconds. A failure keeps the last answer. */
export function useRoute<Answer>(path: string | null, version?: string): Fetched<Answer> {
  const [fetched, setFetched] = useState<Fetched<Answer>>({});
  useEffect(() => {
    let timer = 0;
    let wanted = true;
    let last = "";
    const load = async (route: string): Promise<void> => {
      try {
        const text = await textOf(route);
        if (wanted && text !== last) setFetched({ answer: JSON.parse(text) });
        last = text;
      } catch {
        if (wanted) setFetched(({ answer }) => ({ answer, trouble: say("offline") }));
        last = "";
      }
      // The waits vary, so that a hall's phones do not all ask at once.
      if (wanted && (version === undefined || !last))
        timer = window.setTimeout(() => void load(route), POLL_MS * (0.8 + Math.random() * 0.4));
    };
    if (path) void load(path);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, version, language()]);
  return fetched;
}
