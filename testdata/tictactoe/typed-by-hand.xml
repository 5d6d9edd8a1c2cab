<Game>
  <Move>
    <Step id=“1” time=“12” />
    <Player id=“7” type=“user” />
    <Play sign=“X”>
      02 // the top right corner
    </Play>
    </Step>
    <Step id=“2” time=“1” />
    <Player id=“7” type=“computer” />
    <Play sign=“0”>
      11// the middle
    </Play>
    </Step>
  </Move>
</Game>
