import type { InspectorReport } from '../inspector'
import { element, fillTable, setText } from './dom'

const STATES = ['total', 'playing', 'delayed', 'waiting', 'paused', 'resting'] as const

export interface Overview {
  readonly nodes: readonly Node[]
  show(report: InspectorReport): void
}

/** The part of the panel that is about the whole world. */
export function createOverview(): Overview {
  const figures = STATES.map((state) => element('dd', { 'data-count': state }))
  const counts = STATES.map((state, place) => element('div', {}, element('dt', {}, state), figures[place]))
  const systemTable = element('table', { 'aria-label': 'Systems' })
  const clockTable = element('table', { 'aria-label': 'Clocks' })
  const hint = element('p', {}, 'To time them, call inspector.update(dt) in place of updateTweens.')
  return {
    nodes: [
      element('dl', {}, ...counts),
      element('h2', {}, 'Systems', element('span', {}, 'mean and worst of 60 ticks')),
      systemTable,
      hint,
      element('h2', {}, 'Clocks'),
      clockTable,
    ],
    show({ counts, systems, clocks }) {
      for (const [place, state] of STATES.entries())
        setText(figures[place], counts[state].toLocaleString('en'))
      hint.hidden = systems.length > 0
      fillTable(
        systemTable,
        systems.map(({ name, meanMs, worstMs }) => [
          name,
          `${meanMs.toFixed(3)} ms`,
          `${worstMs.toFixed(1)} ms`,
        ]),
      )
      fillTable(
        clockTable,
        clocks.map(({ name, time, speed, isPaused, manual }) => [
          manual ? `${name} (manual)` : name,
          `${time.toFixed(2)} s`,
          isPaused ? 'paused' : `×${+speed.toFixed(3)}`,
        ]),
      )
    },
  }
}
