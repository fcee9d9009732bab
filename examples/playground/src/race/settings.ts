import { byId } from '../shell/dom'
import { WORKLOADS, type Workload } from './workloads'

export interface Settings {
  workload: Workload
  count: number
  /** Empty for none. */
  rival: string
}

/** Calls `start` now and with each new choice, but asks first about one that a rival may not survive. */
export function watchSettings(start: (settings: Settings) => void): void {
  const count = byId('count', HTMLSelectElement)
  const rival = byId('rival', HTMLSelectElement)
  const workload = byId('workload', HTMLSelectElement)
  const warning = byId('warning', HTMLDialogElement)
  let accepted = { workload: 'eases', count: '10000', rival: 'GSAP' }

  function offerRivals(): void {
    for (const option of Array.from(rival.options))
      option.disabled = option.value !== '' && !WORKLOADS[workload.value].rivals[option.value]
    if (rival.selectedOptions[0].disabled) rival.value = 'GSAP'
  }

  function revert(): void {
    workload.value = accepted.workload
    count.value = accepted.count
    rival.value = accepted.rival
    offerRivals()
  }

  function accept(): void {
    accepted = { workload: workload.value, count: count.value, rival: rival.value }
    start({ workload: WORKLOADS[workload.value], count: Number(count.value), rival: rival.value })
  }

  function choose(): void {
    offerRivals()
    if (rival.value === '' || Number(count.value) < WORKLOADS[workload.value].freezingCount) {
      accept()
      return
    }
    byId('warning-text').textContent =
      `${rival.value} keeps objects for every tween. With ${count.selectedOptions[0].text} of them the page may ` +
      'stop answering for seconds at a time, or run out of memory.'
    warning.returnValue = ''
    warning.showModal()
  }

  for (const select of [workload, count, rival]) select.addEventListener('change', choose)
  warning.addEventListener('close', () => {
    if (warning.returnValue === 'alone') rival.value = ''
    if (warning.returnValue === '') revert()
    else accept()
  })
  // A browser may bring back the choices of an earlier visit, which must not skip the warning.
  addEventListener('pageshow', () => setTimeout(revert))
  revert()
  accept()
}
