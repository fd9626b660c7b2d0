# docs/wording.md says what each kind of phrase is for.
# "Di" and "che" have other uses, so they are "than" only in one phrase with the direction before them.

# Directions
higher: [maggiore, superiore, sopra, in alto, in su, più su, ^ su $, maggiore di, maggiore del,
  maggiore della, maggiore rispetto, superiore a, superiore al, sopra al, sopra il, sopra a, supera]
lower: [minore, inferiore, sotto, in basso, in giù, giù, minore di, minore del, minore della, minore rispetto,
  inferiore a, inferiore al, sotto al, sotto il, sotto a]
high: [alto, alta, grande, grosso, elevato, tanto $, alto di, alto del, alto della, alto rispetto, alta di,
  alta del, alta della, alta rispetto, grande di, grande del, grande della, grande rispetto]
low: [basso, bassa, piccolo, piccola, poco $, basso di, basso del, basso della, basso rispetto, bassa di,
  bassa del, bassa della, bassa rispetto, piccolo di, piccolo del, piccolo della, piccolo rispetto,
  piccola di, piccola del, piccola della, piccola rispetto]
more: [più, più di, più del]
less: [meno, meno di, meno del]
raise: [sali, salire, aument*, alza, alzati]
reduce: [scendi, scendere, diminui*, abbassa*, riduci]
too-high: [troppo $, troppo in alto, troppo su, sei sopra, sei andato oltre, hai esagerato, non è così alto,
  non è così grande, non così alto, non così grande]
too-low: [troppo in basso, troppo giù, sei sotto, non è così basso, non è così piccolo, non così basso,
  non così piccolo, non è abbastanza $, non basta $]
too: [troppo, molto, un po, un poco, leggermente]
enough: [abbastanza, sufficientemente]
than: [maggiore di, maggiore del, maggiore della, maggiore rispetto, superiore a, superiore al, sopra al,
  sopra il, sopra a, supera, minore di, minore del, minore della, minore rispetto, inferiore a, inferiore al,
  sotto al, sotto il, sotto a, alto di, alto del, alto della, alto rispetto, alta di, alta del, alta della,
  alta rispetto, grande di, grande del, grande della, grande rispetto, basso di, basso del, basso della,
  basso rispetto, bassa di, bassa del, bassa della, bassa rispetto, piccolo di, piccolo del, piccolo della,
  piccolo rispetto, piccola di, piccola del, piccola della, piccola rispetto, più di, più del, meno di,
  meno del]
not: [non, mai]

# Whom a direction is about
guess: [tuo, tua, suo, vostro, inserito, inserita, digitato, immesso, proposto, hai scelto, hai scritto,
  hai detto, il tentativo, da te]
perhaps-guess: [indovinato, tentato]
target: [mio, mia, segreto, misterioso, nascosto, magico, casuale, generato, estratto, giusto, corretto,
  esatto, vincente, cercato, cerchi, cercando, da indovinare, da trovare, ho pensato, ho scelto,
  numero pensato, sto pensando, computer, da me]
move: [prova, provi, riprova, ritenta, tenta, inserisci, inserire, digita, scegli, scrivi, vai, punta, pensa,
  devi, deve, serve]
neutral: [il numero, il valore, la risposta]
pointer: [questo, questo numero]
ignore: [più tentativi, più vite, più fortun*, più vicino, più lontano, in meno $, in più $, più o meno,
  maggiore o minore, alto o basso, per poco, amico mio, tuo turno, non hai indovinato, non è giusto,
  non è corretto, non è questo, non è esatto]
but: [ma, però, tuttavia, quindi, sbagliato, errato]
if: [se, quando, finché, prima di, quasi]

# Endings
win: [complimenti, congratulazioni, bravo, brava, bravissim*, hai vinto, hai indovinato, hai trovato,
  hai azzeccato, vittoria, ce l'hai fatta, ben fatto, è corretto, è giusto, è esatto, ^ esatto $,
  ^ corretto $, ^ giusto $, ^ indovinato $]
loss: [hai perso, sconfitta, esaurit*, finito i, terminato i, finiti, terminati, non hai più,
  non sei riuscito, non ci sei riuscito, prossima volta, ^ peccato $]
wrong: [non hai indovinato, non è giusto, non è corretto, non è questo, non è esatto, sbagliat*, errat*,
  errore, non valido, fuori, mi dispiace, spiacente, ^ no $, ^ quasi $, ^ indizio $]
left: [rimast*, rimang*, rimane, rimanent*, resta, restano, ancora %d]

# Requests
request: [inserisci, inserire, inserisca, digita, immetti, scrivi, scegli, dimmi, dammi, prova, riprova,
  ritenta, di nuovo, per favore, qual, quale, fai, ^ indovina, ^ tentativo %d $, ^ tentativo %d di]
request-for-guess: [un numero, tuo numero, altro numero, il tuo tentativo, un tentativo, la tua ipotesi,
  la tua risposta, un valore]
find: [indovin*, trova*, scopri*, pensato, pensando, segreto, misterioso, nascosto, ho scelto, estratto]
turns: [tentativ*, possibilità, prove, turni, turno, vite, mosse, colpi]
last: [ultimo, ultima, all'ultimo, l'ultimo]
negative: [negativo, minore di]

# Questions around the game
"yes": [s, si, sì]
"no": [n, "no"]
or: [o, oppure, altrimenti]
offer: [giocare ancora, giocare di nuovo, rigiocare, un'altra partita, altra partita, nuova partita, ^ vuoi,
  ^ vuole, ^ desideri, ^ sei pronto $, ^ pronto $, ^ continuare $]
play: [gioca*, rigioca*, inizia*, comincia*, ricomincia*, continua*, partita, ancora, normale, medio]
quit: [esci, uscire, uscita, termina, terminare, abbandona*, arrend*, chiudi, smettere]
help: [aiuto, regole, istruzioni, come si gioca, indizio, suggerimento, punteggi*, classifica]
name: [nome, ti chiami, si chiama, nickname]
enter-key: [prem* invio, prem* enter, un tasto, qualsiasi tasto, invio per]
lower-bound: [minimo, limite inferiore, estremo inferiore]
upper-bound: [numero massimo $, valore massimo, ^ massimo $, limite superiore, estremo superiore]
how-many: [quanti, quante, numero di]
level: [facile, normale, medio, difficile, esperto]

numbers:
  0: [zero]
  1: [uno, primo, un tentativo, un solo, un colpo]
  2: [due, secondo, seconda]
  3: [tre, terzo, terza]
  4: [quattro, quarto]
  5: [cinque, quinto]
  6: [sei tentativi, sei mosse, sei prove, sei turni, sei colpi, sesto]
  7: [sette, settimo]
  8: [otto, ottavo, all'ottavo]
  9: [nove, nono]
  10: [dieci, decimo]
  11: [undici, undicesimo]
  12: [dodici, dodicesimo]
  20: [venti]
  30: [trenta]
  40: [quaranta]
  50: [cinquanta]
  60: [sessanta]
  70: [settanta]
  80: [ottanta]
  90: [novanta]
  100: [cento]
  1000: [mille]

# Other everyday words, which tell the language and do not change whom a hint is about.
common: [sia, a, acqua, ad, adesso, al, alla, arrivederci, avrai, bene, benvenut*, buona, che, chi, ci, ciao, come,
  compreso, con, cui, da, dei, del, della, di, difficoltà, disposizione, e, ed, era, fine, fortuna, fra,
  fuoco, fuochino, giocatore, gioco, gli, grazie, ha, hai, ho, i, il, in, intero, io, la, le, livello, lo,
  massimo, mi, nel, numeri, numero, ora, per, punti, puoi, quello, riesci, scelta, sei, si, solo, sono, stato,
  su, ti, totale, tra, tu, un, una, valido, vediamo, vicino, volta, volte]
