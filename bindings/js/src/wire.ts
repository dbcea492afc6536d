// The parts of protobuf's wire format, for the readers that are generated from the proto file.

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

export class Wire {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  /** The low 32 bits, with their sign. */
  int(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.#take(1)];
      if (shift < 32) value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  double(): number {
    return new DataView(this.bytes.buffer, this.bytes.byteOffset).getFloat64(this.#take(8), true);
  }

  /** Reads a length, and gives the place where that many bytes end. */
  end(): number {
    return (this.int() >>> 0) + this.at;
  }

  string(): string {
    const { bytes } = this;
    const start = this.#take(this.int() >>> 0);
    if (this.at - start > 8) return utf8.decode(bytes.subarray(start, this.at));
    // Most are squares and moves, for which the decoder is slow to start.
    let text = "";
    for (let at = start; at < this.at; at++) {
      if (bytes[at] > 0x7f) return utf8.decode(bytes.subarray(start, this.at));
      text += String.fromCharCode(bytes[at]);
    }
    return text;
  }

  /** Passes the value of a field that a later release has added. */
  skip(key: number): void {
    const kind = key & 7;
    if (kind === 0) this.int();
    else this.#take(kind === 2 ? this.int() >>> 0 : kind === 1 ? 8 : 4);
  }

  /** Passes some bytes, and gives the place of the first. */
  #take(count: number): number {
    if (this.at + count > this.bytes.length) throw new RangeError("the message is cut short");
    this.at += count;
    return this.at - count;
  }
}

/** Reads one kind of message, whose bytes stop at `end`. */
export type Reader<T> = (wire: Wire, end: number) => T;
