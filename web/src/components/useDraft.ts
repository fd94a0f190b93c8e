import { useState } from "preact/hooks";
import { router } from "../browser/router";

/** Each draft, with the JSON of the value that it began from. They last until the page closes. */
const drafts = new Map<string, { value: unknown; basis: string | undefined }>();

/**
 * State for what a person types into a sheet. However the sheet closes, it opens again with the
 * draft, unless `initial` has changed meanwhile. `name` tells the drafts of one page apart. Call
 * the third result once the draft has been used.
 */
export function useDraft<T>(name: string, initial: T): [T, (value: T) => void, () => void] {
  const [{ key, basis }] = useState(() => {
    const { path, query } = router.visit.value;
    return { key: `${path}${query} ${name}`, basis: JSON.stringify(initial) };
  });
  const [value, setValue] = useState(() => {
    const draft = drafts.get(key);
    return draft && draft.basis === basis ? (draft.value as T) : initial;
  });
  const change = (changed: T) => {
    drafts.set(key, { value: changed, basis });
    setValue(changed);
  };
  return [value, change, () => void drafts.delete(key)];
}
