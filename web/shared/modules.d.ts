// What build.js lets a page import.
declare module "*.css";

declare module "*.svg" {
  const markup: string;
  export default markup;
}

declare module "referee.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
