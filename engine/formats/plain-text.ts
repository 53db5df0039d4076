/** With every line ending as `\n`, and without NULs or the byte-order marks of joined files. */
export function plainText(text: string): string {
  return text
    .replace(/[\0\uFEFF]/g, "")
    .replace(/\r+\n?/g, (run) => (run.endsWith("\n") ? "\n" : "\n".repeat(run.length)));
}
