// The student's opponents against the kit's, with the results of make arena.

import { type Duel, GAMES, OPPONENTS } from "../engine/protocol";
import { translate, translateMarkup } from "../engine/words";
import { fill, getElement, make } from "../site/elements";
import markup from "./arena.html";
import { pick, showAccident, showFault } from "./cast";
import type { Checker } from "./checker";
import type { GameView } from "./game";

const SEED = 1;
/** A faulty opponent would otherwise fill the page, or keep the student waiting for an hour. */
const MOST_FORFEITS_SHOWN = 3;
const MOST_TIME_OUTS = 2;

const NAMES = Object.keys(OPPONENTS);
const getChoice = (name: string): HTMLSelectElement => getElement(`arena-${name}`);

function findLessonOf(opponent: string): string {
  const name = OPPONENTS[opponent as keyof typeof OPPONENTS];
  return COURSE.lessons.find(({ functions }) => functions.includes(name))?.number ?? "";
}

export class Arena {
  private isRunning = false;

  constructor(
    private readonly checker: Checker,
    private readonly game: GameView,
  ) {
    getElement("arena").innerHTML = translateMarkup(markup);
    fill(getChoice("game"), ...GAMES.map((name) => new Option(name)));
    fill(getChoice("challenger"), ...NAMES.map((name) => new Option(name, name)));
    getElement("arena-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.isRunning = !this.isRunning;
      if (this.isRunning) {
        void this.run([getChoice("challenger").value]);
      }
    });
  }

  private name(opponent: string): string {
    return findLessonOf(opponent) in this.game.cast
      ? // Translators: %s is the name of an opponent, such as blocker.
        translate("your %s", opponent)
      : translate("the kit's %s", opponent);
  }

  /** Takes the options of make arena, once the game has its cast. */
  async start(options: URLSearchParams): Promise<void> {
    for (const option of getChoice("challenger").options) {
      option.text = this.name(option.value);
    }
    const named = NAMES.filter((name) => findLessonOf(name) === options.get("LESSON"));
    const own = NAMES.filter((name) => findLessonOf(name) in this.game.cast);
    pick(getChoice("challenger"), named[0] ?? own.at(-1) ?? null);
    if (options.get("do") === "arena") {
      pick(getChoice("game"), options.get("GAME"));
      getElement<HTMLInputElement>("arena-rounds").value = options.get("ROUNDS") ?? "20";
      getElement("arena").scrollIntoView();
      this.isRunning = true;
      await this.run(named.length > 0 ? named : [getChoice("challenger").value]);
    }
  }

  private async run(challengers: string[]): Promise<void> {
    fill(getElement("arena-start"), translate("Stop"));
    fill(getElement("arena-results"));
    fill(getElement("arena-news"));
    try {
      for (const challenger of challengers) {
        await this.challengeAll(challenger);
      }
      fill(
        getElement("arena-news"),
        this.isRunning ? translate("The arena is over.") : translate("The arena was stopped."),
      );
    } catch (error) {
      fill(getElement("arena-news"), showFault(error));
    }
    this.isRunning = false;
    fill(getElement("arena-start"), translate("Start the arena"));
  }

  private showForfeit({ accident, moves }: Duel, game: number): void {
    const replay = `GAME=${GAMES[game]}&MOVES=${moves}`;
    const cause = accident
      ? showAccident(accident, replay)
      : [make("p", translate("It chose a cell where no stone can go."))];
    getElement("arena-results").append(
      make("div.warning", make("p", translate("Forfeited after the moves %s.", moves)), ...cause),
    );
  }

  private async challengeAll(name: string): Promise<void> {
    const game = getChoice("game").selectedIndex;
    const rounds = getElement<HTMLInputElement>("arena-rounds").valueAsNumber;
    // Translators: the headings of the arena's table.
    const titles = [
      translate("%s against", this.name(name)),
      translate("wins"),
      translate("ties"),
      translate("losses"),
    ];
    const table = make("table", make("tr", ...titles.map((title) => make("th", title))));
    getElement("arena-results").append(table);
    let forfeits = 0;
    let timeOuts = 0;
    const mayGoOn = (): boolean => this.isRunning && timeOuts < MOST_TIME_OUTS;
    for (let rival = 0; rival < NAMES.length && mayGoOn(); rival++) {
      const row = table.appendChild(make("tr"));
      const counts = { win: 0, tie: 0, loss: 0 };
      for (let round = 0; round < rounds && mayGoOn(); round++) {
        const duel = await this.checker.call("duel", {
          game,
          challenger: NAMES.indexOf(name),
          rival,
          seed: SEED,
          round,
        });
        counts[duel.result]++;
        fill(
          row,
          ...[translate("the kit's %s", NAMES[rival] ?? ""), ...Object.values(counts)].map((text) =>
            make("td", String(text)),
          ),
        );
        timeOuts += Number(/timed-out|stalled/.test(duel.accident?.ending ?? ""));
        if (duel.isForfeited && forfeits++ < MOST_FORFEITS_SHOWN) {
          this.showForfeit(duel, game);
        }
      }
    }
    const summary =
      timeOuts < MOST_TIME_OUTS
        ? translate("Games forfeited: %s.", forfeits)
        : translate(
            "Games forfeited: %s. After two without an answer, the rest were not played.",
            forfeits,
          );
    getElement("arena-results").append(forfeits > 0 ? make("p", summary) : "");
  }
}
