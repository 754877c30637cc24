// A real hex file on avr8js's ATmega328P, wired as docs/hardware.md and docs/lcd-game.md show.
import * as avr from "avr8js";
import type { Nano } from "./own_nano";
import type { Sight } from "./protocol";

const CYCLES_PER_MS = 16_000;
const SLEEP = 0x9588;
/** The pins of port D for each of CONTROLS. The LEDs' data and the stick's button are on D2. */
const BUTTON_PINS = [7, 3, 6, 4, 5];
const D2 = 2;

/** A chain of WS2812, which reads the length of each pulse. */
class Chain {
  readonly shown = new Uint8Array(192);
  private readonly incoming = new Uint8Array(192);
  private bitCount = 0;
  private changedAt = 0;
  private isHigh = false;

  /** A pause of 50 µs ends a picture. */
  follow(isHigh: boolean, cycles: number): void {
    const length = cycles - this.changedAt;
    if (!this.isHigh && length > 800 && this.bitCount > 0) {
      this.shown.set(this.incoming.subarray(0, this.bitCount >> 3));
      this.bitCount = 0;
    }
    if (this.isHigh && !isHigh) {
      const index = this.bitCount++ >> 3;
      this.incoming[index] = 2 * (this.incoming[index] ?? 0) + Number(length > 8);
    }
    this.changedAt = isHigh === this.isHigh ? this.changedAt : cycles;
    this.isHigh = isHigh;
  }
}

/** A PCD8544, as far as a program that writes rows of bytes uses it. */
class Display {
  readonly memory = new Uint8Array(504);
  contrast = 0;
  private isExtended = false;
  private address = 0;
  /** The bits of the next byte, behind a leading 1. */
  private incoming = 1;

  /** Port B has RST on bit 2, DIN on 3, D/C on 4 and SCLK on 5. */
  follow(pins: number, before: number): void {
    if ((pins & 4) === 0) {
      this.incoming = 1;
    } else if (pins & ~before & 32) {
      this.incoming = 2 * this.incoming + ((pins >> 3) & 1);
    }
    if (this.incoming > 255) {
      this.take(this.incoming & 255, (pins & 16) !== 0);
      this.incoming = 1;
    }
  }

  private take(byte: number, isData: boolean): void {
    const x = this.address % 84;
    if (isData) {
      this.memory[this.address] = byte;
      this.address = (this.address + 1) % this.memory.length;
    } else if (byte >> 3 === 4) {
      this.isExtended = (byte & 1) !== 0;
    } else if (this.isExtended) {
      this.contrast = byte >= 128 ? byte - 128 : this.contrast;
    } else if (byte >= 128) {
      this.address += ((byte - 128) % 84) - x;
    } else if (byte >= 64) {
      this.address = ((byte - 64) % 6) * 84 + x;
    }
  }
}

export class HexNano implements Nano {
  private readonly cpu: avr.CPU;
  private readonly portB: avr.AVRIOPort;
  private readonly portD: avr.AVRIOPort;
  private readonly adc: avr.AVRADC;
  private readonly storage = new avr.EEPROMMemoryBackend(1024);
  private readonly chain = new Chain();
  private readonly display = new Display();
  private end = 0;

  constructor(
    flash: Uint8Array,
    eeprom: Uint8Array,
    private readonly hasLcd: boolean,
  ) {
    const words = new Uint16Array(16384).fill(0xffff);
    new Uint8Array(words.buffer).set(flash);
    const cpu = new avr.CPU(words, 2048);
    this.cpu = cpu;
    this.portB = new avr.AVRIOPort(cpu, avr.portBConfig);
    this.portD = new avr.AVRIOPort(cpu, avr.portDConfig);
    this.adc = new avr.AVRADC(cpu, avr.adcConfig);
    this.storage.memory.set(eeprom);
    // These tie themselves to the chip.
    new avr.AVREEPROM(cpu, this.storage);
    new avr.AVRUSART(cpu, avr.usart0Config, CYCLES_PER_MS * 1000);
    for (const timer of [avr.timer0Config, avr.timer1Config, avr.timer2Config]) {
      new avr.AVRTimer(cpu, timer);
    }
    if (hasLcd) {
      this.portB.addListener((pins, before) => this.display.follow(pins, before));
    } else {
      this.portD.addListener((pins) => this.chain.follow(((pins >> D2) & 1) === 1, cpu.cycles));
    }
  }

  private apply(controls: number): void {
    const [left, right, up, down, enter] = BUTTON_PINS.map((_, bit) => (controls >> bit) & 1);
    if (this.hasLcd) {
      this.portD.setPin(D2, !enter);
      this.adc.channelValues[0] = up ? 0.02 : down ? 4.98 : 2.53;
      this.adc.channelValues[1] = right ? 0.02 : left ? 4.98 : 2.53;
    }
    for (const [bit, pin] of this.hasLcd ? [] : BUTTON_PINS.entries()) {
      this.portD.setPin(pin, ((controls >> bit) & 1) === 0);
    }
  }

  advance(milliseconds: number, controls: number): Sight {
    const { cpu, chain, display } = this;
    // avr8js takes SLEEP for nothing. Here the chip jumps from event to event, up to an interrupt.
    const events = cpu as unknown as { nextClockEvent: { cycles: number } | null };
    this.apply(controls);
    this.end += milliseconds * CYCLES_PER_MS;
    while (cpu.cycles < this.end) {
      const isSleep = cpu.progMem[cpu.pc] === SLEEP;
      avr.avrInstruction(cpu);
      const { pc } = cpu;
      cpu.tick();
      while (isSleep && cpu.pc === pc && cpu.cycles < this.end + CYCLES_PER_MS) {
        cpu.cycles = Math.max(cpu.cycles, events.nextClockEvent?.cycles ?? Number.MAX_VALUE);
        cpu.cycles = Math.min(cpu.cycles, this.end + CYCLES_PER_MS);
        cpu.tick();
      }
    }
    chain.follow(this.portD.pinState(D2) === avr.PinState.High, cpu.cycles);
    return {
      leds: chain.shown.slice(),
      screen: display.memory.slice(),
      contrast: display.contrast,
      isLedOn: this.portB.pinState(0) === avr.PinState.High,
      eeprom: this.storage.memory.slice(),
    };
  }
}
