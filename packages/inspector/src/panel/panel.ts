import { describeTweens, type TweenWorld } from 'bitecs-tween'
import type { Inspector, InspectorReport } from '../inspector'
import { button, element, setText } from './dom'
import { findTweening } from './find-entity'
import { createOverview } from './overview'
import { STYLES } from './styles'
import { createTweenList, MOST_CARDS } from './tween-list'

export interface Panel {
  readonly host: HTMLElement
  refresh(): void
  select(eid: number): void
}

/** A shadow root keeps the page's styles out, and a constructed sheet passes a strict content security policy. */
function createHost(floats: boolean, content: Node): HTMLElement {
  const host = element('bitecs-tween-inspector' as 'div', floats ? { floating: '' } : {})
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(STYLES)
  const root = host.attachShadow({ mode: 'open' })
  root.adoptedStyleSheets = [sheet]
  root.append(content)
  // Typing an id must not steer the game.
  host.addEventListener('keydown', (event) => event.stopPropagation())
  return host
}

export function createPanel(world: TweenWorld, inspector: Inspector, floats: boolean): Panel {
  let chosen: number | undefined
  const backend = element('span', { 'data-backend': '', title: 'Back end' })
  const failure = element('p', { role: 'alert', hidden: '' })
  const picker = element('input', { type: 'number', min: '0', value: '0', 'aria-label': 'Entity' })
  const refusal = element('p', { role: 'status', hidden: '' }, 'An entity is a whole number, 0 or more.')
  const overview = createOverview()
  const list = createTweenList(world, refresh)
  const cards = element('div', {}, ...list.nodes)
  const previous = button('‹', () => step(-1), 'Previous entity with tweens')
  const next = button('›', () => step(1), 'Next entity with tweens')
  const details = element(
    'details',
    { open: '' },
    element('summary', {}, 'Tween inspector', backend),
    failure,
    ...overview.nodes,
    element('h2', {}, 'Entity', element('span', {}, previous, picker, next)),
    refusal,
    cards,
  )

  /** Undefined if the world cannot be read, as after `deleteWorld`. The panel then says why. */
  function read(): InspectorReport | undefined {
    try {
      return inspector.read(chosen ?? 0, { atMost: MOST_CARDS + 1 })
    } catch (error) {
      setText(failure, error instanceof Error ? error.message : String(error))
      return undefined
    }
  }

  function refresh(): void {
    if (!details.open) return
    const report = read()
    failure.hidden = report !== undefined
    if (!report) return
    setText(backend, report.backend)
    overview.show(report)
    list.show(report.tweens, chosen ?? 0)
    if (chosen === undefined && report.counts.total > 0) select(findTweening(world, 0, 1) ?? 0)
  }

  function select(eid: number): void {
    // Throws for what is no entity id.
    describeTweens(world, eid, { atMost: 0 })
    chosen = eid
    picker.valueAsNumber = eid
    setRefused(false)
    refresh()
  }

  /** The last entity's buttons go, as they would seem to be for what was typed. */
  function setRefused(isRefused: boolean): void {
    refusal.hidden = !isRefused
    cards.hidden = isRefused
  }

  function step(direction: 1 | -1): void {
    if (failure.hidden) select(findTweening(world, chosen ?? 0, direction) ?? chosen ?? 0)
  }

  picker.addEventListener('input', () => {
    const eid = picker.valueAsNumber
    const isId = eid >= 0 && (eid | 0) === eid
    setRefused(!isId)
    if (!isId) return
    chosen = eid
    refresh()
  })
  return { host: createHost(floats, details), refresh, select }
}
