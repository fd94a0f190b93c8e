import { useState } from "preact/hooks";
import { remembered } from "../../../browser/remembered";
import { Button } from "../../../components/Button";
import { TextField } from "../../../components/TextField";
import { useDraft } from "../../../components/useDraft";
import { hostKeyText as text } from "../../../text/hall";
import { shortAddress } from "../../room/Invite";
import type { HallProps } from "../hall";
import styles from "./host.module.css";

/** The id of the tournament whose key this device's host has been shown. */
export const keyNotedFor = remembered("host-key-noted", 1, (found) => String(found ?? ""));

export function HostKey({ hall: { entry, info } }: HallProps) {
  const [shown, setShown] = useState(false);
  if (!info || !entry.host_key) return null;
  const path = `/tv/${info.code}`;
  const reveal = () => {
    setShown(true);
    keyNotedFor.set(info.id);
  };
  return (
    <>
      <p>{text.secret}</p>
      {shown ? (
        <b class={styles.key} translate={false} data-part="host-key">
          {entry.host_key.replace(/.{5}/, "$&-")}
        </b>
      ) : (
        <Button kind="primary" large icon="eye" onClick={reveal}>
          {text.reveal}
        </Button>
      )}
      <p class="soft">{text.use(info.join_url ? shortAddress(info.join_url, path) : path)}</p>
    </>
  );
}

export function TakeControl({ hall }: HallProps) {
  const [typed, setTyped, discard] = useDraft("host key", "");
  const [error, setError] = useState("");
  async function submit(event: Event) {
    event.preventDefault();
    const answer = await hall.ask({ type: "take_control", host_key: typed });
    if (answer.type === "refused") return setError(answer.message);
    discard();
    keyNotedFor.set(hall.info?.id ?? "");
    hall.open();
  }
  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        label={text.field}
        hint={text.hint}
        error={error}
        value={typed}
        onChange={setTyped}
        maxLength={40}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <Button kind="primary" large type="submit">
        {text.submit}
      </Button>
    </form>
  );
}
