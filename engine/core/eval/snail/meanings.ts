import { COMMON_MEANINGS } from "../meanings";

/** What each term counts, in a player's words. No search reads this. */
export const MEANINGS: Record<string, string> = {
  ...COMMON_MEANINGS,
  PawnAdvance: "How far the pawns have come, and on which files.",
  PawnChain: "A pawn that another defends or stands beside.",
  ExposedPawn: "A pawn with none ahead on its file, though it is not passed.",
  BestPassedPawn: "More for the passed pawn that is furthest on.",
  TrappedKnight: "A knight in the enemy's half with no safe move.",
  KnightStopsPasser: "A knight that holds up an enemy passed pawn.",
  KnightFromAction: "A knight far from the kings and passed pawns, in the endgame.",
  LoneBishop: "Pawns on the colour of their side's only bishop.",
  TrappedRook: "A rook in the enemy's half with no safe move.",
  KingCover: "Pawns that have moved or gone from before a castled king.",
  PawnStorm: "Enemy pawns near a castled king, or files that they have left open.",
  OpenFileByKing: "An open file by a king that is still in the centre.",
  PiecesGather: "Pieces on the wing of a poorly covered enemy king.",
  Threat: "A pawn, knight or bishop attacks a bigger or undefended piece.",
  Fork: "A pawn, knight or bishop makes two threats at once.",
};
