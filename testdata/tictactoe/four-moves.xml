<Game>
  <Move><Step id="1" time="2"/><Player id="1" type="user"/><Play sign="X">00</Play></Move>
  <Move><Step id="2" time="2"/><Player id="2" type="user"/><Play sign="O">11</Play></Move>
  <Move><Step id="3" time="2"/><Player id="1" type="user"/><Play sign="X">01</Play></Move>
  <Move><Step id="4" time="2"/><Player id="2" type="user"/><Play sign="O">22</Play></Move>
</Game>
