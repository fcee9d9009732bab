import { byId } from '../shell/dom'

/** From here on, an engine with an object for each tween takes many frames' time for one update. */
const FREEZING_COUNT = 100_000

export interface Settings {
  count: number
  /** Empty for none. */
  rival: string
}

/** Calls `start` now and with each new choice, but asks first about one that a rival may not survive. */
export function watchSettings(start: (settings: Settings) => void): void {
  const count = byId('count', HTMLSelectElement)
  const rival = byId('rival', HTMLSelectElement)
  const warning = byId('warning', HTMLDialogElement)
  let accepted: Settings = { count: 10_000, rival: 'GSAP' }

  function revert(): void {
    count.value = String(accepted.count)
    rival.value = accepted.rival
  }

  function accept(): void {
    accepted = { count: Number(count.value), rival: rival.value }
    start(accepted)
  }

  function choose(): void {
    if (rival.value === '' || Number(count.value) < FREEZING_COUNT) {
      accept()
      return
    }
    byId('warning-text').textContent =
      `${rival.value} keeps objects for every tween. With ${count.selectedOptions[0].text} of them the page may ` +
      'stop answering for seconds at a time, or run out of memory.'
    warning.returnValue = ''
    warning.showModal()
  }

  count.addEventListener('change', choose)
  rival.addEventListener('change', choose)
  warning.addEventListener('close', () => {
    if (warning.returnValue === 'alone') rival.value = ''
    if (warning.returnValue === '') revert()
    else accept()
  })
  // A browser may bring back the choices of an earlier visit, which must not skip the warning.
  addEventListener('pageshow', () => setTimeout(revert))
  start(accepted)
}
