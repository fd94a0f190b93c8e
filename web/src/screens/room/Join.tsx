import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { useTrueFor } from "../../components/hooks";
import { Notice } from "../../components/Notice";
import { Page } from "../../components/Page";
import { LargePrint } from "../../components/SettingsEditor";
import { connectionText, joinText as text } from "../../text/room";
import type { RoomConnection } from "../../transport/connection";
import { idInLink } from "../../transport/links";
import { connectTo } from "../../transport/rooms";
import { CodeField, lastName, NameField } from "./fields";
import formStyles from "./fields.module.css";
import { hadNoCode, handOver, turnedAway, whyNotConnected } from "./room";

const UNREACHABLE_MS = 4000;

/** The form for a room's code and a name. A guest who followed a link sees `Welcome` instead. */
export default function Join() {
  const [typed, setTyped] = useState("");
  const [name, setName] = useState(lastName.value);
  const [errors, setErrors] = useState<{ code?: string; name?: string }>({});
  const [busy, setBusy] = useState(false);
  const attempt = useRef<RoomConnection>();
  const unreachable = useTrueFor(busy, UNREACHABLE_MS);
  useEffect(() => () => attempt.current?.close(), []);

  async function join(event: Event) {
    event.preventDefault();
    if (!typed.trim()) return setErrors({ code: text.badCode });
    if (!name.trim()) return setErrors({ name: text.blankName });
    setErrors({});
    setBusy(true);
    attempt.current?.close();
    const id = idInLink(typed);
    const connection = connectTo(typed, "phone", id);
    attempt.current = connection;
    const answer = await connection.send({ type: "join", name });
    attempt.current = undefined;
    if (answer.type === "done") {
      lastName.set(name.trim());
      handOver(connection);
      return navigate(`/j/${connection.code}`, { replace: true });
    }
    // The room's own page can ask who this is.
    const isTaken = answer.code === "name_taken";
    if (isTaken) turnedAway.set(connection, { name, message: answer.message });
    if (isTaken || (answer.code === "not_allowed" && connection.state.value.info)) {
      handOver(connection);
      return navigate(`/j/${connection.code}`, { replace: true });
    }
    connection.close();
    setBusy(false);
    if (hadNoCode(answer)) setErrors({ code: text.badCode });
    else if (answer.room_code && !id)
      setErrors({ code: connectionText.wrongCode(answer.room_code) });
    else setErrors({ [answer.code.includes("name") ? "name" : "code"]: answer.message });
  }

  return (
    <Page title={text.title} class={formStyles.form}>
      <form class="stack" onSubmit={join}>
        <CodeField value={typed} onChange={setTyped} hint={text.codeHint} error={errors.code} />
        <NameField value={name} onChange={setName} error={errors.name} />
        <Button kind="primary" large type="submit" data-testid="join">
          {busy ? text.joining : text.join}
        </Button>
      </form>
      {unreachable && attempt.current && <Waiting connection={attempt.current} />}
      <LargePrint />
      <Button kind="quiet" icon="tv" to="/tv">
        {text.attach}
      </Button>
    </Page>
  );
}

function Waiting({ connection }: { connection: RoomConnection }) {
  return <Notice icon="wifi">{whyNotConnected(useStore(connection.state), true)}</Notice>;
}
