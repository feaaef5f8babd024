<a><si><t>player</t></si><si><r><t>blue</t></r><rPh><t>x</t></rPh></si>
<row r="1"><c r="A1" t="s"><v>0</v></c><c t="inlineStr"><is><t>action</t></is></c><c r="D1" t="str"><v>date</v></c></row>
<row><c t="s"><v>1</v></c><c t="str"><v>salam_x0020_</v></c><c r="D2"><v>46095.5</v></c><c t="d"><v>2026-03-14T10:00</v></c></row></a>
