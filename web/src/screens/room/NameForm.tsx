import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { lastName, NameField } from "./fields";
import type { RoomProps } from "./room";

interface Props extends RoomProps {
  submit: string;
  onDone: () => void;
}

/** Joins the room under a name or, for somebody who has joined, changes it. */
export function NameForm({ room, submit, onDone }: Props) {
  const [name, setName] = useState(room.you.name ?? lastName.value);
  const [error, setError] = useState("");

  async function send(event: Event) {
    event.preventDefault();
    const answer = await room.connection.send({ type: "join", name });
    if (answer.type === "refused") return setError(answer.message);
    lastName.set(name.trim());
    onDone();
  }

  return (
    <form class="stack" onSubmit={send}>
      <NameField value={name} onChange={setName} error={error} autofocus={!name} />
      <Button kind="primary" large type="submit" data-testid="join">
        {submit}
      </Button>
    </form>
  );
}
