import { expect, test } from "vitest";
import type { BoardPosition, BoardReply } from "../../protocol/types";
import { BoardSession } from "./session";
import { withCard } from "./slots";

const position = { hand: [], upcard: null, seat: 1, moves: null } as unknown as BoardPosition;

/** A board whose requests wait until the test answers them, as Python would: with the position. */
async function opened() {
  const waiting: { answer: () => Promise<void>; fail: () => Promise<void> }[] = [];
  const settle = (end: () => void) => async () => {
    end();
    await new Promise((resolve) => setTimeout(resolve));
  };
  const session = new BoardSession(
    (request) =>
      new Promise((resolve, reject) => {
        const table = { moves: request.position?.moves ?? ["pass"] };
        const reply = { position: request.position, table } as BoardReply;
        waiting.push({ answer: settle(() => resolve(reply)), fail: settle(() => reject(Error())) });
      }),
  );
  session.open({ type: "board", position });
  await waiting.pop()?.answer();
  return { session, waiting };
}

test("a card shows at once, and a late reply does not take it off again", async () => {
  const { session, waiting } = await opened();
  session.edit({ hand: ["JH"] });
  session.edit({ hand: ["JH", "JD"] });
  await waiting[0]?.answer();
  expect(session.shown.value).toMatchObject({ position: { hand: ["JH", "JD"] }, settled: false });
  await waiting[1]?.answer();
  expect(session.shown.value.settled).toBe(true);
});

test("a move follows those of the table, and a second tap on the same table is dropped", async () => {
  const { session, waiting } = await opened();
  session.add(["order"]);
  session.add(["order"]);
  expect(waiting).toHaveLength(1);
  expect(session.shown.value.position?.moves).toEqual(["pass", "order"]);
  session.undo();
  expect(session.shown.value).toMatchObject({ position, canUndo: false });
});

test("what was tapped outlasts a request that fails", async () => {
  const { session, waiting } = await opened();
  session.edit({ seat: 4 });
  await waiting[0]?.fail();
  expect(session.shown.value.failure).toBeTruthy();
  session.retry();
  await waiting[1]?.answer();
  expect(session.shown.value).toMatchObject({ position: { seat: 4 }, failure: null });
});

test("a card is never on the board twice", () => {
  const cards = { hand: ["JH", "JD", "X"], upcard: "9H" };
  expect(withCard(cards, 3, "JH")).toEqual({ hand: ["JD", "X"], upcard: "9H" });
  expect(withCard(cards, 3, "X").hand).toEqual(["JH", "JD", "X", "X"]);
  expect(withCard(cards, 0, "9H")).toEqual({ hand: ["9H", "JD", "X"], upcard: "JH" });
  expect(withCard(cards, "upcard", "JD")).toEqual({ hand: ["JH", "9H", "X"], upcard: "JD" });
  expect(withCard(cards, 2, "9H")).toEqual({ hand: ["JH", "JD", "9H"], upcard: null });
  expect(withCard(cards, 0, "JH")).toEqual(cards);
});
