import { readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import type { Report } from '../report'
import { drawChart } from './draw'

const USAGE = 'Usage: npm run bench:chart -- node.json [chromium.json] [--out docs/benchmarks.svg]'

function readReport(path: string): Report {
  const content = readFileSync(path, 'utf8')
  let report: Report | null
  try {
    // Without --silent, npm prints the script's name before the JSON.
    report = JSON.parse(content.slice(content.search(/^\{/m)))
  } catch {
    report = null
  }
  if (!report?.machine || !Array.isArray(report.results))
    throw new Error(`${path} is not the output of npm run bench -- --json.`)
  const ratios = report.results.flatMap(({ speedUp }) => (speedUp ? [speedUp.ratio] : []))
  if (ratios.length === 0) throw new Error(`${path} has no result against a rival.`)
  if (!ratios.every((ratio) => ratio > 0)) throw new Error(`${path} has a ratio that is not above 0.`)
  return report
}

try {
  const options = { out: { type: 'string', default: 'docs/benchmarks.svg' } } as const
  const { values, positionals } = parseArgs({ options, allowPositionals: true })
  if (positionals.length === 0) throw new Error("Name a file with the benchmark's JSON.")
  writeFileSync(values.out, drawChart(positionals.map(readReport)))
  console.log(`Wrote ${values.out}`)
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`)
  process.exitCode = 1
}
