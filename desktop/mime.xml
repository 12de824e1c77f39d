<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-heatlock-replay">
    <comment>Heatlock replay</comment>
    <icon name="heatlock"/>
    <!-- The game knows a replay by its name alone. -->
    <glob pattern="*.replay"/>
  </mime-type>
  <mime-type type="text/x-heatlock-stage">
    <comment>Heatlock stage or waves</comment>
    <sub-class-of type="text/plain"/>
    <!-- The low weight leaves every other .txt as plain text. -->
    <glob pattern="*.txt" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0:3" value="heatlock stage "/>
      <match type="string" offset="0:3" value="heatlock waves "/>
      <match type="string" offset="0:3" value="heatlock rocks "/>
      <match type="string" offset="0:3" value="# ">
        <match type="string" offset="2:1000" value="\nheatlock stage "/>
        <match type="string" offset="2:1000" value="\nheatlock waves "/>
        <match type="string" offset="2:1000" value="\nheatlock rocks "/>
      </match>
    </magic>
  </mime-type>
</mime-info>
