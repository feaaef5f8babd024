import code from "referee.wasm";
import { loadReferee, type Referee } from "../wasm/referee.ts";

/** Ready once `startReferee` has resolved, which a page awaits before it draws. */
export let referee: Referee;

export async function startReferee(): Promise<void> {
  referee = await loadReferee(code);
}
