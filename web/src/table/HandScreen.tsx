import type { ComponentChildren } from "preact";
import { classes } from "../components/classes";
import { useArrowKeys } from "../components/focus";
import { useRootClass } from "../components/hooks";
import { tableText as text } from "../text/table";
import { Announcer } from "./Announcer";
import { Dock, type DockProps } from "./Dock";
import { Facts } from "./Facts";
import { Felt, holdsTricks } from "./Felt";
import { leastFeltHeight } from "./geometry";
import styles from "./HandScreen.module.css";
import { Ending } from "./lazyParts";
import { type Scene, sceneOf, type TableProps } from "./scene";
import { useFit } from "./useFit";
import { useTableSheets } from "./useTableSheets";

interface Props extends TableProps, DockProps {
  /** Up to two buttons that show only an icon. */
  toolbar?: ComponentChildren;
  /** A word or two beside the menu's button. */
  status?: ComponentChildren;
}

/** The table as a player or a watcher sees it on their own device, in every phase but the lobby. */
export function HandScreen(props: Props) {
  useRootClass("fills-screen");
  useArrowKeys();
  const scene = sceneOf(props.view);
  return scene && <Table {...props} scene={scene} />;
}

function Table({ scene, ...props }: Props & { scene: Scene }) {
  const { table } = scene;
  const { button, sheet } = useTableSheets(scene, props.menu);
  const status = <div class={styles.status}>{props.status}</div>;
  const feltHeights = {
    "--round-felt": `${leastFeltHeight("narrow", holdsTricks(table))}px`,
    "--row-felt": `${leastFeltHeight("row", holdsTricks(table))}px`,
  };
  return (
    <main class={styles.main} style={feltHeights} data-phase={table.phase} data-step={table.step}>
      <h1 class="unseen">{text.title}</h1>
      <div class={classes(styles.screen, !table.ending && styles.game)} ref={useFit()}>
        <div class={styles.banner} data-fit="scrolls" data-part="banner">
          {props.banner}
        </div>
        {table.ending ? (
          <Ending
            scene={scene}
            ending={table.ending}
            tally={table.games_played > 1}
            menuButton={button("menu")}
            aside={status}
          >
            {props.gameOverActions}
          </Ending>
        ) : (
          <>
            <Facts class={styles.facts} scene={scene} />
            <div class={styles.table} data-fit>
              <Felt scene={scene} />
            </div>
            <div class={styles.tools}>
              <div class={styles.menu}>
                {button("menu")}
                {status}
              </div>
              <div class={styles.rules}>{button("rules")}</div>
              <div class={styles.lastTrick}>{button("lastTrick")}</div>
              <div class={styles.toolbar}>{props.toolbar}</div>
            </div>
            <div class={styles.dock} data-fit>
              <Dock
                scene={scene}
                onAction={props.onAction}
                hint={props.hint}
                prompt={props.prompt}
                actions={props.actions}
              />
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
