// The last stage of playing some rows of an ensemble: an output's values go into the game's fields.
import { Access } from '../fields/access'
import { FLOAT32_MAX } from '../fields/column'
import type { Runtime } from '../runtime/runtime'
import type { Blender } from './blender'
import type { Output, Term } from './lineup'
import type { Sampler } from './sampler'
import { scatter } from './scatter'
import type { Voice } from './voice'

const access = /* @__PURE__ */ new Access()

/**
 * Blends an output and writes it.
 * @param subject The one voice that this is done for, whose tween a fault ends. If that is the playhead's, it is thrown.
 */
export function playOutput(runtime: Runtime, blender: Blender, output: Output, subject?: Voice): void {
  const { terms, offsets } = output
  if (terms.length === 0) {
    blender.handOver(offsets[0])
    return
  }
  blender.blend(output)
  if (offsets.length > 0) blender.addOffsets(output)
  writeOutput(runtime, blender, output, subject)
}

export function writeOutput(
  runtime: Runtime,
  { sampler, values }: Blender,
  output: Output,
  subject?: Voice,
): void {
  // The game's code may have removed an entity since the rows were last looked over.
  const isSafe = runtime.deferred.length === 0 && runtime.ecs.isCurrent
  try {
    if (isSafe && !output.isCovered && isInRange(sampler, output, values) && scatter(sampler, output, values))
      return
  } catch {
    // The guarded way meets the same fault, and knows whose it is.
  }
  writeGuarded(runtime, sampler, output, values, subject)
}

/** Keys leave room for any overshoot in a Float32, but not for all that can be added to them. */
function isInRange({ count, ensemble }: Sampler, { terms, offsets }: Output, values: Float64Array): boolean {
  let hasSums = offsets.length > 0
  for (let t = 0; t < terms.length; t++) hasSums ||= ensemble.lineup.players[terms[t].player].isShifted
  for (let i = 0; hasSums && i < count * terms[0].width; i++)
    if (!(Math.abs(values[i]) < FLOAT32_MAX)) return false
  return true
}

function writeGuarded(
  runtime: Runtime,
  sampler: Sampler,
  { terms, channels }: Output,
  values: Float64Array,
  subject?: Voice,
): void {
  const { head, count } = sampler
  const { part } = terms[0]
  // A cell takes a write of the playhead's for one of its step's.
  const isOwn = subject?.tween === head?.tween && !subject?.node.playback.isAdditive
  for (let i = 0; i < count; i++) {
    const voice = sampler.voiceOf(terms[0], i)
    const writer = head && isOwn ? head : access
    try {
      for (let k = 0, at = i * channels.length; k < channels.length; k++, at++) {
        writer.point(runtime, voice.eidOf(part))
        if (!Number.isFinite(values[at]) || runtime.isVoid(voice.slot, writer.eid)) continue
        writer.value = values[at]
        channels[k].writeBase(writer)
      }
    } catch (error) {
      if (writer === head) throw error
      ;(subject ?? sampler.voiceOf(firstMoving(sampler, terms), i)).fail(error)
    }
  }
}

function firstMoving({ ensemble }: Sampler, terms: readonly Term[]): Term {
  return terms.find(({ player }) => ensemble.lineup.players[player].clock.pace > 0) ?? terms[0]
}
