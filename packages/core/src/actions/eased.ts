import { ROUNDING } from '../base/time'
import type { Ease, EaseFunction, Easing } from '../eases/ease'
import { resolveEase } from '../eases/resolve'
import { type Advancing, Composite, compose } from '../nodes/composite'
import { Span } from '../nodes/span'
import type { Track } from '../nodes/track'
import { type ActionNode, type Needing, type Opening, toNode, Word } from '../runtime/action-node'
import type { Composed } from '../runtime/needs'
import type { Playhead, Warp } from '../runtime/playhead'
import type { Probe } from '../runtime/probe'
import { Call } from './call'
import { locate, sinceTaking } from './locate'
import { Spawn } from './spawn'

/** How many points of an ease are looked at for one at which it falls. */
const SAMPLES = 1000

/** A step's ease after another curve. */
function bend(curve: EaseFunction): (easing: Easing) => Easing {
  return (easing) => ({
    jumps: easing.jumps,
    apply(values, i) {
      values[i] = Math.min(Math.max(curve(values[i]), 0), 1)
      easing.apply(values, i)
    },
  })
}

/** Plays its action by a time that follows a rising curve. Before its start and past its end, the two times are one. */
export class Eased extends Composite {
  readonly fixedLength: number
  private readonly value = new Float64Array(1)

  constructor(
    private readonly body: ActionNode,
    readonly easing: Easing,
  ) {
    super([body], () => 1)
    this.fixedLength = body.fixedLength
    this.runsGameCode = true
    this.recipe = { kind: 'eased', options: { action: body, ease: easing } }
  }

  arrange(words: Float64Array, at: number): void {
    words[at + Word.Length] = words[at + this.offsets[0] + Word.Length]
    if (words[at + Word.Length] === Infinity) throw new RangeError('An endless action cannot be eased.')
  }

  /** Its action's time at one of its own. */
  innerAt(time: number, length: number): number {
    if (!(time > 0 && time < length)) return time
    this.value[0] = time / length
    this.easing.apply(this.value, 0)
    return this.value[0] * length
  }

  /** The other way round, by halving. */
  private outerAt(time: number, length: number): number {
    if (!(time > ROUNDING && time < length - ROUNDING)) return time
    let [low, high] = [0, length]
    for (let i = 0; i < 53; i++) {
      const middle = (low + high) / 2
      if (this.innerAt(middle, length) < time) low = middle
      else high = middle
    }
    return high
  }

  override outerTime(words: Float64Array, at: number, time: number): number {
    return this.outerAt(time, words[at + Word.Length])
  }

  override listOpenings(words: Float64Array, own: Opening, all: Opening[]): void {
    const inside: Opening[] = []
    const length = words[own.at + Word.Length]
    super.listOpenings(words, { ...own, isTimed: false }, inside)
    for (const opening of inside) {
      const lead = opening.begins - own.begins
      all.push(
        lead > 0 && lead < length ? { ...opening, begins: own.begins + this.outerAt(lead, length) } : opening,
      )
    }
  }

  override enter(head: Playhead, at: number): void {
    this.visit(head, at, { advance: (_, bodyAt) => this.body.enter(head, bodyAt) })
  }

  override advance(head: Playhead, at: number): void {
    this.visit(head, at, this.body)
  }

  /** Advances `advancing` with the playhead's times as its action has them. */
  visit(head: Playhead, at: number, advancing: Advancing): void {
    const { origin, direction, time, after, reach, horizon, rest, warp: around } = head
    const length = head.words[at + Word.Length]
    const through = (map: (time: number, length: number) => number) => (time: number) => {
      const own = (time - origin) * direction
      return own > 0 && own < length ? origin + direction * map.call(this, own, length) : time
    }
    const [inward, outward] = [through(this.innerAt), through(this.outerAt)]
    const warp: Warp = {
      inner: (outer) => inward(around?.inner(outer) ?? outer),
      outer: (inner) => around?.outer(outward(inner)) ?? outward(inner),
      bend: (_, span) => fitDraft(head, warp, span),
    }
    const innerTime = inward(time)
    Object.assign(head, {
      time: innerTime,
      after: inward(after),
      reach: inward(reach),
      horizon: inward(horizon),
      rest: inward(rest),
      warp,
    })
    advancing.advance(head, at + this.offsets[0])
    const present = head.time === innerTime ? time : outward(head.time)
    Object.assign(head, { time: present, cue: outward(head.cue), after, reach, horizon, rest, warp: around })
  }

  locate(probe: Probe, at: number): Track | undefined {
    const { time, words } = probe
    const whole = words[at + Word.Length]
    const inner = this.innerAt(time, whole)
    probe.time = inner
    const track = locate(this.body, probe, at + this.offsets[0])
    if (!track) return undefined
    const { direction, frame } = probe
    const { elapsed = probe.time, length = words[probe.at + Word.Length] } = frame ?? {}
    const begins = inner - direction * elapsed
    const [from, to] = [begins, begins + direction * length].map((each) => this.outerAt(each, whole))
    const curve: EaseFunction = (t) => {
      const share = (direction * (this.innerAt(from + (to - from) * t, whole) - begins)) / length
      return frame?.curve(share) ?? share
    }
    probe.frame = {
      elapsed: direction * (time - from),
      length: Math.abs(to - from),
      curve,
      bend: bend(curve),
    }
    return track
  }

  sinceTaking(probe: Probe, at: number, time: number, direction: number): number {
    const length = probe.words[at + Word.Length]
    const inner = this.innerAt(time, length)
    const since = sinceTaking(this.body, probe, at + this.offsets[0], inner, direction)
    return since === Infinity
      ? since
      : Math.max(direction * (time - this.outerAt(inner - direction * since, length)), 0)
  }
}

/** Makes the open draft's progress even in the tween's time, and has its ease put that right. */
function fitDraft(
  { runtime: { draft }, origin, direction, start, speed }: Playhead,
  warp: Warp,
  length: number,
): void {
  const [from, to] = [warp.outer(origin), warp.outer(origin + direction * length)]
  draft.start = start + from / speed
  draft.rate = (direction * speed) / Math.max(Math.abs(to - from), ROUNDING)
  draft.bend = bend((t) => (direction * (warp.inner(from + (to - from) * t) - origin)) / length)
}

function checkEasable(node: ActionNode): void {
  const isPlain = node instanceof Call || (node instanceof Span && node.recipe?.kind !== 'follow')
  if (node.isOpen || node.varies || node instanceof Spawn || !(isPlain || node instanceof Composite)) {
    throw new TypeError(
      'An eased action is made of steps with durations, waits and calls. Clips, spawn, follow, waitUntil, steps by speed and fresh repeats keep their own time.',
    )
  }
  if (node instanceof Composite) for (const child of node.children) checkEasable(child)
}

/**
 * Plays a whole action along an ease, in the same time. Its calls and the starts of its steps move with it.
 *
 * @param ease One that never falls, so not `back`, `elastic` or `bounce`.
 * @example
 * eased(sequence(slideIn, shine, fadeOut), 'quadInOut')
 */
export function eased<Needs = unknown>(action: Needing<Needs>, ease: Ease): Composed<[Needs]> {
  const body = toNode("eased's action", action)
  const easing = resolveEase(ease)
  const curve = Float64Array.from({ length: SAMPLES + 1 }, (_, i) => i / SAMPLES)
  for (let i = 0; i <= SAMPLES; i++) easing.apply(curve, i)
  const isEven = Math.abs(curve[0]) + Math.abs(curve[SAMPLES] - 1) < 1e-6 && !easing.jumps
  if (!isEven || curve.some((value, i) => value < curve[i - 1] - 1e-6))
    throw new RangeError("An action's time cannot fall or jump, so its ease must rise steadily from 0 to 1.")
  checkEasable(body)
  if (body.fixedLength === Infinity) throw new RangeError('An endless action cannot be eased.')
  return compose([body], ([child]) => new Eased(child, easing))
}
