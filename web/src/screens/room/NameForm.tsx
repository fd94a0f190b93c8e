import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { useDraft } from "../../components/useDraft";
import type { RoomConnection } from "../../transport/connection";
import { IsThisYou, lastName, NameField } from "./fields";

interface Props {
  connection: RoomConnection;
  /** That of somebody who has joined. */
  current?: string | null;
  submit: string;
  onDone?: () => void;
}

/** Joins the room under a name or, for somebody who has joined, changes it. */
export function NameForm({ connection, current, submit, onDone }: Props) {
  const [name, setName, discard] = useDraft("own name", current ?? lastName.value);
  const [error, setError] = useState("");
  const [takenName, setTakenName] = useState("");

  async function send(event: Event, returning?: true) {
    event.preventDefault();
    setTakenName("");
    const answer = await connection.send({ type: "join", name, returning });
    if (answer.type === "refused") {
      if (answer.code === "name_taken" && !current) setTakenName(name);
      return setError(answer.message);
    }
    discard();
    lastName.set(name.trim());
    onDone?.();
  }

  return (
    <form class="stack" onSubmit={send}>
      <NameField value={name} onChange={setName} error={error} autofocus={!name} />
      <Button kind="primary" large type="submit" data-testid="join">
        {submit}
      </Button>
      {takenName && (
        <IsThisYou
          name={takenName}
          onYes={(event) => send(event, true)}
          onNo={() => setTakenName("")}
        />
      )}
    </form>
  );
}
