// Reads a function's variables from memory, by the compiler's description of them.
import { translate } from "./words";

/** One line of that description, such as `!7 = !DIBasicType(name: "int", size: 32)`. */
export type Entry = Partial<Record<string, string>> & { items: string[] };

export type Row = [name: string, value: string];

const UNSET = 0xaaaaaaaa;
const MOST_INLINE = 16;

export class Description {
  private readonly entries = new Map<string, Entry>();

  constructor(code: string) {
    for (const [, id = "", kind, inside = ""] of code.matchAll(
      /^(!\d+) = (?:distinct )?!(\w*)[({](.*)[)}]$/gm,
    )) {
      const members = [...inside.matchAll(/(\w+): (?:"([^"]*)"|([^,]*))/g)];
      const entry = Object.fromEntries(members.map(([, key, text, word]) => [key, text ?? word]));
      this.entries.set(id, { ...entry, items: kind === "" ? inside.split(", ") : [] });
    }
  }

  get(id: string | undefined): Entry {
    return this.entries.get(id ?? "") ?? ({ items: [] } as unknown as Entry);
  }

  listElements(type: Entry): Entry[] {
    return this.get(type.elements).items.map((id) => this.get(id));
  }

  /** Looks through typedef, const and volatile. */
  getType(id: string | undefined): Entry {
    const type = this.get(id);
    return /typedef|const|volatile/.test(type.tag ?? "") ? this.getType(type.baseType) : type;
  }

  isInScope(variable: Entry, scope: string | undefined): boolean {
    return (
      scope !== undefined &&
      (scope === variable.scope || this.isInScope(variable, this.get(scope).scope))
    );
  }
}

export class Inspector {
  readonly rows: Row[] = [];
  /** What has been shown so far, so that a pointer to it can say so. */
  private readonly places: { name: string; address: number; type: Entry }[] = [];

  constructor(
    private readonly description: Description,
    private readonly memory: DataView,
    private readonly lines: string[],
  ) {}

  private readNumber(type: Entry, address: number): string | undefined {
    const { memory } = this;
    const bits = Number(type.size);
    const { encoding = "" } = type.baseType ? this.description.getType(type.baseType) : type;
    if (encoding.endsWith("float")) {
      const number =
        bits === 32 ? memory.getFloat32(address, true) : memory.getFloat64(address, true);
      return Number.isNaN(number)
        ? translate("no value yet")
        : String(Number(number.toPrecision(7)));
    }
    const raw = BigInt.asUintN(bits, memory.getBigUint64(address, true));
    const number = encoding.includes("_signed") ? BigInt.asIntN(bits, raw) : raw;
    if (raw === BigInt(UNSET) || (encoding.endsWith("boolean") && raw > 1)) {
      return translate("no value yet");
    }
    if (encoding.endsWith("boolean")) {
      return String(raw === 1n);
    }
    if (type.name === "char" && number >= 32 && number < 127) {
      return `'${String.fromCharCode(Number(number))}'`;
    }
    const constants = this.description.listElements(type);
    return constants.find(({ value }) => value === String(number))?.name ?? String(number);
  }

  private listMembers(type: Entry, address: number): [string, Entry, number][] {
    return this.description
      .listElements(type)
      .filter((member) => member.name !== undefined && member.extraData === undefined)
      .map(({ name = "", baseType, offset = "0" }) => [
        name,
        this.description.getType(baseType),
        address + Number(offset) / 8,
      ]);
  }

  /** Gives nothing for what does not fit on a line. */
  private writeInline(type: Entry, address: number): string | undefined {
    if (type.encoding !== undefined || type.tag === "DW_TAG_enumeration_type") {
      return this.readNumber(type, address);
    }
    let parts: (string | undefined)[] = [];
    if (type.tag === "DW_TAG_structure_type" && Number(type.size) <= 96) {
      parts = this.listMembers(type, address).map(([name, member, place]) => {
        const value = this.writeInline(member, place);
        return value && `${name} = ${value}`;
      });
    } else if (type.tag === "DW_TAG_array_type") {
      const element = this.description.getType(type.baseType);
      const [range, ...further] = this.description.listElements(type);
      const count = further.length === 0 && Number(range?.count) <= MOST_INLINE ? range?.count : 0;
      parts = Array.from({ length: Number(count) }, (_, index) =>
        this.writeInline(element, address + (index * Number(element.size)) / 8),
      );
    }
    return parts.length > 0 && !parts.includes(undefined) ? `{${parts.join(", ")}}` : undefined;
  }

  private addPointer(name: string, type: Entry, address: number): void {
    const target = this.memory.getUint32(address, true);
    const pointee = this.description.getType(type.baseType);
    const known = this.places.find((place) => place.address === target && place.type === pointee);
    const isValid =
      target > 0 && target + Number(pointee.size ?? 0) / 8 < this.memory.byteLength - 8;
    if (!isValid) {
      this.rows.push([name, target === 0 ? "NULL" : translate("no value yet")]);
    } else if (known !== undefined) {
      this.rows.push([name, `&${known.name}`.replace("&*", "")]);
    }
    if (isValid && /^\w+$/.test(name)) {
      // To the compiler, a parameter such as row[] is a pointer. To the student it is an array.
      const isArray = this.lines.some((line) => RegExp(`\\b${name}\\[`).test(line));
      this.add(isArray ? `${name}[0]` : `*${name}`, pointee, target);
    }
  }

  add(name: string, type: Entry, address: number): void {
    const value = this.writeInline(type, address);
    this.places.push({ name, address, type });
    if (value !== undefined) {
      this.rows.push([name, value]);
    } else if (type.tag === "DW_TAG_pointer_type") {
      this.addPointer(name, type, address);
    } else if (type.tag === "DW_TAG_structure_type") {
      const start = name.startsWith("*") ? `${name.slice(1)}->` : `${name}.`;
      for (const [member, memberType, place] of this.listMembers(type, address)) {
        this.add(start + member, memberType, place);
      }
    }
  }
}
