/** Reads the cells of an `.xlsx` workbook. Its libraries are large, so import it on demand. */
import { strFromU8, unzipSync, zipSync } from "fflate";
import readSheets from "read-excel-file/universal";

const MAX_UNPACKED_BYTES = 5_000_000;
/** A filled cell past column ZZ or row 9,999. The reader would make every empty cell before it. */
const FAR_CELL = / r="(?:[A-Z]{3}|[A-Z]{1,2}\d{5})[^<>/]{0,99}><(?!\/)/;

export interface WorkbookSheet {
  name: string;
  rows: string[][];
}

/** The sheets that hold anything. It throws a `RangeError` if the workbook is too large. */
export async function readWorkbook(file: Blob): Promise<WorkbookSheet[]> {
  let unpacked = 0;
  const parts = unzipSync(new Uint8Array(await new Response(file).arrayBuffer()), {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpacked += originalSize;
      if (unpacked > MAX_UNPACKED_BYTES) throw new RangeError("the workbook is too large");
      return true;
    },
  });
  if (Object.values(parts).some((part) => FAR_CELL.test(strFromU8(part)))) {
    throw new RangeError("the workbook has a cell that is too far down or across");
  }
  // Left compressed, a large part would be unpacked in a worker that our security policy forbids.
  const sheets = await readSheets(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
  return sheets
    .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(asText)) }))
    .filter(({ rows }) => rows.length);
}

const asText = (cell: unknown) =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
