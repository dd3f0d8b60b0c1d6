import type { LastSetup } from "../data/stored.js";

export interface Person {
  name: string;
  colour?: string;
  birthday?: string | null;
}

/** The part of the new-game sheet that says who sits where. */
export interface Seating {
  element: HTMLElement;
  /** `choices` are offered again next time. */
  read(): { seats: string[]; players: (Person | null)[]; choices: LastSetup };
  keepName(): void;
}
