// llvm-objcopy cannot hide a name in a WebAssembly object. The layout of one is described in
// Linking.md of the WebAssembly tool conventions.

const SYMBOL_TABLE = 8;
const DATA = 1;
const SECTION = 3;
const WEAK = 1;
const LOCAL = 2;
const HIDDEN = 4;
const UNDEFINED = 16;
const EXPORTED = 32;
const NAMED = 64;

export class Reader {
  constructor(
    private readonly bytes: Uint8Array,
    public place: number,
  ) {}

  readNumber(): number {
    let number = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.place++] ?? 0;
      number += (byte & 127) * weight;
      if (byte < 128) {
        return number;
      }
    }
  }

  readName(): string {
    const length = this.readNumber();
    this.place += length;
    return new TextDecoder().decode(this.bytes.subarray(this.place - length, this.place));
  }

  /** Goes through sections, or the parts of one, and stops inside the first that is wanted. */
  enter(isWanted: (id: number) => boolean): boolean {
    while (this.place < this.bytes.length) {
      const id = this.readNumber();
      const end = this.readNumber() + this.place;
      if (isWanted(id)) {
        return true;
      }
      this.place = end;
    }
    return false;
  }
}

/** Makes each hidden name of an object local, as `objcopy --localize-hidden` does. */
export function seal(object: Uint8Array): void {
  const reader = new Reader(object, 8);
  reader.enter((id) => id === 0 && reader.readName() === "linking");
  reader.readNumber();
  reader.enter((id) => id === SYMBOL_TABLE);
  for (let count = reader.readNumber(); count > 0; count--) {
    const kind = reader.readNumber();
    const place = reader.place;
    const flags = reader.readNumber();
    const isDefined = (flags & UNDEFINED) === 0;
    if (kind === DATA) {
      reader.readName();
      for (let rest = isDefined ? 3 : 0; rest > 0; rest--) {
        reader.readNumber();
      }
    } else {
      reader.readNumber();
      if (kind !== SECTION && (isDefined || flags & NAMED)) {
        reader.readName();
      }
    }
    if (isDefined && kind <= DATA && (flags & (HIDDEN | EXPORTED)) === HIDDEN) {
      object[place] = ((object[place] ?? 0) & ~WEAK) | LOCAL;
    }
  }
}
