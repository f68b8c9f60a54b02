export { localDate, localDateTime } from "./calendar.ts";
export { type Placed, wordsOf, writtenCells } from "./cells.ts";
export { Command } from "./commands.ts";
export { BANK_MATCH_WORDS, deckOf, shuffled } from "./dealing/deck.ts";
export { duelRules, duelSetup } from "./dealing/duel.ts";
export { MatchOptions } from "./dealing/match-options.ts";
export { categoriesOnOffer, lengthsOnOffer, levelsOnOffer } from "./dealing/offer.ts";
export {
  type Plan,
  planFrom,
  planned,
  rulesOfPlan,
  settingsOfPlan,
  wordsToSet,
} from "./dealing/plan.ts";
export { type SettingsForm, settingsForm } from "./dealing/settings-form.ts";
export { wordsFor } from "./dealing/words.ts";
export { type Feedback, feedbackOn, percentage } from "./feedback.ts";
export { flowMachine } from "./flow/machine.ts";
export { sessionMachine } from "./machine.ts";
export { knowledgeFor } from "./opening/guessing.ts";
export { whyNothingToDeal } from "./opening/rounds.ts";
export { strokesShown } from "./picture.ts";
export type { OwnList, Ports } from "./ports.ts";
export { savedReport } from "./report.ts";
export { keepRoomReports } from "./room-reports.ts";
export { createSession, type LocalSession, perform, type Session, viewWhen } from "./session.ts";
export {
  changedSettings,
  DEFAULT_SETTINGS,
  dailyEdition,
  inLanguage,
  missLimit,
  NO_FILTERS,
  parseSettings,
  Settings,
  type WordChoice,
  wordChoiceIn,
} from "./settings.ts";
export { readLoosely } from "./solver/loosely.ts";
export {
  builtInWords,
  chanceOf,
  localSolver,
  positionOf,
  type SolverPort,
} from "./solver/port.ts";
export {
  type BoardView,
  type Connection,
  helpOn,
  MENU,
  type MenuItem,
  NO_PARTS,
  type Offer,
  type ReviewView,
  type RoomView,
  type ScreenView,
  type View,
  type ViewOn,
} from "./view.ts";
