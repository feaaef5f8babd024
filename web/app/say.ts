import { speaker } from "../kit/texts.ts";
import texts from "../texts/recorder.json";

export const say = speaker(texts);
