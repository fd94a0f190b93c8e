import { lazy } from "./lazy";

/** The editor of house rules, downloaded when it is first shown. */
export const OptionsEditor = lazy(async () => (await import("./houseRules/Editor")).Editor);
