// Run in a process of its own, with a number of definitions. Prints how long they take to load.
import { createSchemeLibrary, listDefinitions, loadScheme } from 'bitecs-tween/scheme'

/** The kinds of definition that a game's file is made of, with numbers that differ from one to the next. */
const DEFINITIONS: readonly ((id: number) => string)[] = [
  (id) => `
  <strategys id="${id}" desc="关闭窗口 ${id}">
    <strategy id="frame" param="${20 + (id % 20)}" />
    <strategy id="move" param="vertical;${6 + (id % 9)};-${id % 30}" />
    <strategy id="scale" param="1;0.${800 + (id % 199)};0.${800 + (id % 197)};6" />
    <strategy id="fade" param="1;0.${60 + (id % 39)}" />
  </strategys>`,
  (id) => `
  <strategys id="${id}" type="serial" times="${2 + (id % 3)}">
    <strategy id="move" param="horizontal;4;${id % 11}" />
    <strategy id="move" param="horizontal;4;-${id % 11}" />
  </strategys>`,
  (id) => `
  <animation id="${id}" desc="reward ${id}">
    <group type="serial">
      <single><strategys><strategy id="move" param="parabola;${15 + (id % 20)}" /></strategys></single>
      <single image="set:effects animation:burst${id % 50}" clip="true">
        <strategys><strategy id="jmp_frame" /><strategy id="times" param="${8 + (id % 8)}" /></strategys>
      </single>
    </group>
  </animation>`,
  (id) => `
  <!-- Pops up, and then closes. -->
  <strategys id="popup${id}" type="serial">
    <strategy id="tween" field="scaleX;scaleY" from="0" to="1" duration="0.${10 + (id % 40)}" ease="backOut" />
    <strategy id="event" name="shown" />
    <strategy id="use" effect="${id - 3}" delay="1.5" />
  </strategys>`,
]

/** Milliseconds for `loadScheme` to take in the bytes of a file with that many definitions. */
function measureSchemeLoad(definitions: number): number {
  const body = Array.from({ length: definitions }, (_, id) => DEFINITIONS[id % DEFINITIONS.length](id)).join(
    '',
  )
  const bytes = new TextEncoder().encode(
    `<?xml version="1.0" encoding="UTF-8"?>\n<scheme>${body}\n</scheme>\n`,
  )
  const column = (): Float32Array => new Float32Array(16)
  const Position = { x: column(), y: column() }
  const Scale = { x: column(), y: column() }
  const Sprite = { alpha: column(), frame: column() }
  const library = createSchemeLibrary({
    fields: {
      x: [Position, 'x'],
      y: [Position, 'y'],
      scaleX: [Scale, 'x'],
      scaleY: [Scale, 'y'],
      alpha: [Sprite, 'alpha'],
      frame: [Sprite, 'frame'],
    },
    frameCount: () => 32,
    onEvent: () => {},
  })

  const start = performance.now()
  loadScheme(library, bytes, { file: 'effects.xml' })
  const milliseconds = performance.now() - start
  const loaded = listDefinitions(library).length
  if (loaded !== definitions) throw new Error(`${loaded} of ${definitions} definitions were loaded.`)
  return milliseconds
}

console.log(String(measureSchemeLoad(Number(process.argv[2]))))
