import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Claims } from '../fields/claims'
import type { Field } from '../fields/field'
import { fieldMakers } from '../fields/field-path'
import { Nowhere } from '../fields/nowhere'
import type { Runtime } from '../runtime/runtime'
import type { KeyChannel, Keyframes } from './keyframes'
import { applyMask } from './mask'
import type { Playback } from './playback'

/** Where a clip's fields are, for one entity that it is played on. */
export interface Links {
  /** By field. Undefined for those that have no target, or that a mask leaves out. */
  readonly channels: (Channel | undefined)[]
  /** The entity of each. */
  readonly eids: number[]
  /** For each, the share of the clip's weight that its mask leaves. */
  readonly factors: number[]
  /** A sentence for each channel that has such fields. */
  readonly missing: string[]
}

/** Finds a clip's fields from the accessed entity. Throws if one is out of reach, or has no target and may not be left out. */
export function link(runtime: Runtime, access: Access, { keyframes, mask }: Playback, skips: boolean): Links {
  const root = access.eid
  const links: Links = { channels: [], eids: [], factors: [], missing: [] }
  const factorOf = mask && applyMask(runtime, root, mask)
  const moved = new Map<Claims, Set<number>>()
  for (const channel of keyframes.channels) {
    const first = links.channels.length
    let problem: Error | undefined
    for (const field of channel.fields) {
      const found = field.channel(runtime, access)
      const absence = absenceOf(found, access)
      const factor = factorOf?.(access.eid) ?? 1
      const plays = !absence && factor > 0
      problem ??= absence
      if (plays) noteMoved(moved, found.claims, access, channel, field)
      links.channels.push(plays ? found : undefined)
      links.eids.push(factor > 0 ? access.eid : root)
      links.factors.push(factor)
      access.point(runtime, root)
    }
    if (!problem) continue
    if (channel.isRotation) links.channels.fill(undefined, first)
    links.missing.push(`${channel.label} finds no target. ${problem.message}`)
  }
  if (links.missing.length === 0 || skips) return links
  if (keyframes.skipsMissing && links.channels.some(Boolean)) return links
  const advice = keyframes.skipsMissing
    ? 'It finds nothing to move.'
    : 'To play the rest, give the clip onMissing.'
  throw new TypeError(summarize(links.missing, advice))
}

/** What each clip has warned of, by the channels that were left out. A crowd of one model then warns once. */
const warnings = /* @__PURE__ */ new WeakMap<Keyframes, Set<string>>()

export function warnOfMissing(keyframes: Keyframes, { channels, missing }: Links): void {
  const pattern = channels.map((channel) => (channel ? 1 : 0)).join('')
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

function noteMoved(
  moved: Map<Claims, Set<number>>,
  claims: Claims,
  { index }: Access,
  channel: KeyChannel,
  field: Field,
): void {
  const indices = moved.get(claims) ?? new Set<number>()
  if (indices.has(index))
    throw new TypeError(`${channel.label} moves ${field.name}, which the clip moves by another name.`)
  moved.set(claims, indices.add(index))
}
