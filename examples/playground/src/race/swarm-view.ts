import { RANGE } from '@bitecs-tween/bench/scene'
import { fitCanvas } from '../shell/canvas'
import type { Columns } from './runners'

const VERTEX = `#version 300 es
layout(location = 0) in float x;
layout(location = 1) in float y;
uniform vec2 scale;
uniform vec3 swarm; // count, point size, brightness
out vec3 tint;
void main() {
  float share = float(gl_InstanceID) / swarm.x;
  vec3 inner = mix(vec3(1.0, 0.72, 0.3), vec3(0.3, 0.95, 0.7), smoothstep(0.0, 0.45, share));
  tint = mix(inner, vec3(0.58, 0.45, 1.0), smoothstep(0.45, 0.95, share)) * swarm.z;
  gl_PointSize = swarm.y;
  gl_Position = vec4((vec2(x, y) / ${RANGE / 2}.0 - 1.0) * scale, 0.0, 1.0);
}`

const FRAGMENT = `#version 300 es
precision mediump float;
in vec3 tint;
out vec4 color;
void main() {
  color = vec4(tint * smoothstep(0.6, 0.25, distance(gl_PointCoord, vec2(0.5))), 1.0);
}`

function link(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram()
  for (const [type, source] of [[gl.VERTEX_SHADER, VERTEX], [gl.FRAGMENT_SHADER, FRAGMENT]] as const) {
    const shader = gl.createShader(type) as WebGLShader
    gl.shaderSource(shader, source)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
  }
  gl.linkProgram(program)
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program
  throw new Error(`The swarm's shaders did not link: ${gl.getProgramInfoLog(program)}`)
}

/** Gives a function that draws one point for each entity, in one call. */
export function createSwarmView(canvas: HTMLCanvasElement): (Position: Columns) => void {
  const gl = canvas.getContext('webgl2', { antialias: false, alpha: false, depth: false }) as WebGL2RenderingContext
  const program = link(gl)
  const [scale, swarm] = ['scale', 'swarm'].map((name) => gl.getUniformLocation(program, name))
  const buffers = [0, 1].map((location) => {
    const buffer = gl.createBuffer()
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer)
    gl.enableVertexAttribArray(location)
    // Entity 0 is none, so its four bytes are skipped.
    gl.vertexAttribPointer(location, 1, gl.FLOAT, false, 0, 4)
    gl.vertexAttribDivisor(location, 1)
    return buffer
  })
  // biome-ignore lint/correctness/useHookAtTopLevel: this is WebGL, and no React hook
  gl.useProgram(program)
  gl.enable(gl.BLEND)
  gl.blendFunc(gl.ONE, gl.ONE)
  gl.clearColor(0.035, 0.043, 0.07, 1)

  return (Position) => {
    fitCanvas(canvas)
    const { width, height } = canvas
    const side = Math.min(width, height)
    const count = Position.x.length - 1
    gl.viewport(0, 0, width, height)
    gl.uniform2f(scale, (0.96 * side) / width, (0.96 * side) / height)
    gl.uniform3f(swarm, count, Math.max(side / 7 / count ** 0.35, 1.5), Math.min(12 / count ** 0.31, 1))
    gl.clear(gl.COLOR_BUFFER_BIT)
    // #region shown
    // The component's own arrays go to the GPU as they are.
    for (const [axis, column] of [Position.x, Position.y].entries()) {
      gl.bindBuffer(gl.ARRAY_BUFFER, buffers[axis])
      gl.bufferData(gl.ARRAY_BUFFER, column, gl.STREAM_DRAW)
    }
    gl.drawArraysInstanced(gl.POINTS, 0, 1, count)
    // #endregion
  }
}
