# docs/wording.md says what each kind of phrase is for.
# Without its umlaut "größer" is also "großer", so "zu großer" and the like are listed whole.

# Directions
higher: [größer*, groesser*, höher*, hoeher*, darüber, drüber, darueber, nach oben, weiter oben, aufwärts,
  über, ueber, oberhalb, größer als, größer wie, groesser als, groesser wie, höher als, höher wie, hoeher als,
  hoeher wie, mehr als, mehr wie]
lower: [kleiner*, niedriger*, tiefer*, geringer*, darunter, drunter, nach unten, weiter unten, abwärts, unter,
  unterhalb, kleiner als, kleiner wie, niedriger als, niedriger wie, tiefer als, tiefer wie, geringer als,
  geringer wie, weniger als, weniger wie]
high: [groß, große, großen, hoch, hohe, hohen, viel $]
low: [klein, kleine, kleinen, niedrig, niedrige, niedrigen, tief, tiefe, gering, wenig $]
more: [mehr, rauf]
less: [weniger, runter]
raise: [erhöh*, erhoeh*, vergrößer*, geh hoch]
reduce: [verringer*, verkleiner*, reduzier*, senke]
too-high: [zu großer, zu hoher, zu viel, zu weit oben, zuviel, zugroß, zuhoch, nicht so hoch, nicht so groß,
  nicht so viel, überschätzt]
too-low: [zu kleiner, zu niedriger, zu wenig, zu weit unten, zuwenig, zuklein, nicht so niedrig,
  nicht so klein, nicht so tief, nicht genug $, unterschätzt]
too: [zu, sehr, etwas, bisschen, ein wenig, ziemlich]
enough: [genug]
than: [über, ueber, oberhalb, unter, unterhalb, größer als, größer wie, groesser als, groesser wie, höher als,
  höher wie, hoeher als, hoeher wie, mehr als, mehr wie, kleiner als, kleiner wie, niedriger als,
  niedriger wie, tiefer als, tiefer wie, geringer als, geringer wie, weniger als, weniger wie]
not: [nicht, nie]

# Whom a direction is about
guess: [dein, deine, deiner, deinem, deins, ihr, ihre, ihrer, ihrem, eingegeben*, eingabe, geratene*,
  getippte*, der tipp, du liegst, sie liegen, von dir, von ihnen]
perhaps-guess: [erratene*, du hast, sie haben, schätzung, deinen, ihren]
target: [mein*, gesucht*, geheim*, zufallszahl, zufällig*, gedacht*, ausgedacht*, richtige*, korrekte*,
  zielzahl, lösung*, generierte*, zu erratende*, zu ratende*, zu findende*, suchst, von mir, computer*,
  ich denke an]
move: [versuch es, versuch eine, versuch mal, versuche es, versuche eine, versuch's, versuchen, probier*,
  rate, raten sie, tippe, gib, geben, wähle*, nimm, geh, gehe, denk, muss, musst, müssen, sollte*, bitte,
  setze deinen, setze deine, mach deine]
neutral: [die zahl, der wert, es ist, sie ist]
pointer: [das, diese zahl]
ignore: [versuch* mehr, versuch* weniger, leben mehr, leben weniger, chance* mehr, chance* weniger,
  nicht mehr, mehr glück, mehr versuche, höher oder tiefer, höher oder niedriger, größer oder kleiner,
  mein freund, tut mir leid, nicht richtig, nicht korrekt, nicht ganz, du liegst falsch, du liegst daneben,
  sie liegen falsch, sie liegen daneben]
but: [aber, sondern, jedoch, falsch]
if: [wenn, falls, bis, bevor, sonst, wäre, fast]

# Endings
win: [glückwunsch, glueckwunsch, gratul*, gewonnen, geschafft, volltreffer, bravo, gut gemacht,
  richtig geraten, richtig erraten, erraten $, gefunden $, ist richtig, ist korrekt, war richtig, war korrekt,
  ^ richtig $, ^ korrekt $, ^ treffer $, ^ genau $, ^ stimmt $]
loss: [verloren, aufgebraucht, keine versuche, keine weiteren, keine leben, alle versuche, nicht geschafft,
  nicht erraten, nicht gefunden, nächsten mal, pech, ^ schade $]
wrong: [nicht richtig, nicht korrekt, nicht ganz, du liegst falsch, du liegst daneben, sie liegen falsch,
  sie liegen daneben, falsch*, daneben, leider, ungültig*, ungueltig*, fehler*, außerhalb, ^ nein $,
  ^ knapp $, ^ fast $, ^ hinweis $]
left: [übrig, uebrig, verbleib*, restlich*, noch %d, noch einen versuch, noch ein versuch]

# Requests
request: [gib, gebe, geben, eingeben, nenne*, wähle*, tippe, rate, raten sie, versuch es, versuch eine,
  versuche es, versuche eine, versuch's, versuchen sie, probier*, nochmal, noch mal, noch einmal, erneut,
  bitte, welche, nächster, neuer versuch, ^ dein tipp $, ^ ihr tipp $, ^ versuch %d $, ^ versuch %d von]
request-for-guess: [eine zahl, deine zahl, ihre zahl, neue zahl, nächste zahl, dein tipp, deinen tipp,
  ihr tipp, ihren tipp, deine schätzung, ihre schätzung, zahl eingeben]
find: [rate, raten, rät*, errat*, zahlenrat*, ratespiel, find*, herausfind*, gesucht*, geheim*, ausgedacht,
  gedacht, denke, überlegt, tipp, schätz*]
turns: [versuch, versuche, versuchen, rateversuch*, runde*, leben, chance*, züge, tipps]
last: [letzte*]
negative: [negativ*, minus, kleiner als]

# Questions around the game
"yes": [j, ja]
"no": [n, nein]
or: [oder, und, sonst]
offer: [nochmal spielen, noch mal spielen, einmal spielen, erneut spielen, wieder spielen, weiter spielen,
  weiterspielen, eine runde, neue runde, weitere runde, neues spiel, ^ möchtest, ^ moechtest, ^ möchten,
  ^ willst, ^ wollen, ^ bist du bereit $, ^ bereit $]
play: [spielen, weiterspielen, start*, beginn*, weiter, nochmal, erneut, neues spiel, neustart, normal,
  mittel]
quit: [beend*, ende, verlassen, aufhören, aufgeben, abbrechen, abbruch, schließen]
help: [hilfe, regeln, spielregeln, anleitung, hinweis*, bestenliste, highscore*, statistik*]
name: [name, namen, vorname*, spielername*, heißt, heißen]
enter-key: [drück* enter, drück* sie enter, drueck* enter, drueck* sie enter, enter drücken, enter zum,
  enter um, eingabetaste, beliebige taste, eine taste]
lower-bound: [untergrenze, untere*, minimum, kleinste*, ^ von $]
upper-bound: [obergrenze, obere*, maximum, größte*, höchste*, ^ bis $]
how-many: [wie viele, wieviele, anzahl]
level: [leicht, einfach, normal, mittel, schwer, schwierig]

numbers:
  0: ["null"]
  1: [eins, erste*, einem versuch, einen versuch, auf anhieb]
  2: [zwei, zweite*]
  3: [drei, dritte*]
  4: [vier, vierte*]
  5: [fünf, fuenf, fünfte*]
  6: [sechs, sechste*]
  7: [sieben, siebte*]
  8: [acht, achte*]
  9: [neun, neunte*]
  10: [zehn, zehnte*]
  11: [elf, elfte*]
  12: [zwölf, zwoelf, zwölfte*]
  20: [zwanzig]
  30: [dreißig]
  40: [vierzig]
  50: [fünfzig]
  60: [sechzig]
  70: [siebzig]
  80: [achtzig]
  90: [neunzig]
  100: [hundert, einhundert]
  1000: [tausend, eintausend]

# Other everyday words, which tell the language and do not change whom a hint is about.
common: [alle, am, an, auf, aus, bei, beim, benötigt, bereich, bist, danke, dafür, das, dem, den, der, dich,
  die, dir, du, ein, eine, einer, es, für, ganze, gebraucht, glück, gut, habe, haben, hallo, hast, hat, heiß,
  herzlich*, ich, im, in, insgesamt, ist, jetzt, kalt, kann, kannst, kein, keine, keiner, keinen, können,
  lautet, liegt, los, mal, man, maximal, mich, mir, mit, nach, noch, nun, nur, punkte, schon, sich, sie, sind,
  spiel, spieler, tschüss, um, viel, vom, von, war, warm, was, werde, willkommen, wir, wird, wurde, zahl,
  zahlen, zum, zur, zwischen]
