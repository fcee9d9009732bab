import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build as bundle } from 'esbuild'
import { ROOT, run } from '../../support/processes'

/** Builds the playground and the fixtures into static files, once for all the tests. */
export default async function setup({ provide }) {
  const site = mkdtempSync(join(tmpdir(), 'bitecs-tween-site-'))
  const playground = join(ROOT, 'examples/playground')
  const vite = join(playground, 'node_modules/vite/bin/vite.js')
  run(process.execPath, [vite, 'build', '--outDir', join(site, 'playground'), '--emptyOutDir'], playground)
  await bundle({
    entryPoints: [join(ROOT, 'test/browser/fixtures/*')],
    outdir: join(site, 'fixtures'),
    loader: { '.html': 'copy' },
    bundle: true,
    format: 'esm',
  })
  provide('site', site)
  return () => rmSync(site, { recursive: true, force: true })
}
