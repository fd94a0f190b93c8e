import { expect, test } from "vitest";
import { nextWidth, type Step, thinkUntilDone } from "./thinking";

/** A coach that needs three steps. */
function coach() {
  const asked: Step[] = [];
  const ask = async (step: Step) => {
    asked.push(step);
    const done = Number(step.so_far ?? 0) + 1;
    return { thinking: { progress: done / 3, so_far: done < 3 ? String(done) : null } };
  };
  return { asked, ask };
}

test("each step quotes the one before, until the width is reached", async () => {
  const { asked, ask } = coach();
  await thinkUntilDone({ within: 0.05 }, ask, () => {}, new AbortController().signal);
  expect(asked.map(({ so_far }) => so_far)).toEqual([undefined, "1", "2"]);
  expect(asked.every(({ within }) => within === 0.05)).toBe(true);
});

test("once stopped it asks for no more, and a late reply is not heard", async () => {
  const { asked, ask } = coach();
  const stop = new AbortController();
  const heard: unknown[] = [];
  const work = thinkUntilDone({ within: 0.05 }, ask, (reply) => heard.push(reply), stop.signal);
  stop.abort();
  await work;
  expect([asked.length, heard.length]).toEqual([1, 0]);
});

test("the width on offer is one that the figures have not reached", () => {
  const offers = [0.2, 0.05, 0.011, 0.01].map((error) => nextWidth([{ error: 0 }, { error }]));
  expect(offers).toEqual([0.05, 0.02, 0.01, undefined]);
});
