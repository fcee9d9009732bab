import { type Action, getDuration, parallel, sequence } from 'bitecs-tween'

/** A compiled element. Where one has a problem there is no piece, and none for what holds it. */
export interface Piece {
  readonly action: Action
  /** In seconds. Infinity if it is endless, and NaN if it is only known when it plays. */
  readonly length: number
  /** False for what takes no time by its nature, such as an event, and so does not end its open siblings. */
  readonly isBounded: boolean
}

/** An element that waits for its group to say how long it lasts. */
export interface OpenPiece {
  /** Whether `alone` is endless. */
  readonly loops: boolean
  lasting(seconds: number): Piece | undefined
  once(): Piece | undefined
  alone(): Piece | undefined
}

/** What `use` gives for an effect whose problem is listed elsewhere. */
export const BROKEN: Piece = { action: sequence(), length: 0, isBounded: false }

export function isOpen(piece: Piece | OpenPiece): piece is OpenPiece {
  return 'loops' in piece
}

export function allPresent<Item>(items: readonly (Item | undefined)[]): items is readonly Item[] {
  return !items.includes(undefined)
}

const ANY_PARAMS = new Proxy({}, { get: () => 1 })

/** Throws if it is not an action. */
export function measure(action: Action): number {
  try {
    return getDuration(action)
  } catch {
    // It wants a param for a duration.
    return getDuration(action, ANY_PARAMS) === Infinity ? Infinity : Number.NaN
  }
}

export function join(pieces: readonly Piece[], isSerial: boolean): Piece {
  if (pieces.length === 1) return pieces[0]
  let length = 0
  for (const piece of pieces) length = isSerial ? length + piece.length : Math.max(length, piece.length)
  return {
    action: combine(
      isSerial ? sequence : parallel,
      pieces.map((piece) => piece.action),
    ),
    length: pieces.some((piece) => piece.length === Infinity) ? Infinity : length,
    isBounded: pieces.some((piece) => piece.isBounded),
  }
}

/** Engines limit how many arguments a call has. */
const MOST_ARGUMENTS = 4096

function combine(make: (...actions: Action[]) => Action, actions: readonly Action[]): Action {
  if (actions.length <= MOST_ARGUMENTS) return make(...actions)
  const half = actions.length >> 1
  return make(combine(make, actions.slice(0, half)), combine(make, actions.slice(half)))
}
