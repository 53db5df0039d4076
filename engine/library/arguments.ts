/** Checking what a caller gives the library. JavaScript checks no types, so each message says what to write. */
import { InputError } from "../errors/input-error";
import { nearestName } from "../errors/nearest";
import { MAX_QUOTED, printable, quote } from "../errors/printable";

/** One level of options, such as a search's or its clock's. */
export class Arguments<Options extends object> {
  readonly values: Record<string, unknown>;

  /** `owner` names the options in messages, and `example` shows them. */
  constructor(
    given: unknown,
    private readonly owner: string,
    example: string,
  ) {
    if (typeof given !== "object" || given === null || Array.isArray(given))
      throw new InputError(`${owner} takes an object, such as ${example}, not ${describeGiven(given)}`);
    this.values = given as Record<string, unknown>;
  }

  /** A misspelt limit would leave a search endless, so no key is passed over. */
  refuseOtherKeys(
    known: readonly (keyof Options & string)[],
    advise?: (key: string) => string | undefined,
  ): void {
    const key = Object.keys(this.values).find((each) => !(known as readonly string[]).includes(each));
    if (key === undefined) return;
    const advice = advise?.(key) ?? `the nearest is ${nearestName(key, known)}`;
    throw new InputError(`${this.owner} has no option ${quote(key)}; ${advice}`);
  }

  /** `wanted` says in words what `isRight` accepts. */
  read<Key extends keyof Options & string>(
    key: Key,
    isRight: (value: unknown) => boolean,
    wanted: string,
  ): Options[Key] | undefined {
    const value = this.values[key];
    if (value === undefined || isRight(value)) return value as Options[Key];
    throw new InputError(`${key} must be ${wanted}, not ${describeGiven(value)}`);
  }

  text(key: keyof Options & string, example: string): string | undefined {
    return this.read(key, (value) => typeof value === "string", `a string, such as ${example}`) as
      string | undefined;
  }

  flag(key: keyof Options & string): boolean {
    return this.read(key, (value) => typeof value === "boolean", "true or false") === true;
  }

  callback<Key extends keyof Options & string>(key: Key): Options[Key] | undefined {
    return this.read(key, (value) => typeof value === "function", "a function");
  }

  signal<Key extends keyof Options & string>(key: Key): Options[Key] | undefined {
    const isSignal = (value: unknown): boolean => typeof Object(value).throwIfAborted === "function";
    return this.read(key, isSignal, "an AbortSignal, such as an AbortController's signal");
  }

  /** Rounded down. */
  whole(key: keyof Options & string, least: number, most = Infinity): number | undefined {
    const isInRange = (value: unknown): boolean =>
      Number.isFinite(value) && Number(value) >= least && Number(value) <= most;
    const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
    const value = this.read(key, isInRange, `a number ${range}`) as number | undefined;
    return value && Math.floor(value);
  }
}

export function describeGiven(value: unknown): string {
  if (typeof value === "string") return `the string ${quote(value)}`;
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  return typeof value === "bigint" ? `${value}n` : printable(String(value), MAX_QUOTED);
}
