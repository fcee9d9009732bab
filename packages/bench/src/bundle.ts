import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { buildSync } from 'esbuild'

/** The bytes that the smallest use adds to a game: bundled, minified and gzipped, without bitECS. */
export function measureBundle(): number {
  const { outputFiles } = buildSync({
    stdin: {
      contents: "export { playTween, to, updateTweens } from 'bitecs-tween'",
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['bitecs'],
    write: false,
  })
  return gzipSync(outputFiles[0].contents, { level: 9 }).length
}
