import { useStore } from "../browser/store";
import { Button } from "../components/Button";
import { classes } from "../components/classes";
import { useMedia, useResize } from "../components/hooks";
import { TvFrame } from "../components/TvFrame";
import { changeSettings, settings } from "../device/settings";
import { promptFor } from "../text/prompts";
import { tableText as text } from "../text/table";
import { Announcer } from "./Announcer";
import styles from "./BigScreen.module.css";
import { TrumpFact } from "./Facts";
import { Felt } from "./Felt";
import { HandScreen } from "./HandScreen";
import { Ending } from "./lazyParts";
import { Sentence } from "./Sentence";
import { SidePanel } from "./SidePanel";
import { SpeechToggle, useSpeech } from "./Speech";
import { type Scene, sceneOf, type TableProps } from "./scene";
import { useTableSheets } from "./useTableSheets";

const TELEVISION_SIZED = "(min-width: 900px) and (min-height: 500px) and (orientation: landscape)";
/** The room, in em, that the table and the facts in its corners need. */
const NEEDS = { width: 57.6, height: 32.4 };

interface Props extends TableProps {
  room: { code: string; address?: string | null };
}

/** The table as the whole room sees it, in every phase but the lobby. */
export function BigScreen({ menu, ...given }: Props) {
  const scene = sceneOf(given.view);
  useSpeech(scene);
  const props = { ...given, menu: (close: () => void) => [menu?.(close), <SpeechToggle />] };
  // A phone or an upright tablet that serves as the big screen shows what a watcher's would.
  if (!useMedia(TELEVISION_SIZED)) {
    const code = <RoomCode class={styles.smallCode} code={props.room.code} />;
    return <HandScreen {...props} onAction={() => false} toolbar={<Mute />} status={code} />;
  }
  return <TvFrame class={styles.frame}>{scene && <Table {...props} scene={scene} />}</TvFrame>;
}

function Table({ scene, room, ...props }: Props & { scene: Scene }) {
  const { table, hand, people } = scene;
  const { button, sheet } = useTableSheets(scene, props.menu);
  const [news] = promptFor(table.phase, hand, people, scene.you);
  const code = <RoomCode code={room.code} label={room.address ?? text.roomCode} />;
  const stage = useResize((element) => {
    const em = Math.min(element.clientWidth / NEEDS.width, element.clientHeight / NEEDS.height);
    element.style.fontSize = `${em}px`;
  }, []);
  return (
    <main class={styles.screen} data-phase={table.phase} data-step={table.step}>
      <h1 class="unseen">{text.title}</h1>
      <div class={styles.banner} data-part="banner">
        {props.banner}
      </div>
      <div class={classes(styles.stage, !table.ending && styles.game)} ref={stage}>
        {table.ending ? (
          <Ending
            scene={scene}
            ending={table.ending}
            tally
            menuButton={button("menu")}
            aside={code}
          >
            {props.gameOverActions}
          </Ending>
        ) : (
          <>
            {people.sides.map((side) => (
              <SidePanel
                key={side}
                class={side ? styles.secondSide : styles.firstSide}
                side={side}
                scene={scene}
              />
            ))}
            <div class={classes(styles.table, hand.result && styles.scored)}>
              <Felt scene={scene} />
            </div>
            <p
              class={classes(
                hand.result ? styles.result : styles.prompt,
                news.length < 60 && styles.brief,
              )}
              data-part="question"
            >
              <Sentence words={news} />
            </p>
            <div class={styles.trumpCorner}>
              <TrumpFact class={styles.trump} scene={scene} />
            </div>
            <div class={styles.corner}>
              {props.actions}
              {code}
              <div class={styles.buttons}>
                {button("lastTrick")}
                {button("rules")}
                <Mute />
                {button("menu")}
              </div>
            </div>
          </>
        )}
      </div>
      <Announcer scene={scene} />
      {sheet}
      {props.children}
    </main>
  );
}

function RoomCode(props: { code: string; label?: string; class?: string }) {
  return (
    <p class={props.class ?? styles.code} data-part="code">
      <span class={props.label ? "soft" : "unseen"}>{props.label ?? text.roomCode}</span>
      <b data-room-code={props.code} translate={false}>
        {props.code}
      </b>
    </p>
  );
}

function Mute() {
  const { sound } = useStore(settings);
  return (
    <Button
      icon={sound ? "sound" : "muted"}
      label={text.mute}
      aria-pressed={!sound}
      onClick={() => changeSettings({ sound: !sound })}
    />
  );
}
