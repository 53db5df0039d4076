import {
  Exercise,
  JudgedGame,
  listExercises,
  PlayerSummary,
  ROOT,
  sidesOfPlayer,
  summarisePlayer,
  Tally,
  writePuzzles,
} from "../../engine";
import { Game, reviewOf } from "../games/game";
import { allGames, findGame, saveGames } from "../games/store";
import { endOf } from "../shared/cursor";
import { button, Child, element, fill, labelled, row, select, sheet, table } from "../shared/dom";
import { download } from "../shared/download";
import { stopThinking, think } from "../shared/engine";
import { notices } from "../shared/notice";
import { count, plural, tagOf } from "../shared/notation";
import { restore, store } from "../shared/storage";
import { accuracyChart } from "./chart";
import { MARK_NAMES, markSigns } from "./report";
import { failedAmong, inOrderOfNeed } from "./results";
import { reviewGame } from "./reviewing";

const MOST_OPENINGS = 8;
const COST = "Cost is the expected score that the marked moves lost; 100 points turn a win into a loss.";

interface Listeners {
  onPick(game: Game, ply: number): void;
  onPractice(exercises: Exercise[]): void;
  /** It has had the engine, and may have changed the open game. */
  onClose(): void;
}

/** The one whose summary was last asked for. */
export function chosenPlayer(): string | undefined {
  return restore<string>("player", (name) => name.trim());
}

/** One player's summary over the list of games, in a window over the page. */
export class PlayerSheet {
  private readonly chooser = element("div", { class: "grow" });
  private readonly reviewButton = button("", () => this.toggleReviewing());
  private readonly progress = element("progress", { "aria-label": "Games reviewed" });
  private readonly body = element("div", { class: "stack player-summary" });
  private readonly dialog = sheet(
    "Summary",
    element("div", { class: "row chooser" }, this.chooser, this.reviewButton),
    this.progress,
    this.body,
  );
  private player = "";
  private isReviewing = false;
  /** What the user chose on leaving. */
  private sequel?: () => void;

  constructor(private readonly listeners: Listeners) {
    this.dialog.addEventListener("close", () => {
      document.body.append(notices);
      this.stopReviewing();
      listeners.onClose();
      this.sequel?.();
    });
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  show(open: Game): void {
    const names = playerNames(open);
    this.player = names.find((name) => name === chosenPlayer()) ?? names[0] ?? "";
    // A key that looks like a number would lose its place.
    const choices = Object.fromEntries(names.map((name, index) => [index, name]));
    const choose = (index: string): void => {
      store("player", (this.player = names[Number(index)]));
      this.stopReviewing();
      this.draw();
    };
    fill(
      this.chooser,
      names.length > 0 && labelled("Player", select(choices, String(names.indexOf(this.player)), choose)),
    );
    this.sequel = undefined;
    this.stopReviewing();
    this.dialog.append(notices);
    this.dialog.showModal();
    this.draw();
  }

  /** In the order in which they joined the list, where a file's games stand in the file's order. */
  private get games(): Game[] {
    return finishedGames()
      .filter(({ tree }) => this.player && sidesOfPlayer(this.player, tree.tags).length > 0)
      .sort((a, b) => Math.ceil(a.added) - Math.ceil(b.added));
  }

  private stopReviewing(): void {
    this.isReviewing = false;
    stopThinking();
  }

  private toggleReviewing(): void {
    if (this.isReviewing) this.stopReviewing();
    else
      think(
        (signal) => this.reviewRest(signal),
        () => {
          this.isReviewing = false;
          this.draw();
        },
      );
    this.draw();
  }

  private async reviewRest(signal: AbortSignal): Promise<void> {
    this.isReviewing = true;
    const waiting = this.games.filter((game) => !reviewOf(game));
    for (const [index, game] of waiting.entries()) {
      const onProgress = ({ done, total }: { done: number; total: number }): void => {
        this.progress.value = (index + done / total) / waiting.length;
      };
      const addTo = await reviewGame(game, { signal, onProgress });
      // Another tab of the browser may have changed or deleted it meanwhile.
      const current = findGame(game.id);
      if (current) {
        addTo(current);
        void saveGames(current);
      }
      this.isReviewing = index + 1 < waiting.length;
      this.draw();
    }
  }

  private draw(): void {
    const { games, player } = this;
    const reviewed = games.filter(reviewOf);
    const waiting = games.length - reviewed.length;
    fill(
      this.reviewButton,
      this.isReviewing
        ? `Stop (${count(waiting)} left)`
        : `Review ${plural(waiting, reviewed.length > 0 ? "more game" : "game")}`,
    );
    this.reviewButton.classList.toggle("primary", !this.isReviewing);
    this.reviewButton.hidden = waiting === 0;
    this.progress.hidden = !this.isReviewing;
    const reviews = reviewed.map((game, index) => ({
      ...reviewOf(game)!,
      number: index + 1,
      tags: game.tree.tags,
    }));
    const summary = summarisePlayer(reviews, player);
    const pick = (number: number, ply = 0): void =>
      this.leave(() => this.listeners.onPick(reviewed[number - 1], ply));
    const remark = player
      ? "None of this player's games is reviewed yet."
      : "No game in the list has a player's name.";
    fill(
      this.body,
      ...(summary
        ? [...headline(summary, pick), this.practiceRow(reviews), ...details(summary, pick)]
        : [element("p", { class: "quiet" }, remark)]),
    );
  }

  private practiceRow(reviews: JudgedGame[]): Child {
    const exercises = inOrderOfNeed(listExercises(reviews, this.player));
    const failed = failedAmong(exercises).length;
    return (
      exercises.length > 0 &&
      row(
        button("Try again", () => this.leave(() => this.listeners.onPractice(exercises)), {
          class: "primary",
        }),
        button("Save puzzles", () => download("snail-puzzles.pgn", writePuzzles(exercises))),
        element(
          "span",
          { class: "quiet" },
          plural(exercises.length, "position"),
          failed > 0 && `, starting with ${count(failed)} that you failed`,
        ),
      )
    );
  }

  private leave(sequel: () => void): void {
    this.sequel = sequel;
    this.dialog.close();
  }
}

/** A review's notes have no place in a game against Snail that is still going on. */
function finishedGames(): Game[] {
  return allGames().filter(
    ({ tree, sitting }) => endOf(tree) !== ROOT && !(sitting && tree.tags.Result === "*"),
  );
}

/** Whoever has the most games comes first. */
function playerNames(open: Game): string[] {
  const counts = new Map<string, number>();
  for (const { tree } of finishedGames())
    for (const name of [tagOf(tree, "White"), tagOf(tree, "Black")].filter(Boolean))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  // Among those with as many games, the open game's players come first.
  const rank = (name: string): number =>
    2 * counts.get(name)! + Math.sign(sidesOfPlayer(name, open.tree.tags).length);
  return [...counts.keys()].sort((a, b) => rank(b) - rank(a) || a.localeCompare(b));
}

type GoTo = (number: number, ply?: number) => void;

function headline({ games, total, accuracy, costliest }: PlayerSummary, pick: GoTo): Child[] {
  const lessons = costliest.map(({ name, marks, cost, worst }) => {
    const moves = plural(
      MARK_NAMES.reduce((sum, mark) => sum + marks[mark], 0),
      "move",
    );
    const example =
      worst && button(worst.text, () => pick(worst.game, worst.ply), { title: "Go to this move" });
    return element("li", {}, element("b", {}, name), `: ${moves}, ${count(cost)} points`, example);
  });
  return [
    element(
      "p",
      {},
      `${plural(games.length, "game")}, ${plural(total.moves, "move")}, accuracy `,
      element("b", {}, `${accuracy.toFixed(0)}%`),
    ),
    lessons.length > 0 && element("h3", {}, "What costs most"),
    lessons.length > 0 && element("ol", {}, ...lessons),
  ];
}

function details({ games, byKind, byPhase, byOpening, byClock }: PlayerSummary, pick: GoTo): Child[] {
  return [
    element("h3", {}, "Accuracy over time"),
    accuracyChart(games, pick),
    tallyTable("By kind", byKind, false),
    tallyTable("By phase", byPhase),
    tallyTable(
      byOpening.length > MOST_OPENINGS ? "The costliest openings" : "By opening",
      byOpening.slice(0, MOST_OPENINGS),
    ),
    tallyTable("By time left", byClock),
    element("p", { class: "quiet" }, COST),
  ];
}

function tallyTable(title: string, tallies: readonly Tally[], hasRate = true): Child {
  const rows = tallies.map(({ name, marks, cost, moves }) => [
    name,
    ...MARK_NAMES.map((mark) => String(marks[mark])),
    count(cost),
    hasRate ? (cost / moves).toFixed(1) : "",
  ]);
  return (
    rows.length > 0 &&
    table([element("h3", {}, title), ...markSigns(), "Cost", hasRate ? "A move" : ""], rows)
  );
}
