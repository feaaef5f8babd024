// IndexedDB, which unlike localStorage says when a write is on disk, and lets one tab write at a time.
// Safari can drop its connection or leave a request pending for ever, so each use has a time limit, and a failed one
// gives up the connection.
import { openDB, type IDBPDatabase, type IDBPObjectStore } from "idb";

const PATIENCE_MS = 3000;

export type Games = IDBPObjectStore<unknown, ["games"], "games", "readwrite">;

let connection: Promise<IDBPDatabase> | undefined;

/** Runs one transaction, and resolves once it is on disk. */
export async function transact<Value>(use: (games: Games) => Promise<Value>): Promise<Value> {
  let timer = 0;
  let games: Games | undefined;
  let isLate = false;
  const used = (connection ??= Promise.resolve().then(() =>
    openDB("qalaa", 1, { upgrade: (database) => void database.createObjectStore("games", { keyPath: "key" }) }),
  ));
  const run = async (): Promise<Value> => {
    const database = await used;
    if (isLate) throw new Error("given up");
    const { store, done } = database.transaction("games", "readwrite", { durability: "strict" });
    const [value] = await Promise.all([use((games = store)), done]);
    return value;
  };
  const patience = new Promise<never>((_, reject) => {
    timer = window.setTimeout(() => reject(new DOMException("no answer", "TimeoutError")), PATIENCE_MS);
  });
  try {
    return await Promise.race([run(), patience]);
  } catch (error) {
    isLate = true;
    connection = undefined;
    // A pending transaction would hold up every later one. Both calls fail if there is nothing left to end.
    void Promise.allSettled([
      Promise.resolve().then(() => games?.transaction.abort()),
      used.then((database) => database.close()),
    ]);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
