// A running game or firmware, whose accidents are explained. web/programs/guarded.c is its other half.
import { type Exports, readString } from "./program";
import type { Accident } from "./protocol";

export interface Guarded extends Exports {
  getEnding(): number;
  getLog(): number;
}

export type Explain = (ending: number, log: string) => Accident;

export function readAccident(program: Guarded, explain: Explain): Accident {
  return explain(program.getEnding(), readString(program, program.getLog()));
}
