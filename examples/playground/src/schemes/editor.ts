import type { SchemeProblem } from 'bitecs-tween/scheme'
import { byId, element } from '../shell/dom'

type Problem = Pick<SchemeProblem, 'line' | 'column' | 'cause'>

const MOST_PROBLEMS = 50

const input = byId('source', HTMLTextAreaElement)
const gutter = byId('gutter')
const report = byId('problems')

input.addEventListener('scroll', () => {
  gutter.style.transform = `translateY(${-input.scrollTop}px)`
})

function goTo({ line, column }: Problem): void {
  const before = input.value.split('\n').slice(0, line - 1)
  const offset = before.reduce((sum, text) => sum + text.length + 1, column - 1)
  input.focus()
  input.setSelectionRange(offset, offset)
  input.scrollTop = (line / gutter.children.length) * input.scrollHeight - input.clientHeight / 2
}

function problemButton(problem: Problem): HTMLElement {
  const button = element('button', '', `Line ${problem.line}: ${problem.cause}`)
  button.addEventListener('click', () => goTo(problem))
  return button
}

/** Numbers the lines, marks those with problems, and lists the causes. */
export function showProblems(problems: readonly Problem[]): void {
  const faulty = new Set(problems.map(({ line }) => line))
  const numbers = document.createDocumentFragment()
  for (const place of input.value.split('\n').keys())
    numbers.append(element('div', faulty.has(place + 1) ? 'faulty' : '', String(place + 1)))
  gutter.replaceChildren(numbers)
  input.ariaInvalid = String(problems.length > 0)
  report.replaceChildren(
    ...problems.slice(0, MOST_PROBLEMS).map(problemButton),
    element('p', '', problems.length > 0 ? 'The last good version is playing.' : 'No problems.'),
  )
}

/** For what only shows in playing, such as an effect that the file no longer has. It stays until the next edit. */
export function showFault(message: string): void {
  report.querySelector('.fault')?.remove()
  report.append(element('p', 'fault', message))
}

export function setSource(text: string): void {
  input.value = text
}

export function onEdit(listener: (text: string) => void): void {
  input.addEventListener('input', () => listener(input.value))
}
