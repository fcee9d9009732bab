import { element } from './dom'

export interface SliderRange {
  min: number
  max: number
  step: number
  value: number
}

export interface Slider {
  readonly node: HTMLElement
  /** Moves the thumb, and tells nobody. */
  show(value: number): void
}

/** A labelled range with its value beside it. */
export function createSlider(name: string, range: SliderRange, onInput: (value: number) => void): Slider {
  const input = element('input', '')
  const reading = element('span', 'reading')
  Object.assign(input, { type: 'range', ...range, ariaLabel: name })
  const show = (value: number): void => {
    input.valueAsNumber = value
    reading.textContent = value.toFixed(range.step < 1 ? 2 : 0)
  }
  show(range.value)
  input.addEventListener('input', () => {
    show(input.valueAsNumber)
    onInput(input.valueAsNumber)
  })
  return { node: element('label', 'slider', element('span', '', name), reading, input), show }
}
