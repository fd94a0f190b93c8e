import { useEffect } from "preact/hooks";
import { router } from "../../browser/router";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { Choice } from "../../components/Choice";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { Page } from "../../components/Page";
import { Toggle } from "../../components/Toggle";
import { useCollectedGames } from "../../components/useCollectedGames";
import { type ListedGame, PLACES } from "../../device/finishedGame";
import { historyChanged } from "../../device/thisDevice";
import { prepareOffline } from "../../offline/thisPage";
import { LEVELS } from "../../protocol/values";
import { levelNames } from "../../text/options";
import { puzzleText } from "../../text/puzzles";
import { statsText as text } from "../../text/stats";
import { GameList } from "../review/GameList";
import { gradeInBackground } from "../review/ownGrades";
import { BackupPanel } from "./BackupPanel";
import { Calls, Cards, Results } from "./Figures";
import { addressOf, type Filter, type History, narrowed, readFilter, useHistory } from "./history";
import { Learning } from "./Learning";
import styles from "./Stats.module.css";
import { lossesOf } from "./trend";

const PLACE_CHOICES = (["all", ...PLACES] as const).map((value) => ({
  value,
  label: text.places[value],
}));
const LEVEL_CHOICES = [
  { value: "all" as const, label: text.anyLevel },
  ...LEVELS.map((value) => ({ value, label: levelNames[value] })),
];

/** The statistics page, which also exports and imports the device's games. */
export default function Stats() {
  useCollectedGames(true, { byCookie: location.protocol === "https:" });
  const history = useHistory();
  const filter = readFilter(useStore(router.visit).query);
  const hasWaiting = Boolean(history?.waiting.length);
  useEffect(() => {
    // Somebody who plays only in rooms has had no other cause to fetch the runtime.
    if (hasWaiting) prepareOffline();
    gradeInBackground();
  }, [hasWaiting]);
  return (
    <Page title={text.title} class={styles.stats} wide>
      {history && (
        <>
          {history.games.length > 0 && <Filters games={history.games} filter={filter} />}
          <Learning history={history} filter={filter} />
          {!history.games.length && <NoGames />}
          <Button class={styles.whole} icon="learn" to="/puzzles">
            {puzzleText.offer(history.mistakesDue)}
          </Button>
          {history.games.length > 0 && <Games history={history} filter={filter} />}
          <BackupPanel onImported={historyChanged} />
        </>
      )}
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

function Filters({ games, filter }: { games: ListedGame[]; filter: Filter }) {
  const { place, level, countAssisted } = filter;
  const change = (changes: Partial<Filter>) =>
    router.readdress(addressOf({ ...filter, ...changes }));
  const isSolo =
    place === "solo" || (place === "all" && games.every((one) => one.place === "solo"));
  const all = narrowed(games, { ...filter, countAssisted: true });
  const assisted = all.filter((game) => game.assisted).length;
  return (
    <div class={classes(styles.filters, styles.whole)}>
      <Choice
        label={text.place}
        hideLabel
        value={place}
        choices={PLACE_CHOICES}
        onChange={(chosen) => change({ place: chosen, level: "all" })}
      />
      {(isSolo || level !== "all") && (
        <Choice
          label={text.level}
          hideLabel
          value={level}
          choices={LEVEL_CHOICES}
          onChange={(chosen) => change({ level: chosen })}
        />
      )}
      {assisted > 0 && (
        <Toggle
          label={text.countAssisted}
          hint={text.assistedHint(assisted)}
          checked={countAssisted}
          onChange={(isOn) => change({ countAssisted: isOn })}
        />
      )}
    </div>
  );
}

function Games({ history, filter }: { history: History; filter: Filter }) {
  const counted = narrowed(history.games, filter);
  if (!counted.length) {
    return <p class={classes("panel soft", styles.whole, styles.empty)}>{text.noneCounted}</p>;
  }
  const lostIn = ({ part }: ListedGame) => {
    const grade = history.grades.get(part);
    const losses = grade && lossesOf(grade);
    return losses?.decisions ? losses.lost : undefined;
  };
  return (
    <>
      <Results games={counted} />
      <Calls games={counted} />
      <Cards games={counted} />
      <section class={classes("stack", styles.whole, styles.list)}>
        <h2>{text.list}</h2>
        <GameList games={counted} backTo={addressOf(filter)} lostIn={lostIn} />
      </section>
    </>
  );
}
