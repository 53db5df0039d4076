/** From the flags of `snail match` to the plan of a match. */
import { Command } from "commander";
import { statSync } from "node:fs";
import { InputError } from "../../../engine/errors/input-error";
import { Limits, parseTimeControl } from "../clock";
import { addSettingsFlags } from "../command";
import { engineCommand, isSnail } from "../engines/command-line";
import { checkIniExists, sharedSettings, snailFlags, splitAssignment } from "../engines/shared-settings";
import {
  addMatchFlags,
  DEFAULT_GAMES,
  DEFAULT_SPRT_GAMES,
  DEFAULT_TIME_CONTROL,
  MatchFlags,
  PATIENCE_SECONDS,
} from "./flags";
import { OpeningChoice } from "./openings";
import { anchorPaths } from "./paths";
import { GameRules } from "./play-game";
import { EngineSpec } from "./players/player";
import { SprtBounds } from "./statistics";

export interface MatchPlan {
  engines: EngineSpec[];
  games: number;
  concurrency: number;
  openings: OpeningChoice;
  rules: GameRules;
  sprt?: SprtBounds;
  pgn?: string;
  resume: boolean;
  /** Sees every line to and from the engines. */
  trace?: (line: string) => void;
  /** Hears what the engines say to their user, in place of stderr. */
  onRemark?: (remark: string) => void;
}

/** The plan for the words that would follow `snail match`. */
export function planFromArguments(words: string[]): MatchPlan {
  const command = addSettingsFlags(addMatchFlags(new Command("match"))).arguments("<engine1> <engine2>");
  command.exitOverride((error) => {
    throw new InputError(error.message.replace(/^error: /, ""));
  });
  command.configureOutput({ outputError: () => {} }).parse(words, { from: "user" });
  return planMatch(command.args, command.opts());
}

export function planMatch(commands: string[], flags: MatchFlags): MatchPlan {
  const { plies, randomPlies, seed, sprt, pgn, adjudication, maxMoves } = flags;
  const engines = commands.map((line, index) => anchorPaths(engineSpec(line, index === 0 ? 1 : 2, flags)));
  const hasSnail = engines.some((spec) => spec.isSnail);
  if (flags.resume && !pgn) throw new InputError("--resume needs the --pgn file of the match");
  if (flags.ini && !hasSnail) throw new InputError("--ini is for the engine `snail`, which is not playing");
  checkIniExists(flags.ini);
  const areTimed = engines.every(({ limits }) => limits.timeControl ?? limits.moveTimeMs);
  return {
    engines,
    games: flags.games ?? (sprt ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES),
    concurrency: flags.concurrency,
    openings: {
      file: flags.openings,
      plies,
      randomPlies,
      seed,
      inOrder: !!flags.inOrder,
      chess960: !!flags.chess960,
    },
    rules: {
      adjudication: {
        ...(adjudication && { resign: flags.resign || undefined, draw: flags.draw || undefined }),
        maxMoves,
      },
      timeMarginMs: flags.timeMargin,
      patienceMs: 1000 * (flags.hangAfter ?? PATIENCE_SECONDS[areTimed ? "pastTheClock" : "withoutClock"]),
    },
    sprt,
    pgn,
    resume: !!flags.resume,
  };
}

function engineSpec(label: string, engine: 1 | 2, flags: MatchFlags): EngineSpec {
  const limits = limitsFrom(flags, engine);
  const ponder = !!(flags[`ponder${engine}`] ?? flags.ponder);
  if (ponder && !limits.timeControl) throw new InputError("--ponder needs a clock (--tc)");
  const directory = flags[`dir${engine}`] ?? flags.dir;
  if (directory && !statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`--dir ${directory} is not a folder`);
  }
  const settings = sharedSettings(flags);
  return {
    label,
    command: engineCommand(label, snailFlags(flags.ini, settings)),
    limits,
    name: flags[`name${engine}`],
    protocol: flags[`protocol${engine}`] ?? flags.protocol,
    directory,
    options: [...(flags.option ?? []), ...(flags[`option${engine}`] ?? [])].map(splitAssignment),
    settings,
    isSnail: isSnail(label),
    initLines: [...(flags.init ?? []), ...(flags[`init${engine}`] ?? [])],
    ponder,
    chess960: !!flags.chess960,
  };
}

function limitsFrom(flags: MatchFlags, engine: 1 | 2): Limits {
  const ownTime = flags[`tc${engine}`] ?? flags[`movetime${engine}`];
  const timeControl = flags[`tc${ownTime ? engine : ""}`];
  const seconds = flags[`movetime${ownTime ? engine : ""}`];
  if (timeControl && seconds) throw new InputError("an engine takes --tc or --movetime, not both");
  const depth = flags[`depth${engine}`] ?? flags.depth;
  const nodes = flags[`nodes${engine}`] ?? flags.nodes;
  if (!timeControl && !seconds && !depth && !nodes)
    return { timeControl: parseTimeControl(DEFAULT_TIME_CONTROL) };
  return { timeControl, moveTimeMs: seconds && Math.ceil(seconds * 1000), depth, nodes };
}
