// Where a tween's steps come back to, in fields that they have taken over.

import { Access } from '../fields/access'
import { Errands } from '../nodes/errands'
import { useFeature } from '../state/features'
import type { Arrival, LoadedTween } from './arrival'
import type { More } from './format'
import { Kind, type Layout } from './parts'
import type { Saving } from './streams'

export function saveReturns(saving: Saving, slot: number, layout: Layout): Pick<More, 'returns' | 'errands'> {
  const { features, tweens } = saving.runtime
  const all = features.get(Errands)
  const errands = all?.errandsBySlot.get(slot) ?? []
  return {
    returns: Array.from(saving.runtime.returns.get(slot) ?? [], ([at, value]) => ({
      move: layout.moveAt(at - tweens.block(slot)),
      value,
    })),
    errands: errands
      .filter((errand) => all?.errands.get(errand.base)?.get(errand.key) === errand)
      .map(({ field, yoyo, rest }) => ({
        move: layout.moveOf(field),
        ...findYoyo(saving, slot, yoyo),
        value: rest,
      })),
  }
}

/** That of a child may be around its spawn. */
function findYoyo(
  saving: Saving,
  slot: number,
  address: number,
): { spawner: number | undefined; yoyo: number } {
  for (let holder = slot; ; holder = saving.children.get(holder)?.parent as number) {
    const part = saving.layoutOf(holder).partAt(address - saving.runtime.tweens.block(holder))
    if (part) return { spawner: holder === slot ? undefined : saving.placeOf(holder), yoyo: part.index }
  }
}

export function loadReturns(
  { runtime, tweens }: Arrival,
  tween: LoadedTween,
  { returns, errands }: More,
): void {
  if (returns.length + errands.length === 0) return
  const { slot, block } = tween
  const rests = returns.map(
    ({ move: { part, track }, value }) => [block + part.at + track.found, value] as const,
  )
  if (rests.length > 0) runtime.returns.set(slot, new Map(rests))
  const access = new Access()
  for (const { move, spawner, yoyo, value } of errands) {
    const holder = spawner === undefined ? tween : tweens[spawner]
    const part = holder.layout.parts[yoyo]
    const channel = move.field.reach(runtime, slot, access)
    const [base, key] = [channel.baseAt(access), channel.keyAt(access)]
    if (part?.kind === Kind.Repeat)
      useFeature(runtime, Errands).addErrand({
        slot,
        field: move.field,
        base,
        key,
        yoyo: holder.block + part.at,
        rest: value,
      })
  }
}
