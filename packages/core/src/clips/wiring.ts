import type { Channel } from '../fields/channel'
import type { Claims } from '../fields/claims'
import type { Keyframes, Part } from '../keys/keyframes'

/** Folds a whole number into a hash. */
export function stir(hash: number, value: number): number {
  return (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value) & 0x3fffffff
}

export function areSame<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}

/** What a clip's fields lead to, whichever entities those are on. The copies of a model share one. */
export class Wiring {
  readonly hash: number
  /** Those that its channels had when it was made. One that is not in use may get others. */
  private readonly claims: readonly (Claims | undefined)[]
  /** By claims and then by target: the part that has the field. */
  private readonly parts = new Map<Claims, Map<number, number>>()
  /** By a part's first field. */
  private readonly byPart: (readonly Channel[])[] = []

  /**
   * Throws if two of the fields are one.
   * @param channels By field. Undefined for those that have no target, or that a mask leaves out.
   * @param targets By part: which of the clip's entities it is on.
   * @param factors By part: the share of the clip's weight that its mask leaves.
   */
  constructor(
    readonly keyframes: Keyframes,
    readonly channels: readonly (Channel | undefined)[],
    readonly targets: readonly number[],
    readonly factors: readonly number[],
  ) {
    let hash = keyframes.id
    this.claims = channels.map((channel) => channel?.claims)
    for (const [
      place,
      {
        first,
        width,
        channel: { label },
      },
    ] of keyframes.parts.entries()) {
      hash = stir(stir(hash, targets[place]), Math.floor(factors[place] * 1e9))
      for (let field = first; field < first + width; field++) {
        const channel = channels[field]
        if (!channel) continue
        const byTarget = this.parts.get(channel.claims) ?? new Map<number, number>()
        if (byTarget.has(targets[place]))
          throw new TypeError(
            `${label} moves ${keyframes.fields[field].name}, which the clip moves by another name.`,
          )
        this.parts.set(channel.claims, byTarget.set(targets[place], place))
        hash = stir(hash, channel.id)
      }
    }
    this.hash = hash
  }

  channelsOf({ first, width }: Part): readonly Channel[] {
    this.byPart[first] ??= this.channels.slice(first, first + width) as Channel[]
    return this.byPart[first]
  }

  /** The part that has a field of one of its targets, or −1. A field that all entities have in common is any target's. */
  partOn(claims: Claims, target: number): number {
    const byTarget = this.parts.get(claims)
    return (claims.isCommon ? byTarget?.values().next().value : byTarget?.get(target)) ?? -1
  }

  /** Whether it has a field with the claims that a channel has now. */
  knows({ claims }: Channel): boolean {
    return this.parts.has(claims)
  }

  /** Whether one that was made of these now would be the same. */
  fits(channels: Wiring['channels'], targets: readonly number[], factors: readonly number[]): boolean {
    if (!areSame(channels, this.channels)) return false
    for (let field = 0; field < channels.length; field++)
      if (channels[field]?.claims !== this.claims[field]) return false
    return areSame(targets, this.targets) && areSame(factors, this.factors)
  }

  equals(other: Wiring): boolean {
    const { channels, claims, targets, factors } = other
    return (
      other === this ||
      (areSame(channels, this.channels) &&
        areSame(claims, this.claims) &&
        areSame(targets, this.targets) &&
        areSame(factors, this.factors))
    )
  }
}
