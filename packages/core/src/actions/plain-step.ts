// A short way across the cues of the commonest step, which spares a restart a third of its instructions.
// It must give the same results. Whatever is unusual, bad input too, it leaves to Step with nothing changed.
import { newMark } from '../fields/claims'
import type { Field } from '../fields/field'
import { HUGE } from '../rows/draft'
import { type Batch, type Lane, WIDEST } from '../rows/lane'
import { rowOf } from '../rows/rows'
import type { Playhead } from '../tweens/playhead'
import { Word } from './action'
import { Param, type Source } from './source'
import type { Step } from './step'

/** A plain step's words: its length, then what it found and its goal for each field. A row's values are the same pairs. */
export const staged = /* @__PURE__ */ new Float64Array(1 + WIDEST * 2)

/** The lane of a step's fields on the playhead's clock, which it leaves in `head.lane`. */
function laneOf(head: Playhead, fields: readonly Field[]): Lane {
  let { lane } = head
  let isSame = lane.clock === head.clock && lane.channels.length === fields.length
  for (let i = 0; isSame && i < fields.length; i++) isSame = lane.channels[i].field === fields[i]
  if (isSame) return lane
  lane = head.clock.emptyLane
  for (const field of fields) lane = lane.with(head.runtime.channels.of(field))
  head.lane = lane
  return lane
}

/** Stages a source's number, or NaN. Without `params`, a param is staged already. */
export function stageSource(source: Source, index: number, word: number, params?: object): void {
  if (typeof source === 'number') staged[word] = source
  // Apart from the rest: a number that could be anything would be boxed.
  else if (source instanceof Float32Array && index < source.length) staged[word] = source[index]
  else if (params || !(source instanceof Param)) {
    const value: unknown =
      source instanceof Param ? (params as Record<string, unknown>)[source.name] : (source as number[])[index]
    staged[word] = typeof value === 'number' ? value : Number.NaN
  }
}

/**
 * Stages the values that a step has yet to read, and tells whether one row can take all its fields from nobody.
 * @param params For a new tween, which has nothing staged.
 */
export function stage(head: Playhead, { tracks, fields }: Step, params?: object): boolean {
  const { channels } = laneOf(head, fields)
  const { index } = head
  const mark = newMark()
  for (let i = 0, word = 1; i < channels.length; i++, word += 2) {
    const channel = channels[i]
    if (params || Number.isNaN(staged[word])) {
      channel.read(head)
      staged[word] = head.value
      stageSource(tracks[i].to as Source, index, word + 1, params)
      if (tracks[i].relative) staged[word + 1] += staged[word]
    }
    const { claims, kind } = channel
    const fits = kind === channels[0].kind && Math.abs(staged[word]) + Math.abs(staged[word + 1]) < HUGE
    if (!fits || claims.mark === mark || claims.last(index) > 0 || claims.isShared(index)) return false
    claims.mark = mark
  }
  return true
}

/** Adds the row of a staged step, and stores its words at `at`. Gives the row's batch. */
export function launchStaged(head: Playhead, { tracks }: Step, at: number): Batch {
  const { rows } = head.runtime
  const { lane } = head
  const claim = rows.add(lane, tracks[0].easing, lane.channels[0].kind, head.index)
  const { timing, authors, values, stride, batch } = rows.pageOf(claim)
  const row = rowOf(claim)
  const { words } = head
  timing[row * 2] = head.start + head.origin / head.speed
  timing[row * 2 + 1] = (head.direction * head.speed) / staged[Word.Length]
  authors[row * 2] = head.slot
  authors[row * 2 + 1] = at
  words[at + Word.Length] = staged[Word.Length]
  for (let i = 0; i < stride; i++) values[row * stride + i] = words[at + 1 + i] = staged[1 + i]
  return batch
}

/** Does `take` and `launch` for a step whose words are prepared. */
export function launchPlain(head: Playhead, step: Step, at: number): boolean {
  const { words } = head
  for (let i = 0; i < step.size; i++) staged[i] = words[at + i]
  if (!stage(head, step)) return false
  launchStaged(head, step, at)
  return true
}

/** Does `land` for a step whose row is whole. */
export function landPlain(head: Playhead, { fields }: Step, at: number): boolean {
  const { rows } = head.runtime
  const { words, index } = head
  const lane = laneOf(head, fields)
  const { channels } = lane
  const claim = channels[0].claims.last(index)
  if (claim <= 0 || rows.pageOf(claim).batch.lane !== lane || rows.stepOf(claim) !== at) return false
  for (let i = 0, word = at + (head.direction > 0 ? 2 : 1); i < channels.length; i++, word += 2) {
    if (channels[i].claims.isShared(index)) return false
    head.value = words[word]
    channels[i].write(head)
  }
  rows.remove(claim)
  return true
}
