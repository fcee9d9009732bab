import { fitCanvas } from '../shell/canvas'
import type { Columns } from './runners'
import type { Workload } from './workloads'

/**
 * An instance is a row of this many entities, and every count on offer is a multiple of it. With an instance for
 * each point, a GPU spends most of its time on starting instances.
 */
const ROW = 1000

const VERTEX = `#version 300 es
uniform highp sampler2D columns[2];
uniform vec3 scale; // x, y, and the middle of the view
uniform vec3 swarm; // rows, point size, brightness
out vec3 tint;
void main() {
  ivec2 entity = ivec2(gl_VertexID, gl_InstanceID);
  vec2 position = vec2(texelFetch(columns[0], entity, 0).r, texelFetch(columns[1], entity, 0).r);
  float share = (float(entity.y) + float(entity.x) / ${ROW}.0) / swarm.x;
  vec3 inner = mix(vec3(1.0, 0.72, 0.3), vec3(0.3, 0.95, 0.7), smoothstep(0.0, 0.45, share));
  tint = mix(inner, vec3(0.58, 0.45, 1.0), smoothstep(0.45, 0.95, share)) * swarm.z;
  gl_PointSize = swarm.y;
  gl_Position = vec4((position - scale.z) * scale.xy, 0.0, 1.0);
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
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ] as const) {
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
export function createSwarmView(
  canvas: HTMLCanvasElement,
): (Position: Columns, view: Workload['view']) => void {
  const gl = canvas.getContext('webgl2', {
    antialias: false,
    alpha: false,
    depth: false,
  }) as WebGL2RenderingContext
  const program = link(gl)
  const [scale, swarm] = ['scale', 'swarm'].map((name) => gl.getUniformLocation(program, name))
  for (const axis of [0, 1]) {
    gl.activeTexture(gl.TEXTURE0 + axis)
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture())
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST)
  }
  gl.useProgram(program)
  gl.uniform1iv(gl.getUniformLocation(program, 'columns'), [0, 1])
  gl.enable(gl.BLEND)
  gl.blendFunc(gl.ONE, gl.ONE)
  gl.clearColor(0.035, 0.043, 0.07, 1)

  return (Position, [middle, reach]) => {
    fitCanvas(canvas)
    const { width, height } = canvas
    const side = Math.min(width, height)
    const count = Position.x.length - 1
    const rows = count / ROW
    gl.viewport(0, 0, width, height)
    gl.uniform3f(scale, (0.96 * side) / width / reach, (0.96 * side) / height / reach, middle)
    gl.uniform3f(swarm, rows, Math.max(side / 7 / count ** 0.35, 1.5), Math.min(12 / count ** 0.31, 1))
    gl.clear(gl.COLOR_BUFFER_BIT)
    // #region shown
    // The component's own arrays go to the GPU as they are, from entity 1 on.
    for (const [axis, column] of [Position.x, Position.y].entries()) {
      gl.activeTexture(gl.TEXTURE0 + axis)
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.R32F, ROW, rows, 0, gl.RED, gl.FLOAT, column, 1)
    }
    gl.drawArraysInstanced(gl.POINTS, 0, ROW, rows)
    // #endregion
  }
}
