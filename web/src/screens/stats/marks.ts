import type { Level, Skill } from "../../protocol/types";
import measured from "./marks.json";
import type { Mark } from "./trend";

/** How many points each bot loses, by the same coach. `scripts/bot_marks.py` measures them. */
export const MARKS: Record<Skill | "all", Record<Level, Mark>> = measured.rates;
