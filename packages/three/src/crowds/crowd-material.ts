import type { Material } from 'three'

/**
 * Has a material find each instance's joints in a crowd's texture. It keeps any change to its shaders that `source` makes.
 * @param stride How many joints a character has.
 * @param first Where the mesh's skin begins among those.
 */
export function skinByInstance(
  material: Material,
  source: Material,
  stride: number,
  first: number,
): Material {
  const include = '#include <skinbase_vertex>'
  material.onBeforeCompile = (shader, renderer) => {
    source.onBeforeCompile.call(material, shader, renderer)
    shader.vertexShader = shader.vertexShader.replace(
      include,
      `vec4 crowdIndex = skinIndex + float(gl_InstanceID * ${stride} + ${first});
      #define skinIndex crowdIndex
      ${include}
      #undef skinIndex`,
    )
  }
  material.customProgramCacheKey = () => `crowd ${stride} ${first} ${source.customProgramCacheKey()}`
  return material
}
