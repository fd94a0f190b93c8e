import { useRef, useState } from "preact/hooks";
import { readText } from "../../../browser/readText";
import { Button } from "../../../components/Button";
import { Notice } from "../../../components/Notice";
import { Sheet } from "../../../components/Sheet";
import { useDraft } from "../../../components/useDraft";
import type { NamesReply, ReadName } from "../../../protocol/types";
import { hostText, namesText as text } from "../../../text/tournamentHost";
import type { TournamentProps } from "../shownTournament";
import shared from "../tournament.module.css";
import styles from "./host.module.css";
import { NamesRead } from "./NamesRead";

const MAX_FILE_BYTES = 400_000;
/** As many lines as always fit in one message to a server. */
const LINES_AT_ONCE = 12;

/** The sheet for typing, pasting or opening a list of names. The host checks it before adding. */
export function AddNames({ tournament }: TournamentProps) {
  const [typed, setTyped, discardTyped] = useDraft("names", "");
  const [read, setRead, discardRead] = useDraft<NamesReply | undefined>("names read", undefined);
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const pairs = tournament.overview.fixed_partners;
  const kept = read?.people.filter(({ keep }) => keep) ?? [];

  /** `work` resolves to what went wrong, if anything did. */
  async function attempt(work: () => Promise<string | undefined>, ifItFails = text.noAnswer) {
    setBusy(true);
    setError((await work().catch(() => ifItFails)) ?? "");
    setBusy(false);
  }

  async function check(list: string) {
    const { askForNames } = await import("../../../offline/core");
    const known = tournament.entrants.map(({ name }) => name);
    const reply = await askForNames({ type: "read_names", text: list, known, pairs });
    if (reply.type === "refused") return reply.message;
    setRead(reply);
    return undefined;
  }

  async function openFile(file: File) {
    if (file.size > MAX_FILE_BYTES) return text.tooLarge;
    return check(await readText(file));
  }

  async function add(all: NamesReply) {
    for (let first = 0; first < kept.length; first += LINES_AT_ONCE) {
      const people = kept.slice(first, first + LINES_AT_ONCE).map(asEntrant);
      const answer = await tournament.ask({ type: "add_people", people });
      if (answer.type === "refused") {
        const added = kept.slice(0, first);
        setRead({ ...all, people: all.people.filter((person) => !added.includes(person)) });
        return answer.message;
      }
    }
    discardTyped();
    discardRead();
    tournament.open();
    return undefined;
  }

  const headcount = kept.reduce((sum, { partner }) => sum + (partner ? 2 : 1), 0);
  const footer = (
    <>
      {error && <Notice kind="error">{error}</Notice>}
      {read ? (
        <Button
          key="add"
          kind="primary"
          disabled={busy || !headcount}
          onClick={() => attempt(() => add(read))}
        >
          {text.add(headcount)}
        </Button>
      ) : (
        <Button
          kind="primary"
          disabled={busy || !typed.trim()}
          onClick={() => attempt(() => check(typed))}
        >
          {text.check}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={hostText.sheets.names} onClose={() => tournament.open()} footer={footer}>
      {read ? (
        <>
          <NamesRead read={read} onChange={setRead} />
          <Button kind="quiet" icon="back" onClick={() => setRead(undefined)}>
            {text.edit}
          </Button>
        </>
      ) : (
        <>
          <label class={shared.tight}>
            <span>
              <b>{text.label}</b> <span class={shared.hint}>{text.hint(pairs)}</span>
            </span>
            <textarea
              class={styles.names}
              dir="auto"
              value={typed}
              spellcheck={false}
              autocapitalize="words"
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <Button icon="upload" disabled={busy} onClick={() => picker.current?.click()}>
            {text.openFile}
          </Button>
          <input
            type="file"
            hidden
            ref={picker}
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) attempt(() => openFile(file), text.unreadable);
              input.value = "";
            }}
          />
        </>
      )}
    </Sheet>
  );
}

const asEntrant = ({ name, partner }: ReadName) => (partner ? { name, partner } : { name });
