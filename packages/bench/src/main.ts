import { cpus } from 'node:os'
import { measureBundle } from './bundle'
import { compare, type Result } from './compare'
import type { Host } from './hosts/host'
import { nodeHost, runProgram } from './hosts/node'
import { Measurer } from './measure'
import { type Options, readOptions, USAGE } from './options'
import {
  formatBundle,
  formatMachine,
  formatResult,
  formatSaveCost,
  formatSchemeLoad,
  type Report,
  type SaveCost,
  type SchemeLoad,
} from './report'
import { WORKLOADS } from './workloads'

/** Each load is the first of a fresh process. */
function loadSchemes(definitions: number, runs: number): SchemeLoad {
  console.error(`Loading ${definitions.toLocaleString('en')} definitions…`)
  const times = Array.from({ length: runs }, () => runProgram<number>('scheme-load', definitions))
  return { definitions, ms: Math.min(...times) }
}

function measureSaves(tweens: number, runs: number): SaveCost {
  console.error(`Saving ${tweens.toLocaleString('en')} tweens…`)
  const costs = Array.from({ length: runs }, () => runProgram<SaveCost>('save-load', tweens))
  const mean = (key: keyof SaveCost): number => costs.reduce((sum, cost) => sum + cost[key], 0) / runs
  return { ...costs[0], playMs: mean('playMs'), saveMs: mean('saveMs'), loadMs: mean('loadMs') }
}

/** Goes through all the workloads once for each run, so that a slow spell of the machine falls on all engines alike. */
async function compareAll(host: Host, options: Options, print: (text: string) => void): Promise<Result[]> {
  const measurer = new Measurer(host, options)
  const results: Result[] = []
  for (; measurer.round <= options.runs; measurer.round++) {
    for (const name of options.workloads.filter((each) => each in WORKLOADS)) {
      const { counts } = WORKLOADS[name]
      for (const count of options.counts ?? (options.quick ? counts.slice(0, 1) : counts)) {
        const result = await compare(measurer, name, count, options.engines)
        if (measurer.round < options.runs || result.engines.length === 0) continue
        results.push(result)
        print(formatResult(result))
      }
    }
  }
  return results
}

async function run(host: Host, options: Options): Promise<Report> {
  const { workloads, runs, frames } = options
  const print = options.json ? () => {} : console.log
  const cores = cpus()
  const machine = {
    node: process.version,
    chromium: host.chromiumVersion,
    cpu: cores[0]?.model.trim(),
    cores: cores.length,
  }
  print(`${formatMachine(machine)}\n`)

  const results = await compareAll(host, options, print)
  const bundleBytes = workloads.includes('bundle') ? measureBundle() : undefined
  if (bundleBytes) print(formatBundle(bundleBytes))
  const schemeLoads = workloads.includes('schemes')
    ? (options.counts ?? [5000, 50_000]).map((count) => loadSchemes(count, runs))
    : []
  for (const load of schemeLoads) print(formatSchemeLoad(load))
  const saves = workloads.includes('saves')
    ? (options.counts ?? [10_000]).map((count) => measureSaves(count, runs))
    : []
  for (const cost of saves) print(formatSaveCost(cost))
  if (!bundleBytes && results.length + schemeLoads.length + saves.length === 0)
    throw new Error('None of those engines runs any of those workloads.')
  return { machine, runs, frames, results, bundleBytes, schemeLoads, saves }
}

try {
  const options = readOptions(process.argv.slice(2))
  if (options) {
    const host = options.browser ? await (await import('./hosts/chromium')).openChromium() : nodeHost
    const report = await run(host, options).finally(host.close)
    if (options.json) console.log(JSON.stringify(report, null, 2))
  } else console.log(USAGE)
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\nFor the options: npm run bench -- --help`)
  process.exitCode = 1
}
