import { readdirSync, readFileSync } from 'node:fs'
import { ROOT } from '../../support/processes'

export const PAGES = ['README.md', ...readdirSync(`${ROOT}docs`).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith('.md'),
)

/** A page's fenced blocks in the languages that match, each with the place where it begins. */
export function blocksOf(page, languages) {
  const text = readFileSync(ROOT + page, 'utf8')
  return [...text.matchAll(/^ *```(\w*)\n(.*?)^ *```/gms)]
    .filter(([, language]) => languages.test(language))
    .map((match) => ({ title: `${page}:${text.slice(0, match.index).split('\n').length}`, code: match[2] }))
}

/** A sample that says what it prints is a whole program, and gets no names from the game. */
export const PRINTS = /^console\.log\(.*\) \/\/ (.*)$/m
