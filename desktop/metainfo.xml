<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>Heatlock</name>
  <summary>Arcade shooter in which missiles follow heat</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND Zlib</project_license>
  <description>
    <p>
      Missiles follow heat: yours, a flare's or an explosion's. Run hot for double points, gather a
      swarm, then vent at the last moment and watch the chain go up.
    </p>
    <p>There are four games for one or two players, by keyboard, pad, mouse or touch:</p>
    <ul>
      <li>Rocks: turn, thrust and break rocks</li>
      <li>Raid: five stages and five bosses, and an editor for your own</li>
      <li>Evade: you have no gun, so make the missiles collide</li>
      <li>Duel: pass the swarm to your rival</li>
    </ul>
  </description>
  <url type="homepage">@HOMEPAGE@</url>
  <launchable type="desktop-id">@APP_ID@.desktop</launchable>
  <provides>
    <binary>heatlock-window</binary>
    <mediatype>application/x-heatlock-replay</mediatype>
    <mediatype>text/x-heatlock-stage</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
