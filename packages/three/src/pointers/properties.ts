// What three.js calls the things that KHR_animation_pointer can point to.

/** Part of a pointer's value, and where it goes. */
export interface Property {
  /** The end of a track's name. */
  readonly path: string
  /** The places in the value of its numbers. Left out, it takes them all. */
  readonly lanes?: readonly number[]
  readonly factor?: number
}

export type Properties = Readonly<Record<string, string | readonly Property[]>>

const OF_EXTENSIONS = {
  anisotropy: { anisotropyStrength: 'anisotropy', anisotropyRotation: 'anisotropyRotation' },
  clearcoat: { clearcoatFactor: 'clearcoat', clearcoatRoughnessFactor: 'clearcoatRoughness' },
  dispersion: { dispersion: 'dispersion' },
  emissive_strength: { emissiveStrength: 'emissiveIntensity' },
  ior: { ior: 'ior' },
  iridescence: {
    iridescenceFactor: 'iridescence',
    iridescenceIor: 'iridescenceIOR',
    iridescenceThicknessMinimum: 'iridescenceThicknessRange[0]',
    iridescenceThicknessMaximum: 'iridescenceThicknessRange[1]',
  },
  sheen: { sheenColorFactor: 'sheenColor', sheenRoughnessFactor: 'sheenRoughness' },
  specular: { specularFactor: 'specularIntensity', specularColorFactor: 'specularColor' },
  transmission: { transmissionFactor: 'transmission' },
  volume: {
    thicknessFactor: 'thickness',
    attenuationDistance: 'attenuationDistance',
    attenuationColor: 'attenuationColor',
  },
}

export function listMaterialProperties(): Properties {
  return {
    'pbrMetallicRoughness/baseColorFactor': [
      { path: 'color', lanes: [0, 1, 2] },
      { path: 'opacity', lanes: [3] },
    ],
    'pbrMetallicRoughness/metallicFactor': 'metalness',
    'pbrMetallicRoughness/roughnessFactor': 'roughness',
    emissiveFactor: 'emissive',
    alphaCutoff: 'alphaTest',
    'occlusionTexture/strength': 'aoMapIntensity',
    ...Object.fromEntries(
      Object.entries(OF_EXTENSIONS).flatMap(([extension, properties]) =>
        Object.entries(properties).map(([key, path]) => [
          `extensions/KHR_materials_${extension}/${key}`,
          path,
        ]),
      ),
    ),
  }
}

/** Those that are not named after their texture, with `Map` for `Texture`. */
export const MAPS: Readonly<Record<string, readonly string[]>> = {
  baseColor: ['map'],
  metallicRoughness: ['metalnessMap', 'roughnessMap'],
  occlusion: ['aoMap'],
  specular: ['specularIntensityMap'],
}

export const OF_CAMERAS: Properties = {
  'perspective/yfov': [{ path: 'fov', factor: 57.29577951308232 }],
  'perspective/aspectRatio': 'aspect',
  'perspective/znear': 'near',
  'perspective/zfar': 'far',
  'orthographic/xmag': [{ path: 'left', factor: -1 }, { path: 'right' }],
  'orthographic/ymag': [{ path: 'bottom', factor: -1 }, { path: 'top' }],
  'orthographic/znear': 'near',
  'orthographic/zfar': 'far',
}

export const OF_LIGHTS: Properties = {
  color: 'color',
  intensity: 'intensity',
  range: 'distance',
  'spot/outerConeAngle': 'angle',
  // No property of a light's. It is turned into one, together with the outer angle.
  'spot/innerConeAngle': 'innerAngle',
}

export function lookUp(properties: Properties, key: string): readonly Property[] {
  const found = Object.hasOwn(properties, key) ? properties[key] : []
  return typeof found === 'string' ? [{ path: found }] : found
}
