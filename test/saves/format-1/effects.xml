<scheme>
  <strategys id="knock" type="serial">
    <strategy id="tween" field="x;y" to="8;2" duration="1" />
    <strategy id="event" name="thud" />
  </strategys>
  <strategys id="glow" times="forever"><strategy id="tween" field="x" from="0" to="$peak" duration="1" /></strategys>
</scheme>
