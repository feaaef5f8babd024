// What build.js lets a page import.
declare module "*.css";

declare module "referee.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "desk.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "sample.zip" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "desk-worker.txt" {
  const script: string;
  export default script;
}
