import type { LastSetup } from "../data/stored.js";
import type { Person } from "../types.js";

/** The part of the new-game sheet that says who sits where. */
export interface Seating {
  element: HTMLElement;
  /** `choices` are offered again next time. */
  read(): { seats: string[]; players: (Person | null)[]; choices: LastSetup };
  keepName(): void;
}
