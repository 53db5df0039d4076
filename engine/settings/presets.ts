import { SETTING_KEYS, SettingKey, Settings, SETTINGS } from "./table";

/** Ordering, quiescence and evaluation, and nothing else. */
const bare: Partial<Settings> = {
  Evaluator: "snail",
  Hash: 0,
  MaxDepth: 30,
  MaxPly: 50,
  IterativeDeepening: true,
  Quiescence: true,
  CaptureRank: true,
  History: true,
  AttackScore: true,
};

/** SnailChess 4.0. */
const classic: Partial<Settings> = {
  ...bare,
  Hash: SETTINGS.Hash.default as number,
  KeepHash: true,
  NegaScout: true,
  StagedMoves: true,
  IID: true,
  CheckExtension: true,
  PvExtension: true,
  DeepResearch: true,
  FractionalReductions: true,
  NullMove: true,
  NullVerification: true,
};

/** The strongest that we have measured. */
const modern: Partial<Settings> = {
  Evaluator: "neural",
  FlexibleTime: true,
  InstantOnlyMove: true,
  CorrectionHistory: true,
  IterativeDeepening: true,
  NegaScout: true,
  AspirationWindows: true,
  Quiescence: true,
  QuiescenceSee: true,
  QuiescenceEvasions: true,
  StagedMoves: true,
  CaptureRank: true,
  SeeOrdering: true,
  History: true,
  EarlyChecks: true,
  HistoryPenalties: true,
  CaptureHistory: true,
  ContinuationHistory: true,
  IID: true,
  IIDDepth: 12,
  SingularExtensions: true,
  LateMoveReductions: true,
  InternalReductions: true,
  NullMove: true,
  NullReduction: 3,
  AdaptiveNullMove: true,
  NullVerification: true,
  NullVerificationDepth: 10,
  MoveFutility: true,
  ReverseFutility: true,
  Razoring: true,
  LateMovePruning: true,
  HistoryPruning: true,
  SeePruning: true,
  MateDistancePruning: true,
  Improving: true,
};

export const PRESETS: Readonly<Record<Settings["Preset"], Partial<Settings>>> = { bare, classic, modern };

/** Whether the choice of preset changes this setting. */
export function isPresetGoverned(key: SettingKey): boolean {
  return Object.values(PRESETS).some((preset) => key in preset);
}

const DEFAULTS = Object.fromEntries(SETTING_KEYS.map((key) => [key, SETTINGS[key].default])) as Settings;

/** The settings that are not as their preset has them. */
export function changedKeys(settings: Settings): SettingKey[] {
  const usual = resolveSettings({ Preset: settings.Preset });
  return SETTING_KEYS.filter((key) => settings[key] !== usual[key]);
}

/** The defaults, then the preset that `chosen` names, then `chosen` itself. */
export function resolveSettings(chosen: Partial<Settings> = {}): Settings {
  return { ...DEFAULTS, ...PRESETS[chosen.Preset ?? DEFAULTS.Preset], ...chosen };
}
