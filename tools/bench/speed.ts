/** The last line of `bench` and `perft`, in the form that testing frameworks read. */
export function speedLine(nodes: number, milliseconds: number): string {
  return `${nodes} nodes ${Math.round((nodes * 1000) / Math.max(milliseconds, 0.001))} nps`;
}
