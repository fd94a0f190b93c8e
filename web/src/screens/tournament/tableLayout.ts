/** How a round's tables are laid out on a big screen. Lengths are in units, unless they say em. */

export interface TableLayout {
  columns: number;
  /** The size of the text. */
  size: number;
}

const COLUMNS = [1, 2, 3, 4, 5];
const LARGEST = 1.45;
const SMALLEST = 0.62;
/** A table's number, its points and its margins, beside the names. */
const BESIDE_NAMES_EM = 7.5;
const ROW_EM = 3.05;
/** The host must be able to tap a table. */
const LOWEST_ROW = 2.35;

/**
 * Chooses the columns that allow the largest text with every name whole. `widestEm` is the
 * widest pair of names. Text that would be too small to read stays larger, and names are cut.
 */
export function tableLayout(
  tables: number,
  widestEm: number,
  box: { width: number; height: number },
): TableLayout {
  const rowHeight = (columns: number) => box.height / Math.ceil(tables / columns);
  const [best] = COLUMNS.filter((columns) => rowHeight(columns) >= LOWEST_ROW)
    .map((columns) => {
      const across = box.width / columns / (widestEm + BESIDE_NAMES_EM);
      return { columns, size: Math.min(LARGEST, across, rowHeight(columns) / ROW_EM) };
    })
    .sort((one, other) => other.size - one.size || one.columns - other.columns);
  return { columns: best?.columns ?? 4, size: Math.max(best?.size ?? 0, SMALLEST) };
}
