<?xml version="1.0" encoding="UTF-8"?>
<!-- Format 1 as it was released, with every element, strategy and attribute. Never edit it to make a test pass. -->
<scheme version="1" desc="全部">
  <strategys id="10" desc="The classic close.">
    <strategy id="frame" param="100" desc="A tenth of a second." />
    <strategy id="move" param="vertical;10;-20" />
    <strategy id="move" param="horizontal;10;3" />
    <strategy id="scale" param="2;0.8;0.5;6" />
    <strategy id="fade" param="1;0.8" />
    <strategy id="jmp_frame" param="3" />
  </strategys>
  <strategies id="11" type="serial">
    <strategy id="times" param="6" />
    <strategy id="fade" param="0.5;0.5;3" />
    <strategy id="jmp_frame" />
  </strategies>
  <strategys id="line"><strategy id="move" param="line;30" /></strategys>
  <strategys id="parabola"><strategy id="move" param="parabola;30;12" /></strategys>
  <strategys id="code"><strategy id="move" param="6;30" /></strategys>
  <strategys id="wobble"><strategy id="move" param="shake;30;4" /></strategys>

  <strategys id="tween" type="parallel">
    <strategy id="tween" field="x;y" from="2" to="10;$far" duration="1" ease="quadIn" />
    <strategy id="tween" field="x" by="4" duration="1" additive="true" />
    <strategy id="tween" field="morph:smile" from="1" duration="1" />
  </strategys>
  <strategys id="keys">
    <strategy id="keys" field="x" at="0;0.8;1" values="0;8;2" ease="quadIn;linear" />
    <strategy id="keys" field="y" at="0;0.3;1" values="1;2;3" interpolation="step" />
    <strategy id="keys" field="z" at="0;1" values="0;0;0; 0;1;0" interpolation="hermite" />
    <strategy id="keys" field="alpha" at="0;1" values="0;0;1; 1;0;0" interpolation="bezier" />
    <strategy id="keys" field="y" at="0;1" values="0;10" interpolation="linear" additive="true" />
  </strategys>
  <strategys id="flow" type="serial">
    <strategy id="wait" duration="0.2" />
    <strategy id="event" name="ping" />
    <strategy id="use" effect="line" label="flight" />
  </strategys>
  <strategys id="repeats">
    <strategy id="tween" field="x" to="8" duration="0.2" times="2" yoyo="true" gap="0.05" delay="0.1" />
    <strategys times="3" accumulate="true"><strategy id="tween" field="y" by="3" duration="0.3" /></strategys>
    <strategy id="tween" field="z" to="5" duration="1" role="friend" />
  </strategys>
  <strategys id="endless" times="forever"><strategy id="tween" field="x" to="3" duration="0.3" /></strategys>

  <strategys id="spring">
    <strategy id="spring" field="x" to="10" stiffness="50" damping="20" mass="2" />
    <strategy id="spring" field="y" to="10" duration="1" bounce="0.5" />
  </strategys>
  <strategys id="wobbles">
    <strategy id="shake" field="x" by="4" duration="1" frequency="7" seed="3" fade="false" />
    <strategy id="punch" field="y" by="4" duration="1" swings="2" />
  </strategys>
  <strategys id="steps">
    <strategy id="snap" field="x" to="100" duration="1" ease="quadOut" step="25" />
    <strategy id="turn" field="angle" to="350" duration="1" ease="quadIn" way="shortest" unit="degrees" />
  </strategys>
  <strategys id="slerp"><strategy id="slerp" field="x;y;z;w" to="0;1;0;0" duration="1" ease="quadIn" /></strategys>
  <strategys id="color">
    <strategy id="color" field="tint" to="#ff0000" duration="1" packing="abgr" />
    <strategy id="color" field="r;g;b" to="#ff0000" duration="1" ease="quadIn" space="srgb" max="100" />
  </strategys>
  <strategys id="arc">
    <strategy id="arc" field="x;y" to="10;0" lift="0;5" duration="1" ease="linear" constantSpeed="false" face="angle" unit="degrees" />
  </strategys>
  <strategys id="path">
    <strategy id="path" field="x;y" points="0;0; 2;0; 2;8" duration="1" curve="lines" relative="true" constantSpeed="true" face="angle" />
  </strategys>
  <strategys id="chase">
    <strategy id="home" field="x" to="$goal" entity="$friend" duration="1" ease="quadIn" />
    <strategy id="follow" field="y" to="$goal" entity="$friend" duration="1" stiffness="50" damping="20" mass="2" />
    <strategy id="follow" field="z" to="$goal" entity="$friend" duration="1" bounce="0" />
  </strategys>

  <animation id="10" desc="One after another, and then two together.">
    <group type="serial" delay="0.1">
      <single image="set:ui animation:glow" clip="true" from="win:Root/Bar" times="2">
        <strategys><strategy id="times" param="3" /></strategys>
      </single>
      <group type="parallel">
        <single><strategys><strategy id="move" param="line;30" /></strategys></single>
        <single image="long"><strategys type="serial"><strategy id="jmp_frame" /></strategys></single>
      </group>
    </group>
  </animation>
</scheme>
