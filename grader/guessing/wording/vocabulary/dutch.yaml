# docs/wording.md says what each kind of phrase is for.
# With doubled letters collapsed, "een" is "en" and "te veel" is "te vel".

# Directions
higher: [hoger, hogere, groter, grotere, erboven, daarboven, omhoog, naar boven, boven, hoger dan, hoger als,
  groter dan, groter als, meer dan, meer als]
lower: [lager, lagere, kleiner, kleinere, eronder, daaronder, omlaag, naar beneden, onder, lager dan,
  lager als, kleiner dan, kleiner als, minder dan, minder als]
high: [hoog, hoge, groot, grote, veel $]
low: [laag, lage, klein, kleine, weinig]
more: [meer]
less: [minder]
raise: [verhoog, verhogen]
reduce: [verlaag, verlagen, zak]
too-high: [te veel, teveel, tehoog, niet zo hoog, niet zo groot, niet zo veel, overschat]
too-low: [teweinig, telaag, niet zo laag, niet zo klein, niet genoeg $, onderschat]
too: [te, erg, heel, iets, beetje, nogal]
enough: [genoeg]
than: [boven, onder, hoger dan, hoger als, groter dan, groter als, meer dan, meer als, lager dan, lager als,
  kleiner dan, kleiner als, minder dan, minder als]
not: [niet, nooit]

# Whom a direction is about
guess: [jouw, jou, uw, je getal, je gok, je nummer, je antwoord, je invoer, je keuze, je schatting, je poging,
  de gok, ingevoerd*, ingegeven, ingevuld*, opgegeven, gegokt*, je zit, u zit]
perhaps-guess: [geraden, je hebt, je raadt]
target: [mijn, mijne, m'n, geheim*, gezocht*, zoekt, te raden, juiste, goede, correcte, willekeurig*,
  verborgen, doelgetal, in gedachten, ik denk aan, computer]
move: [probeer, raad, kies, gok een, ga, denk, voer, geef, neem, mik, moet, maak je gok, maak je getal,
  maak jouw gok, maak jouw getal, maak uw gok, maak uw getal]
neutral: [het getal, het nummer, het antwoord, het is]
pointer: [dat, dit, dat getal, dit getal]
ignore: [poging* meer, poging* minder, beurt* meer, beurt* minder, kans* meer, kans* minder, leven* meer,
  leven* minder, niet meer, meer geluk, meer succes, meer pogingen, hoger of lager, hoger lager,
  groter of kleiner, niet goed, niet juist, niet correct]
but: [maar, echter, dus, fout, onjuist, verkeerd]
if: [als, indien, wanneer, totdat, voordat, anders, bijna]

# Endings
win: [gefeliciteerd, proficiat, gewonnen, goed geraden, goed gedaan, goed zo, geraden $, gevonden, hoera,
  bravo, is goed, is juist, is correct, klopt, ^ goed $, ^ juist $, ^ correct $, ^ raak $]
loss: [verloren, zijn op $, geen pogingen, geen beurten, geen kansen, geen levens, niet geraden, niet gelukt,
  volgende keer, opgebruikt, ^ jammer $]
wrong: [niet goed, niet juist, niet correct, fout*, verkeerd*, onjuist*, helaas, ongeldig*, buiten, ^ mis $,
  ^ nee $, ^ bijna $]
left: [over $, resterend*, nog %d]

# Requests
request: [voer, geef, typ, vul, kies, noem, doe een, probeer, opnieuw, nog eens, nog een keer, nogmaals, welk,
  wat is, alsjeblieft, ^ raad, ^ poging %d $, ^ poging %d van, ^ je gok $, ^ jouw gok $, ^ uw gok $]
request-for-guess: [een getal, een gok, een nummer, je getal, je gok, je nummer, jouw getal, jouw gok,
  jouw nummer, uw getal, uw gok, uw nummer, ander getal, ander gok, ander nummer]
find: [raad*, raden, gok*, vind*, zoek*, geheim*, gedachten, denk aan, bedacht, gekozen]
turns: [poging*, beurt*, kans, kansen, levens, keer, gokken]
last: [laatste]
negative: [negatief, negatieve, kleiner dan]

# Questions around the game
"yes": [j, ja]
"no": [n, nee, neen]
or: [of, anders]
offer: [opnieuw spelen, keer spelen, eens spelen, verder spelen, een potje, een spel, een spelletje,
  een ronde, nieuw spel, ^ wil je, ^ wil jij, ^ wil u, ^ wilt je, ^ wilt jij, ^ wilt u,
  ^ ben je er klaar voor, ^ doorgaan $]
play: [spelen, speel, start*, begin*, doorgaan, verder, opnieuw, nieuw spel, normaal, gemiddeld]
quit: [stop*, afsluiten, verlaten, opgeven, einde, beëindig*]
help: [help, hulp, uitleg, regels, spelregels, instructies, hint, score*]
name: [naam, voornaam, hoe heet, gebruikersnaam]
enter-key: [druk op enter, druk enter, een toets, enter om]
lower-bound: [ondergrens, minimum, laagste, kleinste, ^ van $]
upper-bound: [bovengrens, ^ maximum $, hoogste, grootste, maximale waarde, ^ tot $]
how-many: [hoeveel, aantal]
level: [makkelijk, gemakkelijk, normaal, gemiddeld, moeilijk]

numbers:
  0: [nul]
  1: [eerste, één keer, één poging, één beurt, tussen één en, van één tot]
  2: [twee, tweede]
  3: [drie, derde]
  4: [vier, vierde]
  5: [vijf, vijfde]
  6: [zes, zesde]
  7: [zeven, zevende]
  8: [acht, achtste]
  9: [negen, negende]
  10: [tien, tiende]
  11: [elf, elfde]
  12: [twaalf, twaalfde]
  20: [twintig]
  30: [dertig]
  40: [veertig]
  50: [vijftig]
  60: [zestig]
  70: [zeventig]
  80: [tachtig]
  90: [negentig]
  100: [honderd]
  1000: [duizend]

# Other everyday words, which tell the language and do not change whom a hint is about.
common: [aan, al, alle, bedankt, ben, bent, bij, daar, de, deze, die, doei, door, een, en, er, gaan, gebruikt,
  geheel, getal, getallen, had, hallo, heb, hebt, heeft, het, hoi, ik, in, is, je, jij, kan, koud, krijgt,
  kun, kunt, leuk, m, mag, maximaal, me, met, mij, naar, nodig, nog, nu, nummer, om, op, punten, spel, speler,
  succes, t, te, tot, tussen, u, uit, van, veel, voor, waar, warm, was, wat, we, welkom, wordt, zal, ziens,
  zijn, zit]
