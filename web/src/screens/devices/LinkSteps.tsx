/** Linking two devices, as either of them sees it. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { ShareButton } from "../../components/ShareButton";
import { TextField } from "../../components/TextField";
import type { LinkOffer, LinkParty, LinkView } from "../../protocol/types";
import { common } from "../../text/common";
import { linkText as text } from "../../text/devices";
import { askAboutLink, type ServerError } from "../../transport/person";
import { lastName, NameField } from "../room/fields";
import { QrCode } from "../room/Invite";
import styles from "./Devices.module.css";
import { deviceLabel } from "./deviceLabel";

const POLL_MS = 1500;

export type Linking =
  { step: "name" | "paste" } | { step: "link"; secret: string; offer?: LinkOffer };

interface Props {
  linking: Linking;
  onStep(linking: Linking): void;
  onEnd(isLinked: boolean): void;
}

export const secretIn = (link: string) => /#([0-9a-f]{32})/.exec(link)?.[1];

export function LinkSteps({ linking, onStep, onEnd }: Props) {
  return (
    <section class="panel stack">
      {linking.step === "name" && <Offer onStep={onStep} />}
      {linking.step === "paste" && <Paste onStep={onStep} />}
      {linking.step === "link" && <Link key={linking.secret} {...linking} onEnd={onEnd} />}
    </section>
  );
}

function Offer({ onStep }: Pick<Props, "onStep">) {
  const [name, setName] = useState(lastName.value);
  const [error, setError] = useState("");
  async function send(event: Event) {
    event.preventDefault();
    try {
      const { offer } = await askAboutLink({ type: "offer", name, label: deviceLabel() });
      lastName.set(name.trim());
      if (offer) onStep({ step: "link", secret: offer.secret, offer });
    } catch (refusal) {
      setError((refusal as ServerError).message);
    }
  }
  return (
    <form class="stack" onSubmit={send}>
      <NameField value={name} onChange={setName} hint={text.nameHint} error={error} />
      <Button kind="primary" type="submit">
        {text.showCode}
      </Button>
    </form>
  );
}

/** For an installed app, which an iPhone never opens a link in. */
function Paste({ onStep }: Pick<Props, "onStep">) {
  const [link, setLink] = useState("");
  const [error, setError] = useState("");
  function open(event: Event) {
    event.preventDefault();
    const secret = secretIn(link);
    if (secret) onStep({ step: "link", secret });
    else setError(text.notALink);
  }
  return (
    <form class="stack" onSubmit={open}>
      <TextField
        label={text.paste}
        hint={text.pasteHint}
        error={error}
        value={link}
        onChange={setLink}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
      <Button kind="primary" type="submit">
        {text.open}
      </Button>
    </form>
  );
}

type Step = Parameters<typeof askAboutLink>[0];

function Link(props: { secret: string; offer?: LinkOffer } & Pick<Props, "onEnd">) {
  const { secret, offer, onEnd } = props;
  const [link, setLink] = useState<LinkView>();
  const [refusal, setRefusal] = useState("");
  /** Why the link cannot be seen, and whether it ever will be again. */
  const [unseen, setUnseen] = useState<ServerError>();
  const [typedName, setName] = useState<string>();
  const steps = useRef(0);
  const isOver = link?.state === "cancelled" || unseen?.mayPass === false;

  useEffect(() => {
    if (isOver) return;
    const see = () => {
      const before = steps.current;
      askAboutLink({ type: "see", secret }).then((view) => {
        setUnseen(undefined);
        if (before === steps.current) setLink(view); // Or a step has overtaken it.
      }, setUnseen);
    };
    see();
    const timer = setInterval(see, POLL_MS);
    return () => clearInterval(timer);
  }, [isOver]);
  useEffect(() => void (link?.state === "done" && onEnd(true)), [link?.state]);

  const take = (step: Step) =>
    askAboutLink(step).then(
      (view) => {
        steps.current++;
        if (step.type === "accept") lastName.set(step.name.trim());
        setRefusal("");
        setLink(view);
      },
      (error: ServerError) => setRefusal(error.message),
    );
  const cancel = () => take({ type: "cancel", secret });

  if (isOver) {
    return (
      <>
        <Notice kind={unseen ? "error" : "info"}>{unseen?.message ?? text.cancelled}</Notice>
        <Button onClick={() => onEnd(false)}>{common.close}</Button>
      </>
    );
  }
  const problem = refusal || unseen?.message;
  const notice = problem && <Notice kind="error">{problem}</Notice>;
  if (!link) return notice || <p class="soft">{common.loading}</p>;

  if (link.other && link.state === (link.is_mine ? "accepted" : "open")) {
    const name = typedName ?? lastName.value;
    const agree = (event: Event) => {
      event.preventDefault();
      const label = deviceLabel();
      take(link.is_mine ? { type: "approve", secret } : { type: "accept", secret, name, label });
    };
    return (
      <form class="stack" onSubmit={agree}>
        <h2>{text.isThisYou}</h2>
        <Party party={link.other} />
        <p class="soft">{link.is_mine ? text.approving : text.joining}</p>
        {!link.is_mine && <NameField value={name} onChange={setName} hint={text.nameHint} />}
        {notice}
        <Button kind="primary" type="submit">
          {text.yes}
        </Button>
        <Button onClick={cancel}>{text.no}</Button>
      </form>
    );
  }
  return (
    <>
      {link.is_mine && offer ? (
        <>
          <p>{text.scan}</p>
          <div class={styles.code}>
            <QrCode rows={offer.qr} url={offer.url} />
          </div>
          <p class="soft">{text.private}</p>
          <ShareButton url={offer.url} words={text.shared} />
        </>
      ) : (
        <p role="status">{link.is_mine ? text.openElsewhere : text.confirmThere}</p>
      )}
      {notice}
      <Button kind="quiet" onClick={cancel}>
        {text.cancel}
      </Button>
    </>
  );
}

function Party({ party }: { party: LinkParty }) {
  return (
    <p class={styles.party} role="status">
      <b>
        <bdi>{party.name}</bdi>
      </b>{" "}
      {text.party(party)}
    </p>
  );
}
