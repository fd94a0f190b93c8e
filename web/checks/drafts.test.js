/** No sheet loses what was typed: a text field that a sheet can show keeps its text in a draft. */
import { expect, test } from "vitest";
import { sources } from "./sources.js";

const FIELD = /<(textarea|TextField|NameField|CodeField|input)\b(?:=>|[^>])*>/g;
const NOT_TYPED = /type="(file|range|checkbox|radio)"|readOnly/;

/** Files with a text field and no draft, and why none is needed. */
const EXEMPT = {
  "components/TextField.tsx": "its caller holds the text",
  "screens/room/fields.tsx": "its caller holds the text",
  "screens/tournament/host/NamesRead.tsx": "its caller holds the text",
  "screens/devices/LinkSteps.tsx": "it is a page",
  "screens/room/Attach.tsx": "it is a page",
  "screens/room/Join.tsx": "it is a page",
  "screens/review/MatchGames.tsx": "it is a page",
};

test("every file with a text field calls useDraft, or says here why it need not", () => {
  const isTypedIn = (code) => (code.match(FIELD) ?? []).some((field) => !NOT_TYPED.test(field));
  const undrafted = Object.entries(sources)
    .filter(([, code]) => isTypedIn(code) && !/useDraft[(<]/.test(code))
    .map(([path]) => path);
  expect(undrafted.sort()).toEqual(Object.keys(EXEMPT).sort());
});
