<?xml version="1.0"?>
<!-- Recalbox adds these systems to its own. If you have such a list, copy this system into it. -->
<systemList>
  <system uuid="04432f0f-637a-4e88-8023-f14ac5f192cb" name="heatlock" fullname="Heatlock">
    <descriptor path="%ROOT%/ports/heatlock" extensions=".game" theme="ports" port="1"
      command='sh "$(dirname %ROM%)/launch" %CONTROLLERSCONFIG% -system %SYSTEM% -rom %ROM% -ratio %RATIO% %NETPLAY% %CRT%'/>
    <properties type="port" pad="mandatory" keyboard="optional" mouse="optional"/>
    <emulatorList>
      <emulator name="libretro">
        <core name="heatlock" priority="1" extensions=".game" netplay="1" compatibility="high" speed="high"/>
      </emulator>
    </emulatorList>
  </system>
</systemList>
