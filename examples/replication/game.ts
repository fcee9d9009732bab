// What the server and the client both know.
import { arc, param } from 'bitecs-tween'

export const FROGS = 200
/** When the game ends, in seconds. */
export const END = 5

export const Frog = {}
export const Position = { x: new Float32Array(1000), y: new Float32Array(1000) }

export const hop = arc(
  Position,
  { x: param('x'), y: param('y') },
  { duration: param('seconds'), ease: 'sineInOut', lift: { y: -40 } },
)

/** The first byte of a message. The server's time follows it, and then the bytes. */
export const ENTITIES = 0
export const TWEENS = 1

export function toMessage(kind: number, time: number, bytes: Uint8Array): Buffer {
  const header = Buffer.alloc(9, kind)
  header.writeDoubleLE(time, 1)
  return Buffer.concat([header, bytes])
}

export function fromMessage(message: Buffer): { kind: number; time: number; bytes: Uint8Array } {
  return { kind: message[0], time: message.readDoubleLE(1), bytes: new Uint8Array(message.subarray(9)) }
}

/** Each frog's place, by the server's id. */
export type Places = Record<number, [x: number, y: number]>

export function seconds(): number {
  return performance.now() / 1000
}
