import { expect, test } from "vitest";
import { tableLayout } from "./tableLayout";

const TV = { width: 41, height: 26 };

test("names are cut only where one column fewer would not fit down the screen", () => {
  for (let tables = 1; tables <= 30; tables++) {
    for (const widestEm of [5, 12, 18, 26]) {
      const { columns, size } = tableLayout(tables, widestEm, TV);
      const isWhole = (widestEm + 7.49) * size * columns <= TV.width;
      expect(isWhole || Math.ceil(tables / (columns - 1)) > 11).toBe(true);
      expect(Math.ceil(tables / columns) * size * 3).toBeLessThanOrEqual(TV.height);
    }
  }
});

test("short names are as large as a few tables can be", () => {
  expect(tableLayout(4, 6, TV)).toEqual({ columns: 1, size: 1.45 });
});
