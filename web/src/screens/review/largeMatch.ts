/** A match file that is too large to send to the coach whole, such as a big tournament's. */

import { readText } from "../../browser/readText";
import type { CoachMatchReply } from "../../protocol/types";

const FILE_TYPE = /"fileType"\s*:\s*"Euchre Match Notation"/i;
const HEAD_BYTES = 4096;

interface MatchGame {
  players?: unknown;
  gameData?: { metadata?: { title?: unknown; finalScore?: unknown }; deals?: unknown[] };
}

/** Whether a file begins as a match does. */
export const isMatch = async (file: Blob) =>
  FILE_TYPE.test(await readText(file.slice(0, HEAD_BYTES)));

/**
 * Lists a match's games. The coach is sent only an outline, and the hands stay on this device
 * until one game is opened. It throws a `SyntaxError` if the text is not JSON.
 */
export async function listMatch(
  text: string,
  list: (outline: string) => Promise<CoachMatchReply>,
): Promise<CoachMatchReply> {
  const match = JSON.parse(text);
  const games: (MatchGame | null)[] = Array.isArray(match.games) ? match.games : [];
  const outlines = games.map((game) => {
    const { title, finalScore } = game?.gameData?.metadata ?? {};
    return { players: game?.players, gameData: { metadata: { title, finalScore } } };
  });
  const listed = await list(JSON.stringify({ ...match, games: outlines }));
  return {
    ...listed,
    games: listed.games.map((game, index) => {
      const record = games[index]?.gameData;
      const metadata = { players: game.names, ...record?.metadata };
      return {
        ...game,
        egn: record?.deals?.length ? JSON.stringify({ ...record, metadata }) : null,
      };
    }),
  };
}
