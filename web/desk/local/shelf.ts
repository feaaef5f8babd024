// The desk's folder in IndexedDB, which all tabs share.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Mark, Shelf } from "./folder.ts";

interface Schema extends DBSchema {
  files: { key: string; value: Uint8Array };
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
    connection ??= openDB<Schema>("qalaa-desk", 1, {
      upgrade: (database) => (["files", "marks"] as const).forEach((name) => database.createObjectStore(name)),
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
      return { mark: mark ?? EMPTY, files: new Map(names.map((name, index) => [name, contents[index]])) };
    }),

  write: (after, mark, changes) =>
    using(async (database) => {
      const transaction = database.transaction(["files", "marks"], "readwrite", { durability: "strict" });
      const files = transaction.objectStore("files");
      const marks = transaction.objectStore("marks");
      const put = async (): Promise<boolean> => {
        if (!after.includes(((await marks.get("mark")) ?? EMPTY).version)) return false;
        try {
          await Promise.all([
            ...[...changes].map(([name, bytes]) => (bytes ? files.put(bytes, name) : files.delete(name))),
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
