import { readFileSync } from 'node:fs'
import { Document, NodeIO } from '@gltf-transform/core'
import { expect, test } from 'vitest'
import { dropFile, expectMotion, looksOf, press, textOf, useSite, whenStill } from './support/site'

const open = useSite()
const SMALL = { viewport: { width: 420, height: 900 } }
const weightOf = (page, name) =>
  expect.poll(async () => Number(await page.getByRole('slider', { name }).inputValue()))

/** A triangle whose tip rises with its one morph target. */
async function makeGlb(change = () => {}) {
  const document = new Document()
  const buffer = document.createBuffer()
  const numbers = (type, values) =>
    document.createAccessor().setType(type).setArray(new Float32Array(values)).setBuffer(buffer)
  const target = document
    .createPrimitiveTarget('tip')
    .setAttribute('POSITION', numbers('VEC3', [0, 0, 0, 0, 0, 0, 0, 1, 0]))
  const triangle = document
    .createPrimitive()
    .setAttribute('POSITION', numbers('VEC3', [0, 0, 0, 1, 0, 0, 0, 1, 0]))
  const node = document
    .createNode()
    .setMesh(document.createMesh().addPrimitive(triangle.addTarget(target)).setWeights([0]))
  const sampler = document
    .createAnimationSampler()
    .setInput(numbers('SCALAR', [0, 1]))
    .setOutput(numbers('SCALAR', [0, 1]))
  const channel = document
    .createAnimationChannel()
    .setTargetNode(node)
    .setTargetPath('weights')
    .setSampler(sampler)
  document.createAnimation('Rise').addSampler(sampler).addChannel(channel)
  document.createScene().addChild(node)
  change({ document, node, numbers })
  return Buffer.from(await new NodeIO().writeBinary(document))
}

test('a slider morphs the mesh', async () => {
  const page = await open('morphs.html', { ...SMALL, reducedMotion: 'reduce' })
  const ball = await whenStill(page, '#model')
  await page.getByRole('slider', { name: 'cube' }).fill('1')
  await expect.poll(() => looksOf(page, '#model')).not.toBe(ball)
})

test('one clip cross-fades into another', async () => {
  const page = await open('morphs.html', SMALL)
  await weightOf(page, 'swirl').toBeGreaterThan(0.5)
  const cubeWeights = await page.getByRole('button', { name: 'Jelly' }).evaluate(async (button) => {
    const weights = []
    button.click()
    while (weights.at(-1) !== 1) {
      await new Promise(requestAnimationFrame)
      weights.push(document.querySelector('[aria-label="cube"]').valueAsNumber)
    }
    return weights
  })
  expect(cubeWeights.some((weight) => weight > 0.2 && weight < 0.8)).toBe(true)
  await weightOf(page, 'swirl').toBe(0)
  await press(page, 'Stop')
  await whenStill(page, '#model')
})

test('a dropped .glb plays, and a bad file is refused', async () => {
  const page = await open('morphs.html', SMALL)
  await page.setInputFiles('#file', {
    name: 'notes.glb',
    mimeType: 'text/plain',
    buffer: Buffer.from('Hello'),
  })
  await textOf(page, '#status').toBe('notes.glb could not be read. It is not a binary glTF file.')

  await dropFile(page, 'triangle.glb', await makeGlb())
  await textOf(page, '#status').toBe('Showing triangle.glb.')
  await textOf(page, '#clips [aria-pressed="true"]').toBe('Rise')
  await weightOf(page, 'tip').toBeGreaterThan(0.3)
  await expectMotion(page, '#model')
})

/** Gives the triangle a second primitive, and a clip that takes it far up. */
function addTravel({ document, node, numbers }) {
  node.getMesh().addPrimitive(node.getMesh().listPrimitives()[0].clone())
  const sampler = document
    .createAnimationSampler()
    .setInput(numbers('SCALAR', [0, 0.01, 9]))
    .setOutput(numbers('VEC3', [0, 0, 0, 0, 9, 0, 0, 9, 0]))
  const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath('translation')
  document.createAnimation('Fly').addSampler(sampler).addChannel(channel.setSampler(sampler))
}

test('a mesh has one slider for a target, which follows while focused, and each clip that plays is lit and in view', async () => {
  const page = await open('morphs.html', SMALL)
  await dropFile(page, 'two.glb', await makeGlb(addTravel))
  await textOf(page, '#status').toBe('Showing two.glb.')
  expect(await page.locator('#weights input').count()).toBe(1)
  await page.locator('#weights input').focus()
  await weightOf(page, 'tip').toBeGreaterThan(0.6)
  await weightOf(page, 'tip').toBeLessThan(0.4)
  await press(page, 'Fly')
  await expect
    .poll(() => page.locator('#clips [aria-pressed="true"]').allTextContents())
    .toEqual(['Rise', 'Fly'])
  await page.waitForTimeout(1500)
  await expectMotion(page, '#model')
})

test('the same file can be chosen again, and half of one is refused in plain words', async () => {
  const page = await open('morphs.html', { ...SMALL, reducedMotion: 'reduce' })
  const buffer = await makeGlb()
  await page.setInputFiles('#file', { name: 'first.glb', mimeType: 'model/gltf-binary', buffer })
  await textOf(page, '#status').toBe('Showing first.glb.')
  expect(await page.inputValue('#file')).toBe('')
  await dropFile(page, 'half.glb', buffer.subarray(0, buffer.length / 2))
  await textOf(page, '#status').toBe(
    'half.glb could not be read. It is cut short. Download or export it again.',
  )
})

test.each(['draco', 'meshopt'])('a model that is compressed with %s plays', async (kind) => {
  const page = await open('morphs.html', SMALL)
  await dropFile(page, 'small.glb', readFileSync(new URL(`./models/${kind}.glb`, import.meta.url)))
  await textOf(page, '#status').toBe('Showing small.glb.')
  await expectMotion(page, '#model')
})
