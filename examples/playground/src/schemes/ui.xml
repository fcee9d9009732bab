<scheme>
  <strategys id="close" desc="The window shrinks away">
    <strategy id="frame" param="30" />
    <strategy id="move" param="vertical;12;-4" />
    <strategy id="scale" param="1;0.88;0.88;12" />
    <strategy id="fade" param="1;0.7" />
  </strategys>

  <animation id="glow" desc="A skill is ready">
    <single image="glow" from="skill">
      <strategys times="forever" yoyo="true">
        <strategy id="tween" field="scaleX;scaleY"
          from="1" to="1.3" duration="0.6" ease="sineInOut" />
        <strategy id="tween" field="alpha"
          from="1" to="0.3" duration="0.6" />
      </strategys>
    </single>
  </animation>

  <strategys id="alert" desc="The chat box shakes">
    <strategy id="shake" field="x;y" by="9;4" duration="0.6" />
  </strategys>

  <animation id="loot" desc="A coin flies to the bag">
    <group type="serial">
      <single image="coin" from="chest">
        <strategys type="serial">
          <strategy id="move" param="parabola;24;150" />
          <strategy id="event" name="collected" />
        </strategys>
      </single>
      <single image="sparkle" from="bag">
        <strategys>
          <strategy id="jmp_frame" />
          <strategy id="scale" param="0.8;1.06;1.06;10" />
          <strategy id="fade" param="1;0.88" />
        </strategys>
      </single>
    </group>
  </animation>

  <strategys id="open" desc="The window pops back">
    <strategy id="tween" field="scaleX;scaleY"
      from="0.6" to="1" duration="0.4" ease="backOut" />
    <strategy id="tween" field="alpha"
      from="0" to="1" duration="0.2" />
  </strategys>
</scheme>
