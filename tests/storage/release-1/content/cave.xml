<?xml version="1.0"?>
<quest name="Café Below" region="Europe" width="1" height="1">
<board>
<object id="Stairway" left="2" top="2"/>
<object id="Door" left="5" top="3" rotation="rightward"/>
<object id="Orc" left="7" top="3"/>
<object id="LetterA" left="8" top="2"/>

</board>
<speech>Down you go.</speech>
<note>A  The floor gives way.</note>
</quest>