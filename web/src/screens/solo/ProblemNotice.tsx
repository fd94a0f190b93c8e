import { useState } from "preact/hooks";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { Notice } from "../../components/Notice";
import type { SoloSession } from "../../device/soloSession";
import { soloText, problemText as text } from "../../text/solo";

/** The most pressing thing that is wrong, if anything is. A small screen has room for only one. */
export function ProblemNotice({ session }: { session: SoloSession }) {
  const { unreachable, unsaved, damaged } = useStore(session.shown);
  const [unsavedIsKnown, setUnsavedIsKnown] = useState(false);
  const dismiss = (onClick: () => void) => (
    <Button kind="quiet" icon="close" label={soloText.dismiss} onClick={onClick} />
  );

  if (unreachable) {
    return (
      <Notice kind="error" icon="wifi">
        {text.waiting}
      </Notice>
    );
  }
  if (damaged) {
    return <Notice action={dismiss(() => session.dismissDamage())}>{text.damaged}</Notice>;
  }
  if (unsaved && !unsavedIsKnown) {
    return (
      <Notice kind="error" action={dismiss(() => setUnsavedIsKnown(true))}>
        {text.unsaved}
      </Notice>
    );
  }
  return null;
}
