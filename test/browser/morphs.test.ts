import { Document, NodeIO } from '@gltf-transform/core'
import { expect, test } from 'vitest'
import { expectMotion, looksOf, press, textOf, useSite, whenStill } from './support/site'

const open = useSite()
const SMALL = { viewport: { width: 420, height: 900 } }
const weightOf = (page, name) =>
  expect.poll(async () => Number(await page.getByRole('slider', { name }).inputValue()))

/** A triangle whose tip rises with its one morph target. */
async function makeGlb() {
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
  return [...(await new NodeIO().writeBinary(document))]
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

  await page.locator('#drop').evaluate(
    (stage, bytes) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'triangle.glb'))
      stage.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    await makeGlb(),
  )
  await textOf(page, '#status').toBe('Showing triangle.glb.')
  await textOf(page, '#clips [aria-pressed="true"]').toBe('Rise')
  await weightOf(page, 'tip').toBeGreaterThan(0.3)
  await expectMotion(page, '#model')
})
