import { useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { Button } from "../../components/Button";
import { Page } from "../../components/Page";
import { useArrowKeys } from "../../components/useArrowKeys";
import { useRootClass } from "../../components/useRootClass";
import { joinText as text } from "../../text/room";
import { linkEnd, readCode } from "../../transport/code";
import { CodeField } from "./fields";
import formStyles from "./fields.module.css";

/** Makes this browser a big screen of a room that exists already. */
export default function Attach() {
  const [typed, setTyped] = useState<{ text: string; id?: string }>({ text: "" });
  const [error, setError] = useState("");
  useRootClass("on-tv");
  useArrowKeys();

  function attach(event: Event) {
    event.preventDefault();
    const code = readCode(typed.text);
    if (code) navigate(`/tv/${linkEnd(code, typed.id)}`);
    else setError(text.badCode);
  }

  return (
    <Page title={text.attachTitle} class={formStyles.form}>
      <form class="stack" onSubmit={attach}>
        <CodeField value={typed.text} onChange={setTyped} hint={text.attachHint} error={error} />
        <Button kind="primary" large type="submit" icon="tv">
          {text.attachButton}
        </Button>
      </form>
    </Page>
  );
}
