<?xml version="1.0"?>
<gameList>
  <game>
    <path>./Heatlock.game</path>
    <name>Heatlock</name>
    <desc>An arcade shooter in which missiles follow heat. Run hot for double points, gather a swarm, then vent at the last moment and watch the chain go up. Four games, Rocks, Raid, Evade and Duel, for one or two players.</desc>
    <image>./heatlock.png</image>
    <genre>Shooter</genre>
    <players>1-2</players>
  </game>
</gameList>
