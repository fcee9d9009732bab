// A field shows base + offset. A game that changes it has either added to what it found, as `x += speed * dt` does,
// or put a value of its own there, as a camera that follows does. The two readings differ by the offset.

/** The numbers of a cell. */
export interface Watched {
  readonly base: Float64Array
  readonly shown: Float64Array
  /** What the game has left in the fields. */
  readonly found: Float64Array
  /** How far the offsets can be from the base. */
  readonly reach: number
  /** The sum of every `dt`. */
  readonly now: number
  /** Whether a shake or a punch is among them. */
  readonly swings: boolean
  /** Whether they are in another object than they were shown in. */
  readonly isSwapped: boolean
  /** Moves a base by the game's change from `shown` to `found`. */
  carry(base: Float64Array): void
}

/** The odds go no higher or lower than this, so that a game can change its ways. */
const SUREST = 1024
/** The share of the offsets' reach by which a write may mend earlier ones. */
const MENDING = 0.25
/** Each miss is blurred by this share of both, so that one write, such as a turn, moves the odds by 3.5 at most. */
const BLUR = 0.4
/** A write that moves the odds by more than this speaks for one reading. */
const CLEARLY = 2
/** A step of this many times the offsets' reach is a jump. */
const FAR = 3
/** What a Float32 may lose, as a share of its value, in the few roundings between two steps. */
const ROUNDING = 4e-7

/** Tells the two kinds of write apart, by believing the reading in which the game's steps go on as they were. */
export class GameWrites {
  /** The game's last write, its step from what was shown, and its step from the write before. */
  readonly written: Float64Array
  readonly added: Float64Array
  readonly moved: Float64Array
  /** For each number, how much each of those two steps had grown. */
  readonly gains: Float64Array
  /** The base if the writes that are still in doubt were additions. So a mistake that is found leaves no drift. */
  readonly summed: Float64Array
  /** The base as it was left here. */
  readonly decided: Float64Array
  /** That the game sets the fields, against that it adds to them. */
  odds = Number.NaN
  /** Whether the last write was taken for a set by its value alone. The next may show it to have been a first step. */
  wasPlaced = false
  wasSwapped = false
  isFirst = true
  /** When the last tick ended, and how long it and the one before it were. */
  ended = Number.NaN
  lastTick = Number.NaN
  tickBefore = Number.NaN
  /** In this tick, and in the last. */
  hasWritten = false
  hadWritten = false

  /** @param isLate Whether the game has let a tick go by, which one that sets the fields in each does not. */
  constructor(base: Float64Array, isLate: boolean) {
    this.odds = isLate ? 0.5 : 1
    this.written = base.slice()
    this.summed = base.slice()
    this.decided = base.slice()
    this.added = new Float64Array(base.length)
    this.moved = new Float64Array(base.length)
    this.gains = new Float64Array(base.length * 2)
  }

  /** Whether the game's next value is due, and is the very one that was shown. That is common in integers. */
  isHidden({ base, shown }: Watched): boolean {
    const isDue = this.odds > 1 && !this.hasWritten && shown[0] !== base[0]
    return isDue && shown.length === 1 && shown[0] === this.written[0] + this.moved[0]
  }

  /** Brings the base up to date with a write. */
  follow(cell: Watched): void {
    const { base, shown, found: value } = cell
    const { written, added, moved, gains, summed, decided, isFirst } = this
    // A game's steps go with `dt`: this tick's if its system runs before the tweens, and the last's if after.
    const before = (cell.now - this.ended) / this.lastTick - 1
    const after = this.lastTick / this.tickBefore - 1
    let step = 0
    let addMiss = 0
    let setMiss = 0
    for (let i = 0; i < base.length; i++) {
      const slack = (Math.abs(value[i]) + Math.abs(shown[i])) * ROUNDING
      step += Math.abs(value[i] - shown[i])
      const addGain = value[i] - shown[i] - added[i]
      const setGain = value[i] - written[i] - moved[i]
      // Steps that grow evenly, as in a fall, or with `dt` go on as they were too.
      // Whole numbers often do so by chance.
      const exactly = Number.isInteger(value[i]) && Number.isInteger(shown[i]) ? -1 : slack
      const addFits =
        Math.abs(addGain - gains[i * 2]) <= exactly ||
        Math.abs(addGain - added[i] * before) <= exactly ||
        Math.abs(addGain - added[i] * after) <= exactly
      const setFits =
        Math.abs(setGain - gains[i * 2 + 1]) <= exactly ||
        Math.abs(setGain - moved[i] * before) <= exactly ||
        Math.abs(setGain - moved[i] * after) <= exactly
      if (setFits || !addFits) addMiss += Math.max(Math.abs(addGain) - slack, 0)
      if (addFits || !setFits) setMiss += Math.max(Math.abs(setGain) - slack, 0)
      gains[i * 2] = addGain
      gains[i * 2 + 1] = setGain
      added[i] = value[i] - shown[i]
      moved[i] = value[i] - written[i]
    }
    const blur = (addMiss + setMiss) * BLUR
    const ratio = (!isFirst && (addMiss + blur) / (setMiss + blur)) || 1
    // A sum that is taken for a set gathers up an offset that keeps to one side. There, a faint sign of setting is none.
    const evidence = ratio > 1 && ratio < CLEARLY && !cell.swings ? 1 : ratio
    const isAlike = addMiss < step / 2
    const isClamped = same(value, base) && same(value, written) && (this.wasPlaced || !this.hadWritten)
    const addsOn = !isClamped && (evidence * CLEARLY <= 1 || (addMiss === 0 && this.odds < 1))
    // A game that replaces its objects in each tick makes each from the last.
    const isFresh = cell.isSwapped && !(this.hadWritten && this.wasSwapped)
    const isPlaced = isFresh || (!addsOn && (this.isOwnValue(cell) || !(step <= FAR * cell.reach || isAlike)))

    if (!same(base, decided) || (this.wasPlaced && !addsOn && (isPlaced || !isAlike))) copy(base, summed)
    cell.carry(summed)
    this.odds = Math.min(Math.max(this.odds * evidence, 1 / SUREST), SUREST)
    if (evidence > 1 && this.odds === SUREST) copy(value, summed)
    // At even odds a shake is more likely on a camera that follows, and a push on a body that moves.
    const sets = this.odds > 1 || (this.odds === 1 && cell.swings && !isFirst)
    if (isPlaced || sets) copy(value, base)
    else if (base.length > 1 || addMiss === 0 || this.wasPlaced) copy(summed, base)
    else {
      // A mistake that is only likely is put right by degrees: if the game sets the field after all, nothing jumps.
      const most = cell.reach * MENDING
      cell.carry(base)
      base[0] =
        Math.abs(summed[0] - base[0]) > most ? base[0] + Math.sign(summed[0] - base[0]) * most : summed[0]
    }

    this.wasPlaced = isPlaced
    this.wasSwapped = cell.isSwapped
    this.isFirst = false
    this.hasWritten = true
    copy(value, written)
    copy(base, decided)
  }

  /** @param hasOffset Whether a game that sets the fields would have been seen to, had it done so in this tick. */
  endTick(cell: Watched, hasOffset: boolean): void {
    this.tickBefore = this.lastTick
    this.lastTick = cell.now - this.ended
    this.ended = cell.now
    if (!this.hasWritten && hasOffset) {
      this.odds = Math.min(this.odds, 0.5)
      copy(this.decided, this.summed)
    }
    this.hadWritten = this.hasWritten
    this.hasWritten = false
  }

  /** Whether the value has no trace of the offset: it is the base, the last write again, 0, or a first whole number. */
  private isOwnValue({ base, shown, found: value }: Watched): boolean {
    // Among whole numbers, a game that is known to add hits on those by chance.
    if (Number.isInteger(value[0]) && Number.isInteger(shown[0]) && this.odds * CLEARLY < 0.5) return false
    if (same(value, base) || same(value, this.written) || (value.length === 1 && value[0] === 0)) return true
    const roundsAlways = this.hadWritten && Number.isInteger(this.written[0]) && this.odds < 1
    return (
      value.length === 1 && Number.isInteger(value[0]) && !Number.isInteger(shown[0] * 64) && !roundsAlways
    )
  }
}

/** For so few numbers, `set` takes several times as long. */
function copy(from: Float64Array, to: Float64Array): void {
  for (let i = 0; i < from.length; i++) to[i] = from[i]
}

export function same(a: Float64Array, b: Float64Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}
