import { useState } from "preact/hooks";
import { OPTIONS } from "../../protocol/generated/rulebook";
import {
  type OptionEntry,
  type OptionValue,
  settingOf,
  under,
  withOption,
} from "../../protocol/rulebook";
import type { GameOptions } from "../../protocol/types";
import { houseRulesText as text } from "../../text/houseRules";
import { Choice } from "../Choice";
import { toast } from "../Toast";
import { Toggle } from "../Toggle";

interface Props {
  entry: OptionEntry;
  options: GameOptions;
  onChange: (options: GameOptions) => void;
}

const OTHER = "other";

/** The control for one house rule. It says so if a choice turns another rule off. */
export function OptionField({ entry, options, onChange }: Props) {
  const [everyChoice, showEveryChoice] = useState(!entry.common.length);
  const value = settingOf(options, entry);
  const applies = under(options, entry.applies);
  const field = {
    label: entry.label,
    hint: applies ? entry.hint : entry.whyNot,
    disabled: !applies,
  };

  function choose(chosen: OptionValue) {
    const changed = withOption(options, entry.name, chosen, OPTIONS);
    const lost = OPTIONS.find(
      (other) => other !== entry && settingOf(changed, other) !== settingOf(options, other),
    );
    if (lost) toast(text.turnedOff(lost.label, lost.whyNot));
    onChange(changed);
  }

  if (typeof value === "boolean") return <Toggle {...field} checked={value} onChange={choose} />;
  const choices = entry.choices as { value: string | number; label: string }[];
  const few = choices.filter((one) => one.value === value || entry.common.includes(+one.value));
  return (
    <Choice
      {...field}
      value={value}
      choices={everyChoice ? choices : [...few, { value: OTHER, label: text.other }]}
      onChange={(chosen) =>
        chosen === OTHER ? showEveryChoice(true) : choose(chosen as OptionValue)
      }
    />
  );
}
