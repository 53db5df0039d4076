/** xboard takes the system's own wording, such as "No such file", as a sign that the engine has died. */
const FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "it does not exist",
  ENOTDIR: "it does not exist",
  EISDIR: "it is a folder",
  EACCES: "access to it is refused",
  EPERM: "access to it is refused",
};

/** Why a file could not be used, in words that are safe to send to a GUI. */
export function describeFileFault(error: unknown): string {
  const { code, message } = error as Error & { code?: string };
  return code === undefined ? message : (FAULTS[code] ?? `the system reports ${code}`);
}
