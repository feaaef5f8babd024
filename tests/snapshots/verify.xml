<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="1" errors="1">
  <testsuite name="qalaa verify" tests="3" failures="1" errors="1" skipped="0">
    <testcase classname="fixtures/tournament/round1-table1.txt" name="r1-t1"/>
    <testcase classname="fixtures/findings/wrong-colour.txtpb" name="wrong-colour">
      <failure type="wrong-colour" message="illegal">fixtures/findings/wrong-colour.txtpb, game 1 (wrong-colour), line 11, move 3: wrong-colour
    2  Badr (yellow) develops
  &gt; 3  Dana (red) attacks the blue castle with a green Safw arm
  An attack must have the colour of the castle attacked (3.2, rule sheet).
  That card could have attacked the green castle, or been played as Salam.
fixtures/findings/wrong-colour.txtpb, game 1 (wrong-colour): illegal. Amal (blue) 9, Badr (yellow) 13, Dana (red) 11, Faris (green) 11. Cards still held: Amal (blue) 5, Badr (yellow) 5, Dana (red) 5, Faris (green) 6.
</failure>
    </testcase>
    <testcase classname="no-such-file" name="#1">
      <error type="unreadable" message="unreadable">no-such-file: This cannot be read: no such file or folder; check the path.
no-such-file: unreadable.
</error>
    </testcase>
  </testsuite>
</testsuites>
