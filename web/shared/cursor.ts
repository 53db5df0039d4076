import {
  addMoves,
  describeGame,
  GameNode,
  GameState,
  GameTree,
  lineAfter,
  NodeId,
  pathTo,
  Position,
  positionAt,
  repeatMove,
  ROOT,
} from "../../engine";
import { Side } from "./notation";

/** The last move of a node's line that can be played. */
export function endOf(tree: GameTree, id: NodeId = ROOT): NodeId {
  return lineAfter(tree, id).findLast((each) => !tree.nodes[each].unplayable) ?? id;
}

/** A game's tree, and the node in it that the board shows. By itself it stores nothing; `OpenGame` does. */
export class Cursor {
  id: NodeId = ROOT;
  /** Who is at the bottom. */
  side: Side = "white";
  position!: Required<Position>;
  state!: GameState;
  /** Goes up whenever the tree may have changed. */
  revision = 0;

  constructor(
    public tree: GameTree,
    protected readonly onChange: () => void,
  ) {
    this.locate(ROOT);
  }

  get node(): GameNode {
    return this.tree.nodes[this.id];
  }

  get isAtEnd(): boolean {
    return endOf(this.tree, this.id) === this.id;
  }

  /** The move that starts the outermost variation that holds the node; none on the main line. */
  get departure(): NodeId | undefined {
    const { nodes } = this.tree;
    return pathTo(this.tree, this.id).find((id) => nodes[nodes[id].parent!].children[0] !== id);
  }

  /** This move, and the others that were tried in its place. */
  get alternatives(): NodeId[] {
    const { nodes } = this.tree;
    return this.id === ROOT ? [] : nodes[this.node.parent!].children.filter((id) => !nodes[id].unplayable);
  }

  show(tree: GameTree, id: NodeId): void {
    this.tree = tree;
    this.revision++;
    this.visit(id);
  }

  visit(id: NodeId): void {
    this.locate(id);
    this.onChange();
  }

  turnTo(side: Side): void {
    this.side = side;
  }

  step(plies: number): void {
    const { tree, id } = this;
    const before = [ROOT, ...pathTo(tree, id)];
    const line = [...before, ...lineAfter(tree, id).filter((each) => !tree.nodes[each].unplayable)];
    const target = line[Math.min(Math.max(before.length - 1 + plies, 0), line.length - 1)];
    if (target !== id) this.visit(target);
  }

  switchVariation(offset: number): void {
    const { alternatives } = this;
    this.visit(alternatives.at((alternatives.indexOf(this.id) + offset) % alternatives.length)!);
  }

  /** Follows the moves that are there, and adds the others. A game that `isClosed` gains them only as a variation. */
  play(sans: readonly string[], isClosed = this.isClosed): void {
    this.edit((tree) =>
      sans.reduce((id, san) => {
        const isGameEnd = isClosed && id !== ROOT && id === lineAfter(tree).at(-1);
        return addMoves(tree, isGameEnd ? repeatOf(tree, id) : id, [san]);
      }, this.id),
    );
  }

  /** Every change of the tree goes through here. `change` may give the node to go to. */
  edit(change: (tree: GameTree) => NodeId | void): void {
    const path = [ROOT, ...pathTo(this.tree, this.id)];
    const id = this.record(change);
    this.revision++;
    this.visit(id ?? path.findLast((each) => this.tree.nodes[each])!);
  }

  /** Whether the main line is the record of a game, which moves that are only tried must not join. */
  protected get isClosed(): boolean {
    return this.tree.tags.Result !== "*";
  }

  /** The result follows the main line where the board decides it, and else stays the players'. */
  protected record(change: (tree: GameTree) => NodeId | void): NodeId | void {
    const { tree } = this;
    const before = resultOnBoard(tree);
    const id = change(tree);
    const after = resultOnBoard(tree);
    if (after !== before) tree.tags.Result = after;
    return id;
  }

  protected locate(id: NodeId): void {
    this.id = this.tree.nodes[id] && !this.tree.nodes[id].unplayable ? id : ROOT;
    this.position = positionAt(this.tree, this.id);
    this.state = describeGame(this.position);
  }
}

function resultOnBoard(tree: GameTree): string {
  const { outcome } = describeGame(positionAt(tree, endOf(tree)));
  return outcome && !outcome.isClaim ? outcome.result : "*";
}

function repeatOf(tree: GameTree, id: NodeId): NodeId {
  const { parent, san } = tree.nodes[id];
  const earlier = tree.nodes[parent!].children.find((each) => each !== id && tree.nodes[each].san === san);
  return earlier ?? repeatMove(tree, id);
}
