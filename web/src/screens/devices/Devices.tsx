import { useEffect, useState } from "preact/hooks";
import { isStaticSite, navigate, router } from "../../browser/router";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { Page } from "../../components/Page";
import { toast } from "../../components/Toast";
import { Toggle } from "../../components/Toggle";
import { copyStanding, syncState } from "../../device/copyStatus";
import { syncCopy } from "../../device/thisDevice";
import type { DeviceView, PersonView } from "../../protocol/types";
import { backupText } from "../../text/backup";
import { common } from "../../text/common";
import { copyText, linkText, devicesText as text } from "../../text/devices";
import { askAboutPerson } from "../../transport/person";
import styles from "./Devices.module.css";
import { deviceLabel } from "./deviceLabel";
import { type Linking, LinkSteps, secretIn } from "./LinkSteps";

type Ask = (request: Parameters<typeof askAboutPerson>[0]) => Promise<boolean>;

/** It is kept in the history's entry, so it outlasts a reload and stays out of the address bar. */
const setLinking = (linking?: Linking) =>
  navigate("/devices", { replace: true, state: { linking } });

/** A person's devices, the way to add one, and the server's copy of their games. */
export default function Devices() {
  const linking = useStore(router.visit).state.linking as Linking | undefined;
  const { isSyncing } = useStore(syncState);
  const [person, setPerson] = useState<PersonView>();
  const [problem, setProblem] = useState("");

  const ask: Ask = async (request) => {
    try {
      const view = await askAboutPerson(request);
      // From now on this device asks, since another may turn the copy on.
      const mayHaveCopy = view.copy.is_on || view.devices.length > 1;
      if (mayHaveCopy && copyStanding.value === "unknown") copyStanding.set("off");
      setPerson(view);
      setProblem("");
      if (request.type !== "describe") syncCopy();
      return true;
    } catch (error) {
      setProblem((error as Error).message);
      return false;
    }
  };
  const refresh = () => ask({ type: "describe" });

  useEffect(() => {
    const follow = () => {
      if (location.hash) setLinking({ step: "link", secret: secretIn(location.hash) ?? "" });
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    if (!isStaticSite && !linking) refresh().then(syncCopy);
  }, [linking]);
  useEffect(() => void (isSyncing === false && refresh()), [isSyncing]);

  const finish = (isLinked: boolean) => {
    setLinking();
    if (isLinked) toast(linkText.done);
  };
  const retry = <Button onClick={refresh}>{common.tryAgain}</Button>;

  return (
    <Page title={text.title} back={linking ? () => setLinking() : "/stats"} class={styles.devices}>
      {isStaticSite && <Notice>{text.noServer}</Notice>}
      {linking && <LinkSteps linking={linking} onStep={setLinking} onEnd={finish} />}
      {!linking && problem && (
        <Notice kind="error" action={!person && retry}>
          {problem}
        </Notice>
      )}
      {!linking && person && (
        <>
          <DeviceList devices={person.devices} ask={ask} />
          <CopyPanel person={person} ask={ask} />
        </>
      )}
    </Page>
  );
}

function DeviceList({ devices, ask }: { devices: DeviceView[]; ask: Ask }) {
  const [asking, setAsking] = useState("");
  const remove = async () => {
    if (await ask({ type: "remove", device: asking })) toast(text.removed);
    setAsking("");
  };
  return (
    <section class="panel stack">
      <p class="soft">{devices.length > 1 ? text.about : text.aboutOne}</p>
      <ul class={styles.list}>
        {devices.map(({ id, label, linked_at, is_this }) => {
          const day = new Date((linked_at ?? 0) * 1000).toLocaleDateString();
          const name = label || deviceLabel();
          return (
            <li key={id} class="stack">
              <div class={styles.device}>
                <span>
                  <b>{name}</b>
                  <span class="soft">{is_this ? text.thisDevice : text.added(day)}</span>
                </span>
                {devices.length > 1 && asking !== id && (
                  <Button aria-label={text.removeLabel(name)} onClick={() => setAsking(id)}>
                    {text.remove}
                  </Button>
                )}
              </div>
              {asking === id && (
                <Question
                  words={[text.removeQuestion, text.keep, text.remove]}
                  onNo={() => setAsking("")}
                  onYes={remove}
                />
              )}
            </li>
          );
        })}
      </ul>
      <Button kind="primary" icon="plus" onClick={() => setLinking({ step: "name" })}>
        {text.add}
      </Button>
      <Button kind="quiet" onClick={() => setLinking({ step: "paste" })}>
        {text.haveLink}
      </Button>
    </section>
  );
}

function CopyPanel({ person: { copy }, ask }: { person: PersonView; ask: Ask }) {
  const { isSyncing, problem } = useStore(syncState);
  const [isAsking, setAsking] = useState(false);
  const erase = async () => {
    if (await ask({ type: "delete" })) toast(copyText.deleted);
    setAsking(false);
  };
  const progress = isSyncing === false ? !problem && copyText.upToDate : copyText.syncing;
  return (
    <section class="panel stack">
      <h2>{copyText.title}</h2>
      <Toggle
        label={copyText.switch}
        hint={copyText.switchHint}
        checked={copy.is_on}
        onChange={(on) => ask({ type: "switch", on })}
      />
      {copy.is_on && problem && <Notice kind="error">{backupText.copyBehind(problem)}</Notice>}
      <p class="soft" role="status">
        {copy.is_on ? progress : copyText.off}
      </p>
      {(copy.is_on || copy.size > 0) && (
        <p class="soft">
          {copyText.use(copy)} {copyText.terms(copy)}
        </p>
      )}
      {isAsking ? (
        <Question
          words={[copyText.deleteQuestion, copyText.keep, copyText.deleteAgreed]}
          onNo={() => setAsking(false)}
          onYes={erase}
        />
      ) : (
        copy.size > 0 && <Button onClick={() => setAsking(true)}>{copyText.delete}</Button>
      )}
    </section>
  );
}

interface QuestionProps {
  words: [question: string, no: string, yes: string];
  onNo(): void;
  onYes(): Promise<void>;
}

function Question({ words: [question, no, yes], onNo, onYes }: QuestionProps) {
  const [isSent, setSent] = useState(false);
  const agree = () => {
    setSent(true);
    onYes();
  };
  return (
    <div class="stack">
      <p role="alert">{question}</p>
      <div class={styles.pair}>
        <Button disabled={isSent} onClick={onNo}>
          {no}
        </Button>
        <Button disabled={isSent} onClick={agree}>
          {yes}
        </Button>
      </div>
    </div>
  );
}
