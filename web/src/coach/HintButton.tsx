import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../components/Button";
import { toast } from "../components/Toast";
import { hintText } from "../text/table";
import type { Hint } from "./useHint";

/** The light bulb that opens and closes a hint. */
export function HintButton({ hint }: { hint: Hint }) {
  return (
    <Button
      kind={hint.open ? "primary" : "plain"}
      icon="hint"
      label={hintText.button}
      disabled={!hint.available}
      aria-expanded={hint.open}
      data-testid="hint"
      onClick={hint.toggle}
    />
  );
}

/** What the coach says. Its code is fetched at the first hint, as most phones never ask. */
export function HintPanel({ hint }: { hint: Hint }) {
  const [loaded, setLoaded] = useState<{ Advice: ComponentType<{ hint: Hint }> }>();
  useEffect(() => {
    if (hint.open) import("./Advice").then(setLoaded, () => toast(hintText.failed));
  }, [hint.open]);
  return (
    <div aria-live="polite" data-loading={(hint.open && !loaded) || undefined}>
      {hint.open && loaded && <loaded.Advice hint={hint} />}
    </div>
  );
}
