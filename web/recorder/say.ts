import { speaker } from "../shared/texts.ts";
import texts from "../texts/recorder.json";

export const say = speaker(texts);
