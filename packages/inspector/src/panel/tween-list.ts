import type { TweenDescription, TweenWorld } from 'bitecs-tween'
import { element, setText } from './dom'
import { createTweenCard, type TweenCard } from './tween-card'

export const MOST_CARDS = 20

export interface TweenList {
  readonly nodes: readonly Node[]
  /** One tween more than `MOST_CARDS` tells it that the list is cut short. */
  show(tweens: readonly TweenDescription[], eid: number): void
}

export function createTweenList(world: TweenWorld, refresh: () => void): TweenList {
  const list = element('ul', { 'aria-label': 'Tweens', tabindex: '-1' })
  const remark = element('p')
  const cards = new Map<number, TweenCard>()

  function dropAllBut(handles: Set<number>): void {
    for (const [handle, { node }] of cards) {
      if (handles.has(handle)) continue
      if (node.matches(':focus-within')) list.focus({ preventScroll: true })
      node.remove()
      cards.delete(handle)
    }
  }

  return {
    nodes: [list, remark],
    show(tweens, eid) {
      const shown = tweens.slice(0, MOST_CARDS)
      dropAllBut(new Set(shown.map(({ handle }) => handle)))
      for (const [place, tween] of shown.entries()) {
        const card = cards.get(tween.handle) ?? createTweenCard(world, tween.handle, refresh)
        cards.set(tween.handle, card)
        card.show(tween, eid)
        if (list.children[place] !== card.node) list.insertBefore(card.node, list.children[place] ?? null)
      }
      remark.hidden = tweens.length > 0 && tweens.length <= MOST_CARDS
      setText(
        remark,
        tweens.length === 0 ? `Entity ${eid} has no tweens.` : `These are the first ${MOST_CARDS}.`,
      )
    },
  }
}
