const { playTween, to } = require('bitecs-tween')

exports.slide = (world, eid, Position) => playTween(world, eid, to(Position, { x: 8 }, { duration: 1 }))
