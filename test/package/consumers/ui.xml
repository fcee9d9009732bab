<strategys id="show"><strategy id="tween" field="alpha" from="0" to="8" duration="1" ease="linear" /></strategys>
