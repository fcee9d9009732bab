// A blend space: loops that share one phase, and whose weights follow a point that the game moves.
import { locate, sinceTaking } from '../actions/locate'
import { together } from '../actions/parallel'
import { MOMENT } from '../base/time'
import { type Checked, Input } from '../fields/source'
import { Composite } from '../nodes/composite'
import { prepareSource, readSource } from '../nodes/read-source'
import type { Track } from '../nodes/track'
import { type ActionNode, Word } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import { Placing, type Playhead } from '../runtime/playhead'
import type { Probe } from '../runtime/probe'
import { ClipNode, isPlaced } from './clip-node'
import type { ClipOptions } from './clip-options'
import type { Event } from './events'
import { Mode, type Playback } from './playback'
import { makeDueEvents, phaseAt, SpaceWord } from './space-phase'
import type { Sync, Voice } from './voice'

const INPUTS = [
  /* @__PURE__ */ new Input("a blend space's x"),
  /* @__PURE__ */ new Input("a blend space's y"),
]

export interface Point {
  readonly x: number
  readonly y: number
  readonly playback: Playback
  readonly events: readonly Event[]
}

/** One loop of a space. */
class Member extends ClipNode implements Sync {
  override readonly sync = this
  space!: Space
  /** How far its address is past that of the space. */
  offset = 0

  constructor(
    playback: Playback,
    options: ClipOptions,
    readonly place: number,
  ) {
    super(playback, options)
  }

  get leads(): boolean {
    return this.place === 0
  }

  scale(voice: Voice): void {
    voice.weight *= voice.runtime.arena.words[voice.at - this.offset + SpaceWord.Shares + this.place]
  }

  keepInPhase(voice: Voice): void {
    voice.passTime =
      phaseAt(voice.runtime.arena.words, voice.at - this.offset, voice.passTime) * this.playback.pass
  }

  beforeTick(voice: Voice): void {
    this.space.followPoint(voice, voice.at - this.offset)
  }

  catchUp(voice: Voice): void {
    const { space } = this
    if (space.hasCalls) makeDueEvents(voice, voice.at - this.offset, space)
  }

  /** One pose alone would be shown, at its share. */
  override showStart(): void {}

  protected override start(head: Playhead, at: number, isCue: boolean): void {
    this.pointAtRoot(head)
    // Going backwards, the last of them is the first to start.
    this.space.begin(head, at - this.offset, isCue || !isPlaced(head))
    super.start(head, at, isCue)
  }

  /** It ends with the present pass of the phase. */
  protected override lengthToEnd(head: Playhead, at: number): number {
    const { words, clock, start, speed, origin, direction } = head
    const space = at - this.offset
    const rate = words[space + SpaceWord.Rate]
    const time = ((clock.instant - start) * speed - origin) * direction
    const phase = phaseAt(words, space, time) * direction
    const left = rate > 0 ? (Math.floor(phase + MOMENT * rate) + 1 - phase) / rate : 0
    return time * direction + left
  }
}

export class Space extends Composite {
  readonly fixedLength = Infinity
  readonly members: readonly Member[]

  constructor(
    private readonly inputs: readonly Checked[],
    readonly points: readonly Point[],
    options: ClipOptions,
  ) {
    const members = points.map(({ playback }, place) => new Member(playback, options, place))
    super([together(members)], () => SpaceWord.Shares + points.length)
    this.members = members
    this.wrapping = this.children[0].wrapping
    this.hasCalls = points.some(({ events }) => events.length > 0)
    const adopt = (node: ActionNode, offset: number): void => {
      if (node instanceof Member) Object.assign(node, { space: this, offset })
      else
        for (const [i, child] of (node as Composite).children.entries())
          adopt(child, offset + (node as Composite).offsets[i])
    }
    adopt(this.children[0], this.offsets[0])
  }

  static checkInputs(inputs: readonly unknown[]): Checked[] {
    return inputs.map((input, axis) => INPUTS[axis].check(input))
  }

  override prepare(play: Play, at: number): void {
    super.prepare(play, at)
    play.runtime.arena.words.fill(0, at + SpaceWord.X, at + this.offsets[0])
    for (const [axis, input] of this.inputs.entries())
      prepareSource(INPUTS[axis], input, play, at + SpaceWord.X + axis)
  }

  arrange(words: Float64Array, at: number): void {
    words[at + Word.Length] = Infinity
  }

  override enter(head: Playhead, at: number): void {
    this.children[0].enter(head, at + this.offsets[0])
  }

  override advance(head: Playhead, at: number): void {
    this.children[0].advance(head, at + this.offsets[0])
  }

  locate(probe: Probe, at: number): Track | undefined {
    return locate(this.children[0], probe, at + this.offsets[0])
  }

  sinceTaking(probe: Probe, at: number, time: number, direction: number): number {
    return sinceTaking(this.children[0], probe, at + this.offsets[0], time, direction)
  }

  /** A start or a seek puts the phase where it would be had the point always been as it is. Turning round keeps it. */
  begin(head: Playhead, at: number, isStart: boolean): void {
    if (isStart || head.placing !== Placing.Turn) {
      this.read(head, at)
      this.weigh(head.words, at)
      head.words[at + SpaceWord.Since] = head.words[at + SpaceWord.Phase] = 0
    }
    const { words, time, origin, direction } = head
    const margin = MOMENT * words[at + SpaceWord.Rate] * direction
    words[at + SpaceWord.Heard] =
      phaseAt(words, at, (time - origin) * direction) + (isStart ? -margin : margin)
  }

  /** Takes up the point for the coming tick. The phase goes on from where it is, at a new rate. */
  followPoint(voice: Voice, at: number): void {
    const { arena } = voice.runtime
    const x = arena.words[at + SpaceWord.X]
    const y = arena.words[at + SpaceWord.Y]
    this.read(voice.reader(), at)
    const { words } = arena
    if (words[at + SpaceWord.X] === x && words[at + SpaceWord.Y] === y) return
    voice.locate(undefined)
    words[at + SpaceWord.Phase] = phaseAt(words, at, voice.time)
    words[at + SpaceWord.Since] = voice.time
    this.weigh(words, at)
  }

  private read(head: Playhead, at: number): void {
    const { inputs } = this
    for (let axis = 0; axis < inputs.length; axis++)
      readSource(INPUTS[axis], inputs[axis], head, at + SpaceWord.X + axis)
  }

  /**
   * Works the shares and the rate out from the point. Each clip counts for the least of the way that the point has
   * left to go towards any other (Johansen's gradient bands). On a line, that is even blending between neighbours.
   */
  weigh(words: Float64Array, at: number): void {
    const { points } = this
    const shares = at + SpaceWord.Shares
    let sum = 0
    for (let i = 0; i < points.length; i++) {
      const { x, y } = points[i]
      const dx = clamp(words[at + SpaceWord.X] - x)
      const dy = clamp(words[at + SpaceWord.Y] - y)
      let share = 1
      for (let k = 0; k < points.length; k++) {
        const ex = points[k].x - x
        const ey = points[k].y - y
        if (k !== i) share = Math.min(share, 1 - (dx * ex + dy * ey) / (ex * ex + ey * ey))
      }
      words[shares + i] = Math.max(share, 0)
      sum += words[shares + i]
    }
    // A single pose has no pace, and leaves that to the others.
    let paced = 0
    let seconds = 0
    for (let i = 0; i < points.length; i++) {
      const { pass, mode } = points[i].playback
      words[shares + i] = sum > 0 ? words[shares + i] / sum : 1 / points.length
      if (mode !== Mode.Loop) continue
      paced += words[shares + i]
      seconds += words[shares + i] * pass
    }
    words[at + SpaceWord.Rate] = seconds > 0 ? paced / seconds : 0
  }
}

/** So that no product overflows. */
function clamp(distance: number): number {
  return Math.min(Math.max(distance, -1e100), 1e100)
}
