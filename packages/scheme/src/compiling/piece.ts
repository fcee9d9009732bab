import { type Action, getDuration, parallel, type Source, sequence } from 'bitecs-tween'

/**
 * A checked element. Its action is built when it is first played, which most of a large file never is.
 * Where an element has a problem there is no piece, and none for what holds it.
 */
export interface Piece {
  /** In seconds. Infinity if it is endless, and NaN if it is only known when it plays. */
  readonly length: number
  /** False for what takes no time by its nature, such as an event, and so does not end its open siblings. */
  readonly isBounded: boolean
  /** @param start What each entity of an animation plays first. */
  build(start?: Action): Action
}

/** An element that waits for its group to say how long it lasts. */
export interface OpenPiece {
  /** Whether `alone` is endless. */
  readonly loops: boolean
  lasting(seconds: number): Piece | undefined
  once(): Piece | undefined
  alone(): Piece | undefined
}

/** For an action that the core cannot refuse, because all that goes into it has been checked. */
export function later(duration: Source, build: () => Action): Piece {
  const length = lengthOf(duration)
  return { length, isBounded: length !== 0, build }
}

/** Throws if it is not an action. */
export function ready(action: Action): Piece {
  return later(measure(action), () => action)
}

export const EMPTY: Piece = later(0, () => sequence())

/** What a strategy gives when it has a problem that is already listed. */
export const BROKEN: Piece = { ...EMPTY }

export function lengthOf(duration: Source): number {
  return typeof duration === 'number' ? duration : Number.NaN
}

/** The same piece, built at most once with a start and once without. A library has only one start. */
export class Shared implements Piece {
  readonly length: number
  readonly isBounded: boolean
  private plain: Action | undefined = undefined
  private started: Action | undefined = undefined

  constructor(private readonly piece: Piece) {
    this.length = piece.length
    this.isBounded = piece.isBounded
  }

  build(start?: Action): Action {
    if (start) this.started ??= this.piece.build(start)
    else this.plain ??= this.piece.build()
    return (start ? this.started : this.plain) as Action
  }
}

export function isOpen(piece: Piece | OpenPiece): piece is OpenPiece {
  return 'loops' in piece
}

export function allPresent<Item>(items: readonly (Item | undefined)[]): items is readonly Item[] {
  return !items.includes(undefined)
}

export function join(pieces: readonly Piece[], isSerial: boolean): Piece {
  if (pieces.length === 1) return pieces[0]
  let length = 0
  let isBounded = false
  for (let i = 0; i < pieces.length && length !== Infinity; i++) {
    const next = pieces[i].length
    length = next === Infinity ? next : isSerial ? length + next : Math.max(length, next)
    isBounded ||= pieces[i].isBounded
  }
  return new Joined(length, isBounded, pieces, isSerial)
}

class Joined implements Piece {
  constructor(
    readonly length: number,
    readonly isBounded: boolean,
    private readonly pieces: readonly Piece[],
    private readonly isSerial: boolean,
  ) {}

  build(start?: Action): Action {
    const actions = this.pieces.map((piece) => piece.build(start))
    return combine(this.isSerial ? sequence : parallel, actions)
  }
}

/** Engines limit how many arguments a call has. */
const MOST_ARGUMENTS = 4096

function combine(make: (...actions: Action[]) => Action, actions: readonly Action[]): Action {
  if (actions.length <= MOST_ARGUMENTS) return make(...actions)
  const half = actions.length >> 1
  return make(combine(make, actions.slice(0, half)), combine(make, actions.slice(half)))
}

const ANY_PARAMS = new Proxy({}, { get: () => 1 })

function measure(action: Action): number {
  try {
    return getDuration(action)
  } catch {
    // It wants a param for a duration.
    return getDuration(action, ANY_PARAMS) === Infinity ? Infinity : Number.NaN
  }
}
