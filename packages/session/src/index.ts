export { localDate, localDateTime } from "./calendar.ts";
export { type Placed, wordsOf } from "./cells.ts";
export { challengeOptions } from "./challenge.ts";
export { dailyDeal, dailyShareText } from "./daily.ts";
export {
  DEFAULT_MISSES,
  Dealer,
  type DealOptions,
  missLimit,
  missLimitForPattern,
  type OwnList,
  typedEntry,
  type WordSource,
} from "./dealer.ts";
export { afterDuelRound, type Duel, duelTexts, NEW_DUEL } from "./duel.ts";
export type { Feedback } from "./feedback.ts";
export { strokesShown } from "./picture.ts";
export type { Ports } from "./ports.ts";
export { NothingToPractise } from "./practice.ts";
export { type Coaching, coach, openReview, type Review, type ReviewStep } from "./review.ts";
export { type Deal, Session } from "./session.ts";
export { builtInWords, type Knowledge, localSolver, type SolverPort } from "./solver-port.ts";
export { GUESSING_TEXTS, groundsFor } from "./solver-texts.ts";
export { captionOf, chancesText, counted, missesOf, percent, TEXTS } from "./texts.ts";
