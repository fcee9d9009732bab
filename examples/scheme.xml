<?xml version="1.0" encoding="UTF-8"?>
<scheme>
  <!-- Classic strategies count in ticks. -->
  <strategys id="close" desc="The chest sinks, shrinks and fades">
    <strategy id="frame" param="40" />
    <strategy id="move" param="vertical;10;3" />
    <strategy id="scale" param="1;0.95;0.85;10" />
    <strategy id="fade" param="1;0.7" />
  </strategys>

  <!-- Modern ones have named attributes, and count in seconds. -->
  <strategys id="open" type="serial" desc="The chest rattles, and pops open">
    <strategy id="shake" field="x" by="$force" duration="0.3" />
    <strategy id="event" name="creak" />
    <strategy id="tween" field="scaleX;scaleY" from="1.4;0.7" to="1" duration="0.4" ease="elasticOut" />
  </strategys>

  <animation id="coin" desc="A spinning coin flies to the purse, and glints there">
    <group type="serial">
      <single image="set:items animation:coin">
        <strategys>
          <strategy id="move" param="parabola;18" />
          <strategy id="jmp_frame" />
        </strategys>
      </single>
      <single image="set:items animation:glint">
        <strategys>
          <strategy id="move" param="line;0" />
          <strategy id="keys" field="alpha" at="0; 0.1; 0.3" values="0; 1; 0" ease="quadOut" />
        </strategys>
      </single>
    </group>
  </animation>
</scheme>
