const BATCH_FILES = 250;
const BATCH_BYTES = 1 << 20;

/** In their order, with few and small enough files in each that Stop is soon heard. */
export function batchesOf<Sized extends { size: number }>(files: Sized[]): Sized[][] {
  const batches: Sized[][] = [];
  let room = 0;
  for (const file of files) {
    if (batches.length === 0 || file.size > room || batches[batches.length - 1].length === BATCH_FILES) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches[batches.length - 1].push(file);
    room -= file.size;
  }
  return batches;
}
