import { cpus } from 'node:os'
import { measureBundle } from './bundle'
import { compare, type Result } from './compare'
import { Measurer } from './measure'
import { type Options, readOptions, USAGE } from './options'
import { formatBundle, formatResult, formatSchemeLoad } from './report'
import { WORKLOADS } from './workloads'

function run(options: Options): void {
  const measurer = new Measurer(options)
  const print = options.json ? () => {} : console.log
  const machine = { node: process.version, cpu: cpus()[0]?.model.trim(), cores: cpus().length }
  print(`Node ${machine.node} on ${machine.cpu}, ${machine.cores} cores\n`)

  const results: Result[] = []
  for (const name of options.workloads.filter((each) => each in WORKLOADS)) {
    for (const count of options.counts ?? [WORKLOADS[name].count]) {
      const result = compare(measurer, name, count, options.engines)
      if (result.engines.length === 0) continue
      results.push(result)
      print(formatResult(result, options.quick))
    }
  }
  const bundleBytes = options.workloads.includes('bundle') ? measureBundle() : undefined
  if (bundleBytes) print(formatBundle(bundleBytes))
  const schemeLoads = options.workloads.includes('schemes')
    ? (options.counts ?? [5000, 50_000]).map((count) => measurer.loadSchemes(count))
    : []
  for (const load of schemeLoads) print(formatSchemeLoad(load))
  if (!bundleBytes && results.length + schemeLoads.length === 0)
    throw new Error('None of those engines runs any of those workloads.')

  const { runs, frames } = options
  if (options.json)
    console.log(JSON.stringify({ machine, runs, frames, results, bundleBytes, schemeLoads }, null, 2))
}

try {
  const options = readOptions(process.argv.slice(2))
  if (options) run(options)
  else console.log(USAGE)
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\nFor the options: npm run bench -- --help`)
  process.exitCode = 1
}
