// Installs and builds whatever is missing or out of date, so that every npm script works on a fresh clone.
//   --core     leave out the entry points other than the core
//   --bench    also build the benchmark
//   --bun      also install Bun, which is large and which only a test needs
//   --prepare  run by a package manager, which may have installed the build tools already
// Progress goes to stderr: stdout belongs to `npm pack --json` and `npm run bench -- --json`.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { whenChanged } from './when-changed.mjs'

const PNPM = 'pnpm@10.34.10'
const BUN = '@bitecs-tween/bun'
const ADD_ONS = ['gltf', 'three', 'scheme', 'inspector']

/** A bundler turns constants into variables, which are slower and larger. This puts their values in their place. */
const FOLD_CONSTANTS = {
  compress: {
    defaults: false,
    passes: 2,
    evaluate: true,
    reduce_vars: true,
    unused: true,
    conditionals: true,
    collapse_vars: true,
  },
  mangle: false,
  format: { beautify: true, indent_level: 2, preserve_annotations: true },
}

/** encoding-sniffer needs the names of encodings alone. The module that it imports would add 170 kB of tables. */
const NAMES_OF_ENCODINGS = {
  name: 'names-of-encodings',
  setup(build) {
    build.onResolve({ filter: /^@exodus\/bytes\/encoding\.js$/ }, ({ kind, resolveDir }) =>
      build.resolve('@exodus/bytes/encoding-lite.js', { kind, resolveDir }),
    )
  },
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

/** Installs what the workspace's projects that match `filter` depend on. */
function install(filter) {
  const flags = `--filter=${filter} --frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false`
  // `npm pack --dry-run` would otherwise hand its flag on to npx, which then fetches nothing.
  const env = { ...process.env, npm_config_dry_run: 'false' }
  const { status } = spawnSync(`npx --yes ${PNPM} install ${flags}`, { shell: true, env, stdio: [0, 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
}

/** tsup is imported late, because it may only just have been installed. */
async function bundle(options) {
  await (await import('tsup')).build(options)
}

async function buildLibrary() {
  await (await import('../packages/kernel/build.mjs')).buildKernels()
  await bundle({
    entry: { index: 'packages/core/src/index.ts' },
    minify: 'terser',
    terserOptions: FOLD_CONSTANTS,
  })
}

/** Each imports the core by the package's name, so it has the public API alone and shares the game's copy. */
async function buildAddOn(name) {
  const { entries } = JSON.parse(readFileSync(`packages/${name}/package.json`, 'utf8'))
  const entry = Object.fromEntries(entries.map((each) => [each, `packages/${name}/src/${each}.ts`]))
  // Nothing imports the command, so it needs no declarations.
  const { cli, ...imported } = entry
  await bundle({
    entry,
    outDir: `dist/${name}`,
    external: ['bitecs-tween', /^node:/],
    removeNodeProtocol: false,
    esbuildPlugins: [NAMES_OF_ENCODINGS],
    dts: { entry: imported, compilerOptions: { paths: { 'bitecs-tween': ['./dist/index.d.ts'] } } },
  })
}

async function buildBenchmark() {
  await bundle({
    config: false,
    entry: {
      main: 'packages/bench/src/main.ts',
      chart: 'packages/bench/src/chart/main.ts',
      'node-worker': 'packages/bench/src/hosts/node-worker.ts',
      page: 'packages/bench/src/hosts/page.ts',
      'save-load': 'packages/bench/src/save-load.ts',
      'scheme-load': 'packages/bench/src/scheme-load.ts',
    },
    outDir: 'packages/bench/dist',
    format: 'esm',
    skipNodeModulesBundle: true,
    external: [/^bitecs-tween/, /^three/, /^@gltf-transform/],
    clean: true,
    silent: true,
  })
}

const toolsProvided = process.argv.includes('--prepare') && existsSync('node_modules/tsup')
if (!toolsProvided) {
  await whenChanged('Installing dependencies', ['pnpm-lock.yaml'], 'node_modules/.pnpm', () =>
    install(`!${BUN}`),
  )
}

if (process.argv.includes('--bun')) {
  await whenChanged('Installing Bun', ['pnpm-lock.yaml'], 'test/rollback/bun/node_modules/bun', () =>
    install(BUN),
  )
}

const librarySources = ['packages/core', 'packages/kernel', 'scripts', 'tsup.config.ts', 'tsconfig.base.json']
await whenChanged('Building bitecs-tween', librarySources, 'dist', buildLibrary)

for (const name of process.argv.includes('--core') ? [] : ADD_ONS) {
  await whenChanged(`Building bitecs-tween/${name}`, [`packages/${name}`], `dist/${name}/index.js`, () =>
    buildAddOn(name),
  )
}

if (process.argv.includes('--bench')) {
  await whenChanged(
    'Building the benchmark',
    ['packages/bench/src', 'examples/crowd'],
    'packages/bench/dist',
    buildBenchmark,
  )
}
