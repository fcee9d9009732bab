import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { fieldMakers } from '../fields/field-path'
import { Nowhere } from '../fields/nowhere'
import type { Keyframes } from '../keys/keyframes'
import type { Hierarchy } from '../rigs/hierarchy'
import { applyMask } from '../rigs/mask'
import { RigField } from '../rigs/rig-field'
import { Rigs } from '../rigs/rigs'
import type { Components } from '../rigs/transforms'
import type { Runtime } from '../runtime/runtime'
import type { Playback } from './playback'
import { Wiring } from './wiring'

/** Where a clip's fields are, for one entity that it is played on. */
export interface Links {
  readonly wiring: Wiring
  /** The entity of each of the wiring's targets. */
  readonly eids: readonly number[]
  /** A sentence for each channel that has fields without a target. */
  readonly missing: readonly string[]
}

const NONE: readonly string[] = []

/** The last of each clip, which the next entity is likely to fit. */
const wirings = /* @__PURE__ */ new WeakMap<Keyframes, WeakRef<Wiring>>()

/** A wiring to nothing but the bones of a pose, which is right for any other pose of that skeleton. */
interface PoseWiring {
  readonly wiring: Wiring
  readonly hierarchy: Hierarchy
  readonly mask: Playback['mask']
}

/** By a rig's components, which are one world's, and then the last of each clip. */
const poseWirings = /* @__PURE__ */ new WeakMap<Components, WeakMap<Keyframes, PoseWiring>>()

/** Finds a clip's fields from the accessed entity. Throws if one is out of reach, or has no target and may not be left out. */
export function link(runtime: Runtime, access: Access, { keyframes, mask }: Playback, skips: boolean): Links {
  const root = access.eid
  const rig = runtime.features.get(Rigs)?.of(root)
  const known = rig?.pose && poseWirings.get(rig.components)?.get(keyframes)
  if (known && known.mask === mask && known.hierarchy === rig.hierarchy)
    return { wiring: known.wiring, eids: [root], missing: NONE }
  const channels: (Channel | undefined)[] = []
  const [targets, factors, eids]: number[][] = [[], [], []]
  const missing: string[] = []
  const places = new Map<number, number>()
  const factorOf = mask && applyMask(runtime, root, mask)
  for (const { fields, isRotation, label } of keyframes.channels) {
    let problem: Error | undefined
    for (let lane = 0; lane < fields.length; lane++) {
      const found = fields[lane].channel(runtime, access)
      const absence = absenceOf(found, access)
      problem ??= absence
      if (lane === 0 || !isRotation) {
        const factor = factorOf ? factorOf(found, access.eid) : 1
        const eid = factor > 0 ? access.eid : root
        if (!places.has(eid)) places.set(eid, eids.push(eid) - 1)
        targets.push(places.get(eid) as number)
        factors.push(factor)
      }
      channels.push(!absence && factors[factors.length - 1] > 0 ? found : undefined)
      access.point(runtime, root)
    }
    if (!problem) continue
    if (isRotation) channels.fill(undefined, -4)
    missing.push(`${label} finds no target. ${problem.message}`)
  }
  let wiring = wirings.get(keyframes)?.deref()
  if (!wiring?.fits(channels, targets, factors)) {
    wiring = new Wiring(keyframes, channels, targets, factors)
    wirings.set(keyframes, new WeakRef(wiring))
  }
  if (
    rig?.pose &&
    missing.length === 0 &&
    keyframes.fields.every((field) => field instanceof RigField && field.isOfNode)
  ) {
    const byKeys = poseWirings.get(rig.components) ?? new WeakMap<Keyframes, PoseWiring>()
    poseWirings.set(rig.components, byKeys.set(keyframes, { wiring, hierarchy: rig.hierarchy, mask }))
  }
  if (missing.length === 0 || skips || (keyframes.skipsMissing && channels.some(Boolean)))
    return { wiring, eids: eids.slice(), missing }
  const advice = keyframes.skipsMissing
    ? 'It finds nothing to move.'
    : 'To play the rest, give the clip onMissing.'
  throw new TypeError(summarize(missing, advice))
}

/** What each clip has warned of, by the channels that were left out. A crowd of one model then warns once. */
const warnings = /* @__PURE__ */ new WeakMap<Keyframes, Set<string>>()

export function warnOfMissing(keyframes: Keyframes, { wiring, missing }: Links): void {
  const pattern = wiring.channels.map((channel) => (channel ? 1 : 0)).join('')
  const made = warnings.get(keyframes) ?? new Set<string>()
  if (made.has(pattern)) return
  warnings.set(keyframes, made.add(pattern))
  console.warn(summarize(missing, 'The rest of the clip plays.'))
}

function summarize(missing: readonly string[], advice: string): string {
  const more = missing.length > 5 ? [`${missing.length - 5} more find none.`] : []
  return [...missing.slice(0, 5), ...more, advice].join('\n')
}

/** Why there is no node, component or morph target for a channel. Any other fault is thrown. */
function absenceOf(channel: Channel, access: Access): Error | undefined {
  try {
    channel.check(access)
    return undefined
  } catch (error) {
    if (channel instanceof Nowhere || fieldMakers.has(channel.field.holder as object)) return error as Error
    throw error
  }
}
