import { expect, test } from "vitest";
import { USUAL_SEATS } from "../protocol/generated/usual";
import { People } from "./people";

const NAMES = ["Ana", "Ben", "Cy", "{0}"];

test.each([
  [null, "{0,2} are euchred: 2 points to {1,3}", "Ana and Cy are euchred: 2 points to Ben and {0}"],
  [2, "{0,2} win!", "You and Ana win!"],
  [3, "{0|are|is} euchred: 2 points to {1,3}", "Ana is euchred: 2 points to you and Ben"],
  [0, "{0|are|is} euchred by {1} alone", "You are euchred by Ben alone"],
  [1, "{0|are|is} euchred by {1} alone", "Ana is euchred by you alone"],
])("from seat %s, %j reads %j", (me, sentence, said) => {
  expect(new People(NAMES, USUAL_SEATS, me).say(sentence)).toBe(said);
});

test("sides and seats are whatever the table says, with the viewer's first", () => {
  const alone = [0, 1, 2].map((seat) => ({ side: seat, partner: seat }));
  const three = new People(NAMES, alone, 1);
  expect([three.sides, three.clockwise, three.seatsOf(2)]).toEqual([[1, 2, 0], [1, 2, 0], [2]]);
  const four = new People(NAMES, USUAL_SEATS, 3);
  expect([four.sides, four.clockwise, four.seatsOf(1)]).toEqual([
    [1, 0],
    [3, 0, 1, 2],
    [1, 3],
  ]);
});
