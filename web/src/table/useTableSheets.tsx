import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/Button";
import type { IconName } from "../components/Icon";
import { SettingsEditor } from "../components/SettingsEditor";
import { Sheet } from "../components/Sheet";
import { common } from "../text/common";
import { tableRulesText, tableText as text } from "../text/table";
import { LastTrick, TableRules } from "./lazyParts";
import type { Scene, TableProps } from "./scene";

type SheetName = "menu" | "rules" | "lastTrick";

const ICONS: Record<SheetName, IconName> = { menu: "menu", rules: "book", lastTrick: "history" };

/** The three sheets that every table has, and a button for each, to put wherever there is room. */
export function useTableSheets(scene: Scene, menu: TableProps["menu"]) {
  const [open, setOpen] = useState<SheetName | null>(null);
  // The trick that was asked for stays up while the game moves on behind it.
  const [recalled, setRecalled] = useState(scene);
  const close = () => setOpen(null);

  const button = (name: SheetName) => (
    <Button
      icon={ICONS[name]}
      label={text[name]}
      aria-haspopup="dialog"
      disabled={name === "lastTrick" && !scene.hand.last_trick}
      onClick={() => {
        setRecalled(scene);
        setOpen(name);
      }}
    />
  );

  const contents: Record<SheetName, () => ComponentChildren> = {
    menu: () => (
      <>
        {menu?.(close)}
        <SettingsEditor holdsCards={scene.you.seat !== null} />
        <Button kind="quiet" icon="home" to="/">
          {common.home}
        </Button>
      </>
    ),
    rules: () => <TableRules options={scene.table.options} hand={scene.hand} />,
    lastTrick: () => <LastTrick scene={recalled} />,
  };

  const sheet = open && (
    <Sheet title={open === "rules" ? tableRulesText.title : text[open]} onClose={close}>
      {contents[open]()}
    </Sheet>
  );
  return { button, sheet };
}
