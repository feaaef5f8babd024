// The desk's folder in IndexedDB, which all tabs share. Files that are written together are one record, under the list
// of their names, since a record costs far more than its bytes.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { batchesOf } from "../batches.ts";
import type { Mark, Shelf } from "./folder.ts";

interface Schema extends DBSchema {
  files: { key: string[]; value: Uint8Array[] };
  marks: { key: "mark"; value: Mark };
}

/** Safari can leave a request pending for ever. */
const PATIENCE_MS = 15_000;
const EMPTY: Mark = { version: "", unsaved: false };

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function using<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
  let timer = 0;
  const late = new Promise<never>(
    (_, reject) => (timer = window.setTimeout(() => reject(new Error("no answer")), PATIENCE_MS)),
  );
  try {
    connection ??= openDB<Schema>("qalaa-desk", 2, {
      async upgrade(database, before, _, transaction) {
        if (before === 0) for (const name of ["files", "marks"] as const) database.createObjectStore(name);
        // Version 1 had a record for each file.
        const files = transaction.objectStore("files");
        const [names, contents] = await Promise.all([files.getAllKeys(), files.getAll()]);
        await Promise.all([
          files.clear(),
          ...names.map((name, index) => files.put([contents[index]].flat(), [name].flat())),
        ]);
      },
      terminated: () => (connection = undefined),
    });
    return await Promise.race([connection.then(work), late]);
  } catch (error) {
    // The browser may have dropped the connection.
    connection = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

const pairsOf = (names: string[], contents: Uint8Array[]): [string, Uint8Array][] =>
  names.map((name, index) => [name, contents[index]]);

export const shelf: Shelf = {
  mark: () => using(async (database) => (await database.get("marks", "mark")) ?? EMPTY),

  read: () =>
    using(async (database) => {
      const transaction = database.transaction(["files", "marks"]);
      const files = transaction.objectStore("files");
      const [mark, names, contents] = await Promise.all([
        transaction.objectStore("marks").get("mark"),
        files.getAllKeys(),
        files.getAll(),
        transaction.done,
      ]);
      return { mark: mark ?? EMPTY, files: new Map(names.flatMap((some, index) => pairsOf(some, contents[index]))) };
    }),

  write: (after, mark, changes) =>
    using(async (database) => {
      const transaction = database.transaction(["files", "marks"], "readwrite", { durability: "strict" });
      const files = transaction.objectStore("files");
      const marks = transaction.objectStore("marks");
      const put = async (): Promise<boolean> => {
        const [{ version } = EMPTY, keys] = await Promise.all([marks.get("mark"), files.getAllKeys()]);
        if (!after.includes(version)) return false;
        const stale = keys.filter((names) => names.some((name) => changes.has(name)));
        const beside = await Promise.all(stale.map(async (names) => pairsOf(names, (await files.get(names)) ?? [])));
        const kept = [...new Map([...beside.flat(), ...changes])].flatMap(([name, bytes]) =>
          bytes ? { name, bytes, size: bytes.length } : [],
        );
        try {
          await Promise.all([
            ...stale.map((names) => files.delete(names)),
            ...batchesOf(kept).map((batch) =>
              files.put(
                batch.map(({ bytes }) => bytes),
                batch.map(({ name }) => name),
              ),
            ),
            marks.put(mark, "mark"),
          ]);
        } catch (error) {
          // A put that throws, rather than fails, would leave those before it to be stored.
          if (!transaction.error) transaction.abort();
          throw error;
        }
        return true;
      };
      return (await Promise.all([put(), transaction.done]))[0];
    }),
};
