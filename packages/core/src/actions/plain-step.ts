// A short way across the cues of the commonest step, which spares a restart a third of its instructions.
// It must give the same results. Whatever is unusual, bad input too, it leaves to Step, which goes on
// from the values that have been read.
import { newMark } from '../fields/claims'
import { ColumnSource } from '../fields/column-source'
import type { Field } from '../fields/field'
import { HUGE } from '../rows/draft'
import type { Batch, Lane } from '../rows/lane'
import { rowOf } from '../rows/rows'
import type { Playhead } from '../tweens/playhead'
import type { Checked } from './source'
import type { Step } from './step'

/** The lane of a step's fields on the playhead's clock, which it leaves in `head.lane`. */
function laneOf(head: Playhead, fields: readonly Field[]): Lane {
  const { lane, clock } = head
  const { channels } = lane
  let left = fields.length
  if (lane.clock === clock && channels.length === left) {
    while (left > 0 && channels[left - 1].field === fields[left - 1]) left--
  }
  if (left === 0) return lane
  head.lane = clock.emptyLane
  for (const field of fields) head.lane = head.lane.with(head.runtime.channels.of(field))
  return head.lane
}

/** Sets `head.value` to a source's number, or NaN. Without `params`, a param's is there already. */
export function readSource(head: Playhead, source: Checked, params: object | undefined): void {
  if (typeof source === 'number') head.value = source
  else if (source instanceof ColumnSource) {
    const column = source.current(head.runtime)
    const place = head.placeIn(column)
    // Apart from the rest: a number that could be anything would be boxed.
    if (column instanceof Float32Array && place < column.length) head.value = column[place]
    else setNumber(head, column[place])
  } else if (params) setNumber(head, (params as Record<string, unknown>)[source.name])
}

function setNumber(head: Playhead, value: unknown): void {
  head.value = typeof value === 'number' ? value : Number.NaN
}

/**
 * Does `take` and `launch` if one row can take all of a step's fields from nobody, and gives the row's batch.
 * The step's words are its length, then what it found and its goal for each field. A row's values are the same pairs.
 *
 * @param params For a new tween, of whose words only the length is filled.
 */
export function launchPlain(head: Playhead, step: Step, at: number, params?: object): Batch | undefined {
  const { tracks } = step
  const { words, index, runtime } = head
  const lane = laneOf(head, step.fields)
  const { channels } = lane
  const mark = newMark()
  for (let i = 0, word = at + 1; i < channels.length; i++, word += 2) {
    const channel = channels[i]
    let found = words[word]
    let goal = words[word + 1]
    if (params !== undefined || Number.isNaN(found)) {
      const mayReturn =
        params === undefined && (head.yoyo !== 0 || runtime.returns?.errandOn(channel.claims, index))
      if (mayReturn) return undefined
      const { to, relative } = tracks[i]
      channel.read(head)
      found = head.value
      head.value = goal
      readSource(head, to as Checked, params)
      goal = relative ? head.value + found : head.value
    }
    const { claims, kind } = channel
    const fits = kind === channels[0].kind && Math.abs(found) + Math.abs(goal) < HUGE
    if (!fits || claims.mark === mark || claims.last(index) > 0 || claims.isShared(index)) return undefined
    claims.mark = mark
    // The long way would read the same, so this does no harm if a later field is refused.
    words[word] = found
    words[word + 1] = goal
  }
  runtime.draft.open(head, at)
  return runtime.rows.add(lane, tracks[0].easing, channels[0].kind, runtime.draft, words, at + 1)
}

/** Does `land` for a step whose row is whole. */
export function landPlain(head: Playhead, { fields }: Step, at: number): boolean {
  const { rows } = head.runtime
  const { words, index } = head
  const lane = laneOf(head, fields)
  const { channels } = lane
  const claim = channels[0].claims.last(index)
  if (claim <= 0) return false
  const { batch, authors } = rows.pageOf(claim)
  if (batch.lane !== lane || authors[rowOf(claim) * 2 + 1] !== at) return false
  for (let i = 0, word = at + (head.direction > 0 ? 2 : 1); i < channels.length; i++, word += 2) {
    const channel = channels[i]
    if (channel.claims.isShared(index)) return false
    head.value = words[word]
    channel.write(head)
  }
  rows.remove(claim)
  return true
}
