// The page that `qalaa serve` shows the arbiter.
import { served } from "./served.ts";
import { start } from "./Shell.tsx";

start(served);
