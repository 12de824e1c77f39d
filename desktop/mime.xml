<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-heatlock-replay">
    <comment>Heatlock replay</comment>
    <icon name="heatlock"/>
    <glob pattern="*.replay"/>
    <magic priority="80">
      <match type="string" offset="0" value="HEATPLAY"/>
    </magic>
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
    </magic>
  </mime-type>
</mime-info>
