import { Button } from "../../components/Button";
import { Message } from "../../components/Message";

export default function Home() {
  return (
    <Message title="Euchre">
      <Button kind="primary" to="/solo">
        Play solo
      </Button>
      <Button to="/host">Host</Button>
      <Button to="/join">Join</Button>
    </Message>
  );
}
