import type { LastSetup } from "../data/stored.js";
import type { Person } from "../types.js";

/** The part of the new-game sheet that says who sits where. */
export interface Seating {
  element: HTMLElement;
  /** `choices` are offered again next time. Lots are drawn anew at each reading. */
  read(): { seats: string[]; players: (Person | null)[]; choices: LastSetup; swapped?: boolean };
  /** The seat that this person has asked for; null if lots decide it. */
  side?(): number | null;
  /** Chooses lots, which the person can still change. */
  drawLots?(): void;
  keepName(): void;
}
