// Checks an exported log, by the rules in docs/log.md. It shares no code with the server's verifier.

import { hmac, sha256 } from "./sha256.js";

const MARKERS = ["imported", "restored"];
const HEX = /^[0-9a-f]{64}$/;
const RANGE = 2n ** 64n;

const utf8 = (text) => new TextEncoder().encode(text);
const unhex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
const hashOf = (bytes) => Array.from(sha256(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

function fairFace(key, nonce, index, sides) {
  const size = BigInt(sides);
  for (let attempt = 0; ; attempt++) {
    const signed = hmac(key, utf8(`${nonce}:${index}:${attempt}`));
    const value = new DataView(signed.buffer).getBigUint64(0);
    if (value < RANGE - (RANGE % size)) return Number(value % size) + 1;
  }
}

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const isDie = (die) =>
  [die?.sides, die?.face].every((n) => Number.isInteger(n) && n >= 1) && typeof die.entered === "boolean";
const isBody = (body) =>
  HEX.test(body?.key) && typeof body.nonce === "string" && Array.isArray(body.dice) && body.dice.every(isDie);

export class BadLog extends Error {
  constructor(seq, fault) {
    super(`Entry ${seq} is bad: ${fault}`);
  }
}

// What has been found sound so far. `add` takes each line in turn, and throws BadLog at a fault.
export class Chain {
  entries = 0;
  hash = "0".repeat(64);
  hidden = 0;
  drawn = 0;
  typed = 0;
  markers = 0;
  #promise = "";

  add(text) {
    const line = parse(text);
    const fault = this.#frameFault(line) ?? this.#bodyFault(line);
    if (fault) throw new BadLog(this.entries + 1, fault);
    this.entries = line.seq;
    this.hash = line.hash;
    this.#promise = line.next_commitment;
  }

  #frameFault(line) {
    if (line?.public !== 0 && line?.public !== 1) return "it can't be read.";
    if (line.seq !== this.entries + 1) return "it is missing or out of order.";
    if (line.prev !== this.hash) return "it doesn't follow from the entry before it.";
    const frame = [line.seq, line.prev, line.public, line.body_hash, line.next_commitment].join(":");
    if (line.hash !== hashOf(utf8(frame))) return "its hash doesn't match its contents.";
  }

  #bodyFault(line) {
    if (line.body === null) {
      this.hidden++;
      return line.public ? "it is public, but its body has been left out." : null;
    }
    if (hashOf(utf8(line.body)) !== line.body_hash) return "its body has been changed.";
    const body = parse(line.body);
    if (!isBody(body)) return "its body can't be read.";
    if (body.visibility != null && (body.visibility === "public") !== Boolean(line.public)) {
      return "its body and its frame disagree on whether it is public.";
    }
    const marker = Boolean(line.public) && MARKERS.includes(body.action);
    if (marker) this.markers++;
    if (marker || line.seq === 1) return body.dice.length ? "it rolls dice with a key that nobody promised." : null;
    if (hashOf(unhex(body.key)) !== this.#promise) {
      return "its key is not the one that the entry before it promised.";
    }
    return this.#diceFault(body);
  }

  #diceFault({ key, nonce, dice }) {
    const keyBytes = unhex(key);
    for (const [index, { sides, face, entered }] of dice.entries()) {
      if (face > sides) return `a d${sides} can't show ${face}.`;
      const fair = entered ? face : fairFace(keyBytes, nonce, index, sides);
      if (face !== fair) return `die ${index + 1}, a d${sides}, shows ${face}, but its key gives ${fair}.`;
      this[entered ? "typed" : "drawn"]++;
    }
  }
}
