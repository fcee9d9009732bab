import {
  cancelTween,
  type FieldDescription,
  pauseTween,
  resumeTween,
  seekTween,
  type TweenDescription,
  type TweenWorld,
} from 'bitecs-tween'
import { button, element, fillTable, setText } from './dom'

const MOST_FIELDS = 8

/** An endless tween's scrubber grows by this many seconds at a time. */
const ENDLESS_SPAN = 10

export interface TweenCard {
  readonly node: HTMLElement
  show(tween: TweenDescription, eid: number): void
}

function describeTime({ time, duration, progress }: TweenDescription): string {
  if (Number.isNaN(duration)) return 'length not yet read'
  if (duration === Infinity) return `${time.toFixed(2)} s, endless`
  return `${time.toFixed(2)} / ${duration.toFixed(2)} s · ${Math.round(progress * 100)}%`
}

function describeNotes({ isQueued, speed, clock, eid: owner }: TweenDescription, eid: number): string {
  const notes = [
    isQueued && 'queued',
    speed !== 1 && `×${+speed.toFixed(3)}`,
    clock !== 'default' && `clock ${clock}`,
    owner !== eid && `owner ${owner}`,
  ]
  return notes.filter(Boolean).join(' · ')
}

function fieldRows(fields: readonly FieldDescription[], chosen: number): string[][] {
  const rows = fields
    .slice(0, MOST_FIELDS)
    .map(({ name, eid, current, additive }) => [
      `${name}${eid === chosen ? '' : ` #${eid}`}${additive ? ' (additive)' : ''}`,
      Number.isNaN(current) ? '–' : current.toFixed(3),
    ])
  return fields.length > MOST_FIELDS ? [...rows, [`and ${fields.length - MOST_FIELDS} more`, '']] : rows
}

/** One tween's readings and controls. It lasts as long as the tween, so that focus and drags survive a refresh. */
export function createTweenCard(world: TweenWorld, handle: number, refresh: () => void): TweenCard {
  let isDragging = false
  const act = (change: () => unknown) => (): void => {
    change()
    refresh()
  }
  const state = element('b')
  const time = element('span')
  const notes = element('span')
  const fieldTable = element('table', { 'aria-label': 'Fields' })
  const scrubber = element('input', { type: 'range', min: '0', step: 'any', 'aria-label': 'Scrub' })
  const pause = button(
    'Pause',
    act(() => (state.textContent === 'paused' ? resumeTween : pauseTween)(world, handle)),
  )
  const cancel = button(
    'Cancel',
    act(() => cancelTween(world, handle)),
  )
  // Scrubbing pauses, or the tween would run away from the thumb, and complete at the far end.
  const scrub = act(() => {
    pauseTween(world, handle)
    seekTween(world, handle, scrubber.valueAsNumber)
  })
  scrubber.addEventListener('input', scrub)
  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'blur']) {
    scrubber.addEventListener(type, () => {
      isDragging = type === 'pointerdown'
    })
  }

  const node = element(
    'li',
    {},
    element('div', {}, state, time),
    scrubber,
    element('div', {}, pause, cancel, notes),
    fieldTable,
  )
  return {
    node,
    show(tween, eid) {
      node.dataset.state = tween.state
      setText(state, tween.state)
      setText(time, describeTime(tween))
      setText(notes, describeNotes(tween, eid))
      setText(pause, tween.state === 'paused' ? 'Resume' : 'Pause')
      fillTable(fieldTable, fieldRows(tween.fields, eid))
      scrubber.disabled = tween.state === 'waiting' || !(tween.duration > 0)
      if (isDragging) return
      const reach = Math.max(Math.ceil(tween.time / ENDLESS_SPAN), 1) * ENDLESS_SPAN
      scrubber.max = String(Number.isFinite(tween.duration) ? tween.duration : reach)
      scrubber.valueAsNumber = tween.time
    },
  }
}
