import { speaker } from "../../shared/texts.ts";
import texts from "./texts.json";

export const say = speaker(texts);
