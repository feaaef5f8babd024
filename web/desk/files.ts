// Files in and out of the page.

/** A name such as "Spring Cup 2026-03-14.zip", with today's date so that copies can be told apart. Swedish dates sort. */
export const fileNameOf = (title: string, extension: string): string =>
  `${title.replace(/[\p{C}/\\:*?"<>|]/gu, " ").trim() || "qalaa"} ${new Date().toLocaleDateString("sv")}.${extension}`;

export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  // The browser may ask where to save it before it reads it.
  setTimeout(() => URL.revokeObjectURL(url), 600_000);
}

/** Prints a whole page that the service wrote. Its frame stays until the next, since a print dialog may outlive this call. */
export function printPage(html: string): void {
  document.querySelector("iframe.to-print")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "to-print", srcdoc: html, inert: true });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile)
    return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    for (const inner of batch) if (!inner.name.startsWith(".")) files.push(...(await filesUnder(inner)));
  }
}

async function filesIn(handle: FileSystemHandle): Promise<File[]> {
  if (handle.kind === "file") return [await (handle as FileSystemFileHandle).getFile()];
  const files: File[] = [];
  for await (const inner of (handle as FileSystemDirectoryHandle).values())
    if (!inner.name.startsWith(".")) files.push(...(await filesIn(inner)));
  return files;
}

type Item = DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle> };

/** The files of a drop, with those inside its folders. Two of them may have one name. */
export async function filesOf(drop: DataTransfer): Promise<File[]> {
  const found = [...drop.items].map((item: Item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return item.getAsFile() ?? [];
    // In a page that is opened from a file, Chromium cannot list an entry. Only it has handles.
    return item.getAsFileSystemHandle?.().then(filesIn) ?? filesUnder(entry);
  });
  return (await Promise.all(found)).flat();
}
