import { useState } from "preact/hooks";
import { persisted } from "../../../browser/persisted";
import { useStore } from "../../../browser/store";
import { Button } from "../../../components/Button";
import { Disclosure } from "../../../components/Disclosure";
import { TextField } from "../../../components/TextField";
import { useDraft } from "../../../components/useDraft";
import { hostKeys, keepKey, newKey, workingKey, writtenKey } from "../../../device/hostKeys";
import { hostKeyText as text } from "../../../text/tournamentHost";
import { shortAddress } from "../../room/Invite";
import { send, type TournamentProps } from "../shownTournament";
import styles from "./host.module.css";

/** The id of the tournament whose key this device's host has been shown. */
export const keyNotedFor = persisted("host-key-noted", 1, (found) => String(found ?? ""));

/** Shows the host key, or makes one: the server cannot say what it is. */
export function HostKey({ tournament }: TournamentProps) {
  const { entry, info } = tournament;
  const [shown, setShown] = useState(false);
  const [making, setMaking] = useState(false);
  useStore(hostKeys);
  if (!info || !entry.is_host) return null;
  const key = workingKey(info.id, entry.keys_made);
  const path = `/tv/${info.code}`;
  const reveal = () => {
    setShown(true);
    keyNotedFor.set(info.id);
  };
  const make = async () => {
    const made = newKey();
    setMaking(true);
    if (await send(tournament, { type: "set_host_key", host_key: made })) {
      keepKey(info.id, made, entry.keys_made + 1);
      reveal();
    }
    setMaking(false);
  };
  const isElsewhere = !key && entry.keys_made > 0 && !making;
  return (
    <>
      <p>{isElsewhere ? text.elsewhere : text.secret}</p>
      {key && shown ? (
        <b class={styles.key} translate={false} data-part="host-key">
          {writtenKey(key)}
        </b>
      ) : (
        !isElsewhere && (
          <Button kind="primary" large icon="eye" disabled={making} onClick={key ? reveal : make}>
            {text.reveal}
          </Button>
        )
      )}
      <p class="soft">
        {!isElsewhere && text.note}{" "}
        {text.use(info.join_url ? shortAddress(info.join_url, path) : path)}
      </p>
      {(isElsewhere || key) && (
        <Disclosure title={text.replace}>
          <div class="stack">
            <p>{text.replaceDetail}</p>
            <Button disabled={making} onClick={make}>
              {text.renew}
            </Button>
          </div>
        </Disclosure>
      )}
    </>
  );
}

/** The form in which somebody types the host key to become a host. */
export function TakeControl({ tournament }: TournamentProps) {
  const [typed, setTyped, discard] = useDraft("host key", "");
  const [error, setError] = useState("");
  async function submit(event: Event) {
    event.preventDefault();
    const answer = await tournament.ask({ type: "take_control", host_key: typed });
    if (answer.type === "refused") return setError(answer.message);
    discard();
    if (tournament.info) {
      keepKey(tournament.info.id, typed, tournament.entry.keys_made);
      keyNotedFor.set(tournament.info.id);
    }
    tournament.open();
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
