/** What the steps of a refit work with. A file is replaced at one stroke, and games are kept, so any moment is safe to stop at. */
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readNetFile } from "../../../engine/formats/net-file";
import { host } from "../../../engine/host/node";
import { playMatch } from "../../../tools/match/match";
import { planFromArguments } from "../../../tools/shared/games/plan";
import { MatchReport } from "../../../tools/match/report";
import { replaceFile } from "../../../tools/shared/output-file";
import { BUILD, digest, DIST, formatted, ROOT } from "../../shared";

export const WORK = join(BUILD, "refit");
const NET = "nets/snail.nnue";
/** In place of `snail.ini`, which may have been edited. */
const INI = join(WORK, "defaults.ini");

export interface Flags {
  games?: string;
  effort: number;
  concurrency: number;
}

export class Workshop {
  /** Paths from the root. */
  readonly changed = new Set<string>();
  private isBuilt = false;

  constructor(
    readonly flags: Flags,
    private readonly signal: AbortSignal,
  ) {
    // It would have the build take another net.
    delete process.env.SNAIL_NET;
    mkdirSync(WORK, { recursive: true });
    replaceFile(INI, "Log = off\n");
  }

  scaled(amount: number): number {
    return Math.ceil(amount * this.flags.effort);
  }

  install(net: string): void {
    readNetFile(host, net);
    if (digest([net]) === digest([NET])) return;
    const kept = join(WORK, `replaced-${digest([NET])}.nnue`);
    copyFileSync(join(ROOT, NET), kept);
    this.replace(NET, readFileSync(net));
    console.log(`The net that was built in is kept as ${kept}.`);
  }

  async write(file: string, text: string): Promise<void> {
    this.replace(file, Buffer.from(await formatted(file, text)));
  }

  /** Replaces the paragraph or block of code that follows `<!-- npm run refit: NAME -->` in the manual. */
  async writePassage(name: string, passage: string): Promise<void> {
    const place = new RegExp(`(<!-- npm run refit: ${name} -->\\s+)(\`\`\`[^]*?\\n\`\`\`|.+(\\n.+)*)`);
    const pages = readdirSync(join(ROOT, "docs")).filter((page) => page.endsWith(".md"));
    for (const page of ["README.md", ...pages.map((page) => `docs/${page}`)]) {
      const text = readFileSync(join(ROOT, page), "utf8");
      if (place.test(text))
        return this.write(
          page,
          text.replace(place, (_, mark: string) => mark + passage),
        );
    }
    console.log(`No page of the manual has a place for "${name}".`);
  }

  async build(): Promise<void> {
    if (!this.isBuilt) await this.node("-r", "ts-node/register", "scripts/build/dist.ts");
    this.isBuilt = true;
  }

  /** What the program prints, with the default settings. */
  async snail(...args: string[]): Promise<string> {
    await this.build();
    return this.node(join(DIST, "snail.js"), ...args, "--ini", INI);
  }

  async script(name: string, ...args: string[]): Promise<string> {
    await this.build();
    return this.node("-r", "ts-node/register", `scripts/${name}.ts`, ...args);
  }

  /** Plays games to their ends. It goes on from those of the same search, net and `name`. */
  async match(name: string, pairs: number, words: string[]): Promise<MatchReport & { pgn: string }> {
    await this.build();
    const pgn = join(WORK, `${name}-${digest([join(DIST, "core.wasm"), NET], words)}.pgn`);
    const report = await playMatch(
      planFromArguments([
        ...words,
        ...["--ini", INI, "--hash=4", "--random-plies=2", "--no-adjudication", "--resume", "--pgn", pgn],
        ...[`--games=${2 * this.scaled(pairs)}`, `--concurrency=${this.flags.concurrency}`],
      ]),
      this.signal,
    );
    this.signal.throwIfAborted();
    if (report.engines.some(({ forfeits }) => Object.values(forfeits).some(Boolean)))
      throw new Error(`A game was forfeited, so ${pgn} cannot be trusted. Look at it, and delete it.`);
    return { ...report, pgn };
  }

  replace(file: string, bytes: Buffer): void {
    if (bytes.equals(readFileSync(join(ROOT, file)))) return;
    replaceFile(join(ROOT, file), bytes);
    this.changed.add(file);
    if (/\.(ts|nnue|model)$/.test(file)) this.isBuilt = false;
  }

  private node(...args: string[]): Promise<string> {
    return new Promise((resolve, reject) =>
      execFile(process.execPath, args, { cwd: ROOT, signal: this.signal }, (error, stdout, stderr) =>
        error ? reject(new Error((stdout + stderr).trimEnd() || error.message)) : resolve(stdout.trimEnd()),
      ),
    );
  }
}
