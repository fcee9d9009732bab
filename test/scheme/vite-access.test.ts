import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { schemes } from 'bitecs-tween/scheme/vite'
import { createServer } from 'vite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { effect, makeFolder } from './stage'

const SECRET = 'hush-hush'

/** A server for `game`, beside the folder `outside`. `ask` sends a path as it is written. */
async function serve(plugins, fs = {}) {
  const folder = realpathSync(makeFolder())
  const root = join(folder, 'game')
  for (const name of ['game', 'outside']) mkdirSync(join(folder, name))
  const files = {
    'game/.env': `KEY=${SECRET}`,
    'game/key.pem': effect(SECRET),
    'game/private.xml': effect(SECRET),
    'game/open.xml': effect('open'),
    'game/main.js': "export { default } from '../outside/shared.xml?scheme'",
    'outside/shared.xml': effect('shared'),
    'outside/valid.xml': effect(SECRET),
    'outside/notes.txt': SECRET,
    'outside/picture.png': SECRET,
  }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  symlinkSync(join(root, '.env'), join(root, 'to-env.xml'))
  symlinkSync(join(folder, 'outside'), join(root, 'linked'))
  const access = { allow: [root], deny: ['.env', '*.pem', 'private.xml'], ...fs }
  const server = await createServer({
    ...{ root, plugins, configFile: false, logLevel: 'silent' },
    server: { host: '127.0.0.1', port: 0, fs: access },
  })
  onTestFinished(() => server.close())
  await server.listen()
  const sent = vi.spyOn(server.environments.client.hot, 'send')
  const { port } = server.httpServer.address()
  const ask = (path) =>
    new Promise((resolve, reject) => {
      const options = { host: '127.0.0.1', port, path: path.replace('FOLDER', folder), agent: false }
      get(options, async (reply) => resolve({ status: reply.statusCode, body: await text(reply) })).on(
        'error',
        reject,
      )
    })
  return { ask, sent }
}

const PATHS = [
  ...['/.env', '/key.pem', '/private.xml', '/%2Eenv', '/.env/', '/@id/.env', '/@fs/FOLDER/game/.env'],
  ...['/to-env.xml', '/linked/valid.xml', '/../outside/valid.xml', 'FOLDER/outside/valid.xml'],
  ...['valid.xml', 'notes.txt', 'picture.png'].map((name) => `/@fs/FOLDER/outside/${name}`),
  ...['/@fs/', '/@id/'].flatMap((prefix) =>
    ['..', 'none/../..', 'x%23/../..'].map((up) => `${prefix}FOLDER/game/${up}/outside/valid.xml`),
  ),
]
const QUERIES = ['import&scheme', 'scheme&import', 'scheme', 'import&scheme=1&t=1', 'import&raw&scheme']

test('the plugin gives away nothing that Vite keeps, in a reply or in the overlay', async () => {
  const urls = PATHS.flatMap((path) => QUERIES.map((query) => `${path}?${query}`))
  const outcomesWith = async (plugins) => {
    const { ask, sent } = await serve(plugins)
    const outcomes = {}
    for (const url of urls) {
      const { status, body } = await ask(url)
      outcomes[url] = { status, tells: body.includes(SECRET) }
    }
    expect(JSON.stringify(sent.mock.calls)).not.toContain(SECRET)
    return outcomes
  }
  const outcomes = await outcomesWith([schemes()])
  expect(outcomes).toEqual(await outcomesWith([]))
  for (const path of ['/.env', '/private.xml', '/@fs/FOLDER/outside/valid.xml'])
    expect(outcomes[`${path}?import&scheme`]).toEqual({ status: 403, tells: false })
})

test('it serves what Vite allows: the root, what the game imports, and all if it is not strict', async () => {
  const { ask } = await serve([schemes()])
  expect((await ask('/open.xml?import&scheme')).body).toContain(JSON.stringify(effect('open')))
  const [shared] = /\/@fs[^'"]*/.exec((await ask('/main.js')).body)
  expect((await ask(shared)).body).toContain(JSON.stringify(effect('shared')))
  const lax = await serve([schemes()], { strict: false })
  expect((await lax.ask('/@fs/FOLDER/outside/valid.xml?import&scheme')).body).toContain(SECRET)
})
