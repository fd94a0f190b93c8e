import { useEffect, useState } from "preact/hooks";
import { router } from "../../browser/router";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { Choice } from "../../components/Choice";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { Page } from "../../components/Page";
import { Toggle } from "../../components/Toggle";
import type { FinishedGame } from "../../device/finishedGame";
import { listFinishedGames, mistakesDue } from "../../device/thisDevice";
import type { Level } from "../../protocol/types";
import { LEVELS } from "../../protocol/values";
import { levelNames } from "../../text/options";
import { puzzleText } from "../../text/puzzles";
import { statsText as text } from "../../text/stats";
import { GameList } from "../review/GameList";
import { BackupPanel } from "./BackupPanel";
import { Calls, Cards, Results } from "./Figures";
import { Learning } from "./Learning";
import styles from "./Stats.module.css";

const LEVEL_CHOICES = [
  { value: "all" as const, label: text.all },
  ...LEVELS.map((value) => ({ value, label: levelNames[value] })),
];

/** Which games are counted. It is kept in the address, so that Back and a reload find it again. */
interface Filter {
  level: Level | "all";
  countAssisted: boolean;
}

function readFilter(query: string): Filter {
  const asked = new URLSearchParams(query);
  const level = LEVELS.find((one) => one === asked.get("level")) ?? "all";
  return { level, countAssisted: !asked.has("unassisted") };
}

function addressOf({ level, countAssisted }: Filter): string {
  const parts = [level !== "all" && `level=${level}`, !countAssisted && "unassisted"];
  return `/stats?${parts.filter(Boolean).join("&")}`.replace(/\?$/, "");
}

/** The statistics page, which also exports and imports the device's games. */
export default function Stats() {
  const [games, setGames] = useState<FinishedGame[]>();
  const [due, setDue] = useState(0);
  const load = () => {
    mistakesDue().then(setDue);
    listFinishedGames().then(setGames);
  };
  useEffect(load, []);
  return (
    <Page title={text.title} class={styles.stats} wide>
      {games && (
        <Button class={styles.whole} icon="learn" to="/puzzles">
          {puzzleText.offer(due)}
        </Button>
      )}
      {games && <Learning games={games} />}
      {games && (games.length ? <ByLevel games={games} /> : <NoGames />)}
      {games && <BackupPanel onImported={load} />}
    </Page>
  );
}

function NoGames() {
  return (
    <section class={classes("panel stack", styles.whole, styles.empty)}>
      <Icon name="stats" />
      <h2>{text.empty.title}</h2>
      <p class="soft">{text.empty.detail}</p>
      <Button kind="primary" large to="/solo">
        {text.play}
      </Button>
    </section>
  );
}

function ByLevel({ games }: { games: FinishedGame[] }) {
  const { query } = useStore(router.visit);
  const filter = readFilter(query);
  const { level, countAssisted } = filter;
  const change = (changes: Partial<Filter>) =>
    router.readdress(addressOf({ ...filter, ...changes }));
  const atLevel = games.filter(({ opponents }) => level === "all" || opponents === level);
  const counted = atLevel.filter(({ assisted }) => countAssisted || !assisted);
  const assisted = atLevel.filter((game) => game.assisted).length;
  return (
    <>
      <div class={classes("stack", styles.whole)}>
        <Choice
          label={text.level}
          value={level}
          choices={LEVEL_CHOICES}
          onChange={(chosen) => change({ level: chosen })}
        />
        {assisted > 0 && (
          <Toggle
            label={text.countAssisted}
            hint={text.assistedHint(assisted)}
            checked={countAssisted}
            onChange={(isOn) => change({ countAssisted: isOn })}
          />
        )}
      </div>
      {counted.length ? (
        <>
          <Results games={counted} />
          <Calls games={counted} />
          <Cards games={counted} />
          <section class={classes("stack", styles.whole)}>
            <h2>{text.list}</h2>
            <GameList games={counted} backTo={addressOf(filter)} />
          </section>
        </>
      ) : (
        <p class={classes("panel soft", styles.whole, styles.empty)}>{text.emptyLevel}</p>
      )}
    </>
  );
}
