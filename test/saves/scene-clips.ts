// The clips of a scene. The fixtures of format 1 were saved with them.
import * as T from 'bitecs-tween'

export const keysFor = (Place, Rotation) =>
  [1, 2, 3].map((shift) =>
    T.createClip({
      channels: [
        { component: Place, fields: ['x', 'y'], times: [0, 0.25, 0.75], values: [shift, 1, 9, shift, 4, 2] },
        {
          component: Rotation,
          fields: [...'xyzw'],
          quaternion: true,
          times: [0, 0.75],
          values: [0, 0, 0, 1, shift - 2, 1, shift % 2, 0.3 * shift - 0.6],
        },
        ...(shift === 1
          ? [{ component: T.MorphWeights, fields: 'smile', times: [0, 0.5], values: [0, 1] }]
          : []),
        ...(shift === 2
          ? [{ target: 'arm', component: 'place', fields: 'z', times: [0, 0.5], values: [2, 7] }]
          : []),
      ],
    }),
  )

export const makeGaits = () =>
  [1, 2].map((pace) =>
    T.createClip({
      channels: [
        {
          target: 'hips',
          component: 'Position',
          fields: [...'xyz'],
          times: [0, 1 / pace],
          values: [0, 1, 0, 1, 2, pace],
        },
        {
          target: 'hips',
          component: 'Rotation',
          fields: [...'xyzw'],
          quaternion: true,
          times: [0, 0.5],
          values: [0, 0, 0, 1, 0, pace, 0, 3],
        },
        { target: 'hand', component: 'Scale', fields: 'x', times: [0, 0.5], values: [pace, 5] },
      ],
    }),
  )
