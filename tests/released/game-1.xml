<?xml version="1.0" encoding="UTF-8"?>
<Game format="1" size="11" win="5" x="user" o="user" level="hard" seed="1">
  <Move>
    <Step id="1" time="0" />
    <Player id="1" type="user" />
    <Play sign="X">0,1</Play>
  </Move>
  <Move>
    <Step id="2" time="0" />
    <Player id="2" type="user" />
    <Play sign="O">10,3</Play>
  </Move>
</Game>
