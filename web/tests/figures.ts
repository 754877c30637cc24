/** Prints a figure, and fails the benchmark if it is above `most`. */
export function report(what: string, value: number, most?: number): void {
  const isMissed = most !== undefined && !(value <= most);
  const target = most === undefined ? "" : `  at most ${most}${isMissed ? "  MISSED" : ""}`;
  console.log(`${what.padEnd(66)} ${value.toFixed(2).padStart(7)}${target}`);
  process.exitCode = isMissed ? 1 : process.exitCode;
}
