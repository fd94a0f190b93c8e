/** Joins the class names that apply: `classes("card", lifted && "card-lifted")`. */
export function classes(...names: unknown[]): string {
  return names.filter(Boolean).join(" ");
}
