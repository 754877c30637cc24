// Talks to a Nano's bootloader over Web Serial, in the protocol of Atmel's note AVR061.
import { N_, translate } from "../engine/words";

/** What is used here of Web Serial, which TypeScript's own types lack. */
export interface SerialPort {
  open(options: { baudRate: number }): Promise<void>;
  close(): Promise<void>;
  setSignals(signals: { dataTerminalReady: boolean; requestToSend: boolean }): Promise<void>;
  readonly readable: ReadableStream<Uint8Array> | null;
  readonly writable: WritableStream<Uint8Array> | null;
}

export class FlashFailure extends Error {
  constructor(
    readonly kind: "busy" | "silent" | "other-chip" | "broken-off" | "differs",
    detail = "",
  ) {
    super(detail);
  }
}

export type Report = (words: string, share: number) => void;

const BOOTLOADERS = [
  { baudRate: 115200, news: N_("Trying %s baud, for the new bootloader.") },
  { baudRate: 57600, news: N_("Trying %s baud, for the old bootloader.") },
];
/** The ATmega328P, and the 328PB of some clones, which runs the same programs. */
const SIGNATURES = ["1e950f", "1e9516"];
const PAGE = 128;
const FLASH = "F".charCodeAt(0);

enum Code {
  Ok = 0x10,
  InSync = 0x14,
  EndOfCommand = 0x20,
  GetSync = 0x30,
  EnterProgramming = 0x50,
  LeaveProgramming = 0x51,
  LoadAddress = 0x55,
  WritePage = 0x64,
  ReadPage = 0x74,
  ReadSignature = 0x75,
}

const wait = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

class Line {
  private incoming: number[] = [];
  private wake = (): void => {};
  private reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  private isOpen = true;
  private readonly listening: Promise<void>;

  constructor(private readonly port: SerialPort) {
    this.listening = this.listen();
  }

  /** Bytes at the wrong speed are an error, after which the port has a new stream. */
  private async listen(): Promise<void> {
    for (let errors = 0; this.isOpen && this.port.readable !== null && errors < 100; errors++) {
      const reader = this.port.readable.getReader();
      this.reader = reader;
      try {
        for (let part = await reader.read(); !part.done; part = await reader.read()) {
          this.incoming = this.incoming.concat(...part.value).slice(-1000);
          this.wake();
        }
      } catch {
        // If the board is gone for good, the next answer fails to come.
      }
      reader.releaseLock();
    }
  }

  async ask(command: number[], length = 0, patience = 2000): Promise<number[]> {
    this.incoming = [];
    const writer = this.port.writable?.getWriter();
    await writer
      ?.write(new Uint8Array([...command, Code.EndOfCommand]))
      .finally(() => writer.releaseLock());
    await new Promise<void>((resolve) => {
      this.wake = () => (this.incoming.length >= length + 2 ? resolve() : undefined);
      this.wake();
      setTimeout(resolve, patience);
    });
    if (this.incoming[0] !== Code.InSync || this.incoming[length + 1] !== Code.Ok) {
      throw new FlashFailure("broken-off");
    }
    return this.incoming.slice(1, length + 1);
  }

  /** Resets the board, waits until its LED has blinked, and tells whether a bootloader answers. */
  async greet(): Promise<boolean> {
    await this.port.setSignals({ dataTerminalReady: false, requestToSend: false });
    await wait(250);
    await this.port.setSignals({ dataTerminalReady: true, requestToSend: true });
    await wait(450);
    for (let tries = 0; tries < 4; tries++) {
      if (await this.ask([Code.GetSync], 0, 400).catch(() => false)) {
        await wait(100); // The answers to earlier tries may still be on their way.
        return true;
      }
    }
    return false;
  }

  async close(): Promise<void> {
    this.isOpen = false;
    await this.reader?.cancel().catch(() => {});
    await this.listening;
    await this.port.close().catch(() => {});
  }
}

async function program(line: Line, flash: Uint8Array, report: Report): Promise<void> {
  const signature = (await line.ask([Code.ReadSignature], 3)).map((byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  if (!SIGNATURES.includes(signature.join(""))) {
    throw new FlashFailure("other-chip", signature.join(" "));
  }
  await line.ask([Code.EnterProgramming]);
  for (const isWriting of [true, false]) {
    for (let start = 0; start < flash.length; start += PAGE) {
      const page = Array.from({ length: PAGE }, (_, index) => flash[start + index] ?? 255);
      report(
        isWriting ? translate("Writing…") : translate("Reading it back…"),
        (Number(!isWriting) + start / flash.length) / 2,
      );
      await line.ask([Code.LoadAddress, (start / 2) & 255, start >> 9]);
      if (isWriting) {
        await line.ask([Code.WritePage, 0, PAGE, FLASH, ...page]);
      } else if (String(await line.ask([Code.ReadPage, 0, PAGE, FLASH], PAGE)) !== String(page)) {
        throw new FlashFailure("differs");
      }
    }
  }
  await line.ask([Code.LeaveProgramming]);
}

/** Throws nothing but a FlashFailure. */
export async function upload(port: SerialPort, flash: Uint8Array, report: Report): Promise<void> {
  for (const { baudRate, news } of BOOTLOADERS) {
    report(translate(news, baudRate), 0);
    await port.open({ baudRate }).catch(() => {
      throw new FlashFailure("busy");
    });
    const line = new Line(port);
    try {
      if (await line.greet()) {
        return await program(line, flash, report);
      }
    } catch (error) {
      throw error instanceof FlashFailure ? error : new FlashFailure("broken-off");
    } finally {
      await line.close();
    }
  }
  throw new FlashFailure("silent");
}
