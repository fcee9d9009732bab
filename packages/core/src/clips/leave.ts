// How parts of voices get out of their blend.
import { sharedOf } from '../mixing/shared-field'
import type { Playhead } from '../runtime/playhead'
import { type Blend, Change, type Share } from './blend'
import { Offset } from './offset'
import { Purpose } from './sampler'
import { removeEntry } from './sides'
import { setSides } from './tangles'
import { Route, type Voice } from './voice'
import { writeOutput } from './write-output'

export function isBase({ voice }: Share): boolean {
  return !voice.node.playback.isAdditive
}

/**
 * Takes the clips that `leaves` is true of off one number or rotation, whose additive ones stay. It does not throw.
 * @param shares All that are on it.
 * @param isHeir True of those whose poses the rest value has taken on, which so leave no jump.
 */
export function leave(
  blend: Blend,
  shares: readonly Share[],
  leaves: (voice: Voice) => boolean,
  head: Playhead | undefined,
  isHeir?: (voice: Voice) => boolean,
): void {
  const bases = shares.filter(isBase)
  const staying = bases.filter(({ voice }) => !leaves(voice))
  if (staying.length === bases.length) return
  const [first] = bases
  const sides = first.voice.sides?.get(first.part)
  if (staying.length === 0 && shares.length > bases.length) uncover(blend, shares, head)
  else if (staying.length === 0) vacate(first)

  for (let t = bases.length - 1; t >= 0; t--) {
    const { voice, part } = bases[t]
    if (!leaves(voice)) continue
    const hasHeir = isHeir?.(voice) === true
    voice.routes[part] = Route.None
    if (sides) removeEntry(sides, t, hasHeir)
    setSides(voice, part, undefined)
    if (voice.shownWeight !== 0 && !hasHeir) for (const other of staying) other.voice.shownWeight = Number.NaN
  }
  blend.outdate(staying.length > 0 ? Change.Lineup : Change.Losses)
}

function vacate({ voice, part }: Share): void {
  const { wiring, runtime } = voice
  const index = voice.eidOf(part) & runtime.ecs.indexMask
  for (const { claims } of wiring.channelsOf(wiring.keyframes.parts[part])) {
    const sharing = sharedOf(claims)
    sharing?.blends.delete(index)
    sharing?.cellAt(index)
    sharedOf(claims)?.detachIfUnused()
  }
}

/** The last clip under some additive ones is leaving. The field is left with its value, and they go onto a cell there. */
function uncover(blend: Blend, shares: readonly Share[], head: Playhead | undefined): void {
  const additive = shares.filter((share) => !isBase(share))
  const [first] = shares
  const { runtime, slot } = first.voice
  let isVacated = false
  try {
    if (runtime.isVoid(slot, first.voice.eidOf(first.part))) return
    const blender = blend.open(Purpose.Show, head, Change.Losses)
    const output = blend.outputOf(first)
    blender.recall(output)
    writeOutput(runtime, blender, output)
    // Before a cell opens, which would make the blend's lineup afresh for each field.
    vacate(first)
    isVacated = true
    const offsets = additive.map(({ voice, part }) => new Offset(voice, part))
    for (const term of output.offsets) blender.handOver(term)
    if (!runtime.stale) offsets[0].cell.show()
  } catch (error) {
    for (const { voice } of additive) voice.fail(error)
  } finally {
    if (!isVacated) vacate(first)
    for (const { voice, part } of additive)
      if (voice.routes[part] === Route.Blended) voice.routes[part] = Route.None
  }
}

/** Takes an additive clip's offsets off its fields. It does not throw. */
export function withdraw(blend: Blend, voice: Voice, head: Playhead | undefined): void {
  const { runtime, slot, root, routes } = voice
  for (const offset of voice.offsets?.values() ?? []) offset.remove()
  if (!routes.includes(Route.Blended) || runtime.isVoid(slot, root)) return
  voice.ceiling = 0
  try {
    const blender = blend.open(Purpose.Show, head)
    for (const output of blender.sampler.ensemble.lineup.players[voice.player].outputs) {
      if (output.terms.length === 0) continue
      blender.recall(output)
      blender.addOffsets(output)
      writeOutput(runtime, blender, output, voice)
    }
  } catch (error) {
    voice.fail(error)
  }
}
