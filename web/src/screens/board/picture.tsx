/** Draws a position as a picture for a forum, with the app's own cards and typeface. */

import { render } from "preact";
import { SUIT_PATHS } from "../../components/art/symbols";
import { Card } from "../../components/Card";
import type { BoardTable, CoachHintReply, RankedAction } from "../../protocol/types";
import type { Suit } from "../../protocol/values";
import { boardText, shareBoardText as text } from "../../text/board";
import { coachText } from "../../text/coach";

const WIDTH = 1080;
const MARGIN = 48;
const INSET = MARGIN + 36;
const CARD = { width: 146, height: 204, gap: 12 };
const MOST_ROWS = 7;
const LEAST_SCALE = 0.5;
const [PAPER, INK, SOFT, RED, GOLD] = ["#fffcf4", "#1c2230", "#565d6b", "#c8232c", "#f4c451"];
const SUIT_OF: Record<string, Suit> = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

type Pen = CanvasRenderingContext2D;

export function drawPicture(
  canvas: HTMLCanvasElement,
  table: BoardTable,
  answer: CoachHintReply | null,
): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  // Its height depends on how the words wrap, so they are written once to measure them.
  canvas.width = WIDTH;
  const top = writeCaption(pen, table) + 62;
  const panel = top + CARD.height + 40;
  const bottom = writePanel(pen, table, answer, panel);
  canvas.height = bottom + MARGIN;

  const felt = pen.createRadialGradient(WIDTH / 2, top, 0, WIDTH / 2, top, WIDTH);
  felt.addColorStop(0, "#17694c");
  felt.addColorStop(1, "#072a20");
  pen.fillStyle = felt;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  writeCaption(pen, table);
  drawCards(pen, table, top);
  box(pen, PAPER, MARGIN, panel, WIDTH - 2 * MARGIN, bottom - panel, 24);
  writePanel(pen, table, answer, panel);
}

function writeCaption(pen: Pen, table: BoardTable): number {
  return write(pen, table.caption, MARGIN, MARGIN, { size: 38, bold: true, colour: PAPER });
}

function drawCards(pen: Pen, { held, view }: BoardTable, top: number): void {
  const upcard = WIDTH - MARGIN - CARD.width;
  const stride = Math.min(
    CARD.width + CARD.gap,
    (upcard - MARGIN - CARD.width - 40) / (held.length - 1 || 1),
  );
  const look = { size: 26, colour: "#c3dacf" };
  write(pen, text.yourCards, MARGIN, top - 42, look);
  write(
    pen,
    view.upcard_state === "turned_down" ? text.turnedDown : boardText.upcard,
    upcard,
    top - 42,
    { ...look, right: WIDTH },
  );
  for (const [index, { card }] of held.entries()) drawCard(pen, card, MARGIN + index * stride, top);
  drawCard(pen, view.upcard, upcard, top);
}

/** Writes the moves and the answer under `top`, and gives the height at which they end. */
function writePanel(pen: Pen, table: BoardTable, answer: CoachHintReply | null, top: number) {
  let y = top + 30;
  for (const { title, entries } of table.lines) {
    const moves = entries.map(({ seat, words, won }) =>
      text.move(table.names[seat] ?? "", words, won),
    );
    write(pen, title, INSET, y, { size: 27, bold: true, colour: SOFT });
    y = write(pen, moves.join("  ·  "), INSET + 124, y, { size: 27 }) + 6;
  }
  if (table.lines.length) y += 16;
  const headline = answer?.label ?? (table.unanswered ? table.prompt : boardText.question);
  y = write(pen, headline, INSET, y, { size: 52, bold: true, colour: "#0f523c" });
  if (!answer) return y + 26;
  y = write(pen, [answer.sentence, answer.note].filter(Boolean).join(" "), INSET, y, { size: 29 });
  const rows = (answer.ranking ?? []).slice(0, MOST_ROWS);
  const scale = Math.max(LEAST_SCALE, ...rows.map(({ cost, error }) => cost + error));
  for (const [index, row] of rows.entries()) drawRow(pen, row, scale, y + 22 + 48 * index);
  y += 22 + 48 * rows.length;
  return (rows.length ? write(pen, text.key, INSET, y + 4, { size: 23, colour: SOFT }) : y) + 28;
}

function drawRow(pen: Pen, row: RankedAction, scale: number, y: number): void {
  const [left, width] = [INSET + 310, 330];
  const along = (points: number) => (width * points) / scale;
  write(pen, row.label, INSET, y, { size: 28, bold: true });
  write(pen, coachText.cost(row), left + width + 24, y, { size: 28 });
  box(pen, row.figure ? "#e9e5d8" : GOLD, left, y + 9, row.figure ? width : 20, 20, 6);
  if (!row.figure) return;
  box(pen, row.flagged ? "#d95f4d" : "#7fa697", left, y + 9, along(row.cost), 20, 6);
  const [from, to] = [along(Math.max(0, row.cost - row.error)), along(row.cost + row.error)];
  pen.fillStyle = INK;
  pen.fillRect(left + from, y + 18, to - from, 2);
  for (const end of [from, to]) pen.fillRect(left + end - 1, y + 11, 2, 16);
}

interface Look {
  size: number;
  bold?: boolean;
  colour?: string;
  /** Where a line must end. */
  right?: number;
}

/** Writes wrapped words, with suits drawn as they are on the cards. It gives the height below them. */
function write(pen: Pen, words: string, left: number, top: number, look: Look): number {
  const { size, bold, colour = INK, right = WIDTH - INSET } = look;
  pen.font = `${bold ? 600 : 400} ${size}px Outfit, system-ui, sans-serif`;
  const widthOf = (part: string) => (SUIT_OF[part] ? 0.74 * size : pen.measureText(part).width);
  let [x, y] = [left, top + size];
  for (const word of words.split(" ")) {
    const parts = word.split(/([♣♦♥♠])/);
    if (x > left && x + parts.reduce((sum, part) => sum + widthOf(part), 0) > right) {
      [x, y] = [left, y + 1.3 * size];
    }
    for (const part of parts) {
      const suit = SUIT_OF[part];
      pen.fillStyle = suit ? ("DH".includes(suit) ? RED : INK) : colour;
      if (suit) {
        pen.setTransform(size / 145, 0, 0, size / 145, x + 0.39 * size, y - 0.35 * size);
        pen.fill(new Path2D(SUIT_PATHS[suit]));
        pen.resetTransform();
      } else pen.fillText(part, x, y);
      x += widthOf(part);
    }
    x += widthOf(" ");
  }
  return y + 0.3 * size;
}

function box(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
) {
  const r = Math.min(radius, width / 2);
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(x + r, y);
  pen.arcTo(x + width, y, x + width, y + height, r);
  pen.arcTo(x + width, y + height, x, y + height, r);
  pen.arcTo(x, y + height, x, y, r);
  pen.arcTo(x, y, x + width, y, r);
  pen.fill();
}

/** Copies a card from the page, shape by shape, since only the page knows its colours. */
function drawCard(pen: Pen, card: string, x: number, y: number): void {
  Object.assign(pen, { shadowColor: "rgba(0, 0, 0, 0.45)", shadowBlur: 14, shadowOffsetY: 4 });
  box(pen, PAPER, x, y, CARD.width, CARD.height, 11);
  pen.shadowColor = "transparent";

  const stage = document.body.appendChild(document.createElement("div"));
  Object.assign(stage.style, { position: "fixed", top: "0", left: "0", visibility: "hidden" });
  // The picture is for other people, so it does not follow this device's large print.
  const usual = {
    "--card-width": `${CARD.width}px`,
    "--index-scale": "1",
    "--card-picture": "inline",
  };
  for (const [name, value] of Object.entries(usual)) stage.style.setProperty(name, value);
  render(<Card card={card} />, stage);
  for (const shape of Array.from(stage.querySelectorAll<SVGGraphicsElement>("path, circle"))) {
    const { a, b, c, d, e, f } = shape.getCTM() ?? new DOMMatrix();
    pen.save();
    pen.setTransform(a, b, c, d, e + x, f + y);
    paint(pen, outlineOf(shape), getComputedStyle(shape));
    pen.restore();
  }
  render(null, stage);
  stage.remove();
}

function outlineOf(shape: Element): Path2D {
  const outline = new Path2D(shape.getAttribute("d") ?? undefined);
  const [cx = 0, cy = 0, radius] = ["cx", "cy", "r"].map((name) =>
    Number(shape.getAttribute(name)),
  );
  if (radius) outline.arc(cx, cy, radius, 0, 2 * Math.PI);
  return outline;
}

function paint(pen: Pen, outline: Path2D, style: CSSStyleDeclaration): void {
  const colour = (value: string) => (value.toLowerCase() === "currentcolor" ? style.color : value);
  if (style.fill !== "none") {
    pen.fillStyle = colour(style.fill);
    pen.fill(outline);
  }
  if (style.stroke === "none") return;
  Object.assign(pen, { strokeStyle: colour(style.stroke), lineCap: "round", lineJoin: "round" });
  pen.lineWidth = Number.parseFloat(style.strokeWidth);
  pen.setLineDash(style.strokeDasharray.split(",").map(Number.parseFloat).filter(Number.isFinite));
  pen.stroke(outline);
}
