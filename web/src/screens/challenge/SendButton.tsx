import { useEffect, useState } from "preact/hooks";
import { href } from "../../browser/router";
import { Button } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { ShareButton } from "../../components/ShareButton";
import { Sheet } from "../../components/Sheet";
import { askForLink } from "../../offline/core";
import type { LinkRequest } from "../../protocol/types";
import { capital } from "../../text/cards";
import { linkText as text } from "../../text/challenge";
import { common } from "../../text/common";
import styles from "./challenge.module.css";

interface Props {
  request: LinkRequest;
  /** Who played the cards, if the sender did not. */
  player?: string | null;
}

/** Offers a link that challenges a friend to the same cards. */
export function SendButton({ children, ...link }: Props & { children: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="share" onClick={() => setOpen(true)}>
        {children}
      </Button>
      {open && (
        <Sheet title={text.title} onClose={() => setOpen(false)}>
          <Link {...link} />
        </Sheet>
      )}
    </>
  );
}

function Link({ request, player }: Props) {
  const [made, setMade] = useState<{ url?: string; failure?: string }>({});
  useEffect(() => {
    askForLink(request).then(
      (reply) => {
        if (reply.type === "refused") return setMade({ failure: capital(reply.message) });
        return setMade({ url: `${location.origin}${href("/challenge")}?cards=${reply.link}` });
      },
      () => setMade({ failure: common.unreachable.detail }),
    );
  }, []);
  if (made.failure) return <Notice kind="error">{made.failure}</Notice>;
  if (!made.url) return <p class="soft">{common.loading}</p>;
  return (
    <>
      <p>{text.detail(player)}</p>
      <input class={styles.link} readOnly aria-label={text.link} value={made.url} />
      <ShareButton url={made.url} words={text.invitation(player)} />
    </>
  );
}
