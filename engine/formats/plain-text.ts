/** With every line ending as `\n`, and without NULs, the marks of joined files, or half a character at the end. */
export function plainText(text: string): string {
  return text
    .replace(/[\0\uFEFF]|\uFFFD$/g, "")
    .replace(/\r+\n?/g, (run) => (run.endsWith("\n") ? "\n" : "\n".repeat(run.length)));
}
