import { encode } from "iconv-lite/web";
import { expect, test } from "vitest";
import { readText } from "./readText";

const LIST = "Anders Fischer\r\nKaren Vander\r\nSteven Turner\r\nHelen Weber\r\nMartin Nielsen";
const RECORD = JSON.stringify({ fileType: "Euchre Game Notation", players: ["Zoë", "Ben"] });

const TEXTS = {
  "one short name": "Zoë Smith",
  "a list with one accent": `José Turner\r\n${LIST}`,
  "a list whose last letter is its only accent": `${LIST}\r\nJosé`,
  "a spreadsheet": "Last;First\r\nO’Brien;Siobhán\r\nØstergård;Søren\r\n",
  "a record": RECORD,
  "a long file whose only accent is at its end": " ".repeat(300_000) + RECORD,
};

/** Whether the text comes back. A failed comparison of long texts would take minutes to print. */
const survives = async (text: string, encoding: string, addBOM = false) =>
  (await readText(new Blob([new Uint8Array(encode(text, encoding, { addBOM }))]))) === text;

test.each(Object.entries(TEXTS))("%s reads the same in every encoding", async (_, text) => {
  expect(await survives(text, "windows-1252")).toBe(true);
  for (const encoding of ["utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be"]) {
    expect(await survives(text, encoding), encoding).toBe(true);
    expect(await survives(text, encoding, true), `${encoding} with a mark`).toBe(true);
  }
});

test.each(["", "%PDF-1.7\n", "BM Smith\nJosé"])(
  "%j is read, though it seems no text",
  async (text) => {
    expect(await readText(new Blob([text]))).toBe(text);
  },
);
