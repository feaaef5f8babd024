const BATCH_FILES = 1000;

/** In their order, in batches of a second's work or so, since each request and each stored record has a price of its own. */
export function batchesOf<Sized extends { size: number }>(files: Sized[], mostBytes = 4 << 20): Sized[][] {
  const batches: Sized[][] = [];
  let room = 0;
  for (const file of files) {
    if (batches.length === 0 || file.size > room || batches[batches.length - 1].length === BATCH_FILES) {
      batches.push([]);
      room = mostBytes;
    }
    batches[batches.length - 1].push(file);
    room -= file.size;
  }
  return batches;
}
