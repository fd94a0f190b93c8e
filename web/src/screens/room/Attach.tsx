import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { Button } from "../../components/Button";
import { useArrowKeys } from "../../components/focus";
import { useRootClass } from "../../components/hooks";
import { Page } from "../../components/Page";
import { joinText as text } from "../../text/room";
import type { RoomConnection } from "../../transport/connection";
import { idInLink, linkEnd } from "../../transport/links";
import { connectTo } from "../../transport/rooms";
import { CodeField } from "./fields";
import formStyles from "./fields.module.css";
import { hadNoCode, handOver } from "./room";

/** Makes this browser a big screen of a room that exists already. */
export default function Attach() {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const attempt = useRef<RoomConnection>();
  useEffect(() => () => attempt.current?.close(), []);
  useRootClass("on-tv");
  useArrowKeys();

  function attach(event: Event) {
    event.preventDefault();
    if (!typed.trim()) return setError(text.badCode);
    attempt.current?.close();
    const id = idInLink(typed);
    const connection = connectTo(typed, "screen", id);
    attempt.current = connection;
    // Any other first news, good or bad, is for the room's own page to show.
    const stopListening = connection.state.subscribe(({ refusal }) => {
      stopListening();
      if (hadNoCode(refusal)) return setError(text.badCode);
      attempt.current = undefined;
      handOver(connection);
      navigate(`/tv/${linkEnd(encodeURIComponent(connection.code), id)}`);
    });
  }

  return (
    <Page title={text.attachTitle} class={formStyles.form}>
      <form class="stack" onSubmit={attach}>
        <CodeField value={typed} onChange={setTyped} hint={text.attachHint} error={error} />
        <Button kind="primary" large type="submit" icon="tv">
          {text.attachButton}
        </Button>
      </form>
    </Page>
  );
}
