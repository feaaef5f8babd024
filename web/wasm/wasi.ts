const BAD_DESCRIPTOR = 8;

/** The C library names these calls, and makes them only to say why it is stopping. It would retry a write for ever. */
export const noSystem: WebAssembly.ModuleImports = new Proxy(
  {},
  { get: (_, name) => (): number => (name === "fd_write" ? BAD_DESCRIPTOR : 0) },
);
