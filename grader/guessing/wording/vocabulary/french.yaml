# docs/wording.md says what each kind of phrase is for.
# "Que" also opens a relative clause, so it is "than" only in one phrase with the direction before it.

# Directions
higher: [supérieur*, au-dessus, au dessus, en dessus, au-delà, supérieur* à, supérieur* au, au-dessus de,
  au-dessus du, au dessus de, au dessus du, dépasse]
lower: [inférieur*, en dessous, au dessous, en-dessous, au-dessous, inférieur* à, inférieur* au,
  en dessous de, en dessous du, en-dessous de, en-dessous du, au-dessous de, au-dessous du]
high: [grand, grande, haut, haute, élevé, élevée, gros, fort, cher, grand que, grande que, haut que,
  élevé que]
low: [petit, petite, bas, basse, faible, peu $, petit que, petite que, bas que, basse que]
more: [plus, c'est +, c est +, plus que]
less: [moins, moin, c'est -, c est -, moins que]
raise: [monte, montez, monter, augment*]
reduce: [descend, descends, descendez, descendre, diminu*, baisse, baissez, réduis*]
too-high: [trop $, tu es au-dessus, tu es au dessus, vous êtes au-dessus, vous êtes au dessus, t'es au-dessus,
  t'es au dessus, pas si grand, pas si haut, pas aussi grand, pas aussi haut, pas autant]
too-low: [pas assez $, tu es en dessous, tu es en-dessous, tu es au-dessous, vous êtes en dessous,
  vous êtes en-dessous, vous êtes au-dessous, t'es en dessous, t'es en-dessous, t'es au-dessous, pas si petit,
  pas si bas, pas aussi petit, pas aussi bas]
too: [trop, très, un peu, un petit peu, légèrement]
enough: [assez, suffisamment]
than: [supérieur* à, supérieur* au, au-dessus de, au-dessus du, au dessus de, au dessus du, dépasse,
  inférieur* à, inférieur* au, en dessous de, en dessous du, en-dessous de, en-dessous du, au-dessous de,
  au-dessous du, grand que, grande que, haut que, élevé que, petit que, petite que, bas que, basse que,
  plus que, moins que]
not: [pas, jamais]

# Whom a direction is about
guess: [votre, vôtre, ton, ta, tien, saisi, saisie, nombre entré, nombre entrée, nombre donné, nombre tapé,
  valeur entré, valeur entrée, valeur donné, valeur tapé, avez entré, avez entrée, avez donné, avez tapé,
  as entré, as entrée, as donné, as tapé, proposé, la proposition, avez choisi, as choisi, du joueur]
perhaps-guess: [deviné, l'essai]
target: [mon, ma, mien, mystère, secret, secrète, caché, magique, aléatoire, tiré, généré, cherché, recherché,
  cherches, cherchez, à deviner, à trouver, bon nombre, vrai nombre, bonne réponse, juste prix, j'ai choisi,
  auquel je pense, je pense à, l'ordinateur, solution, cible]
move: [essaie, essaye, essayez, tente, tentez, entrez, entre un, saisissez, propose un, proposez, choisis,
  choisissez, vise, visez, cherche un, cherchez un, faut, doit, dois, devez, va, allez]
neutral: [c'est, c est, le nombre, le chiffre, le numéro, le prix, la valeur, la réponse, il est]
pointer: [ça, cela, ce nombre]
ignore: [plus ou moins, plus grand ou plus petit, plus petit ou plus grand, au moins, de moins $, en moins $,
  essai* de plus, coup* de plus, fois de plus, chance* de plus, tentative* de plus, plus de chance,
  plus proche, plus près, plus loin, plus chaud, plus froid, mon ami, votre tour, ton tour, reste plus,
  plus qu'un*, plus que %d essai*, plus que %d coup*, plus que %d tentative*, plus que %d chance*,
  plus que %d vie*, plus d'essai*, plus de tentative*, plus de coup*, plus de vie*, n'avez plus, n'as plus,
  pas ça, pas le bon, pas correct, pas bon]
but: [mais, cependant, pourtant, donc, faux, fausse, incorrect*]
if: [si, quand, lorsque, avant de, sinon, presque]

# Endings
win: [bravo, félicitation*, gagné, gagnez, victoire, avez trouvé, avez deviné, avez réussi, as trouvé,
  as deviné, as réussi, bien joué, ^ trouvé, c'est ça, c'est exact, c'est correct, ^ exact $, ^ correct $,
  dans le mille]
loss: [plus d'essai*, plus de tentative*, plus de coup*, plus de vie*, n'avez plus, n'as plus, perdu, perdez,
  défaite, épuisé*, échoué, pas trouvé, pas réussi, prochaine fois, dommage, malheureusement]
wrong: [pas ça, pas le bon, pas correct, pas bon, faux, raté, loupé, mauvais*, incorrect*, erreur, invalide,
  hors, désolé, ^ non $, ^ presque $, ^ indice $]
left: [reste plus, plus qu'un*, plus que %d essai*, plus que %d coup*, plus que %d tentative*,
  plus que %d chance*, plus que %d vie*, reste, restent, restant*, encore %d]

# Requests
request: [entrez, entre un, entre ton, entre ta, saisis*, tape, tapez, donne, donnez, propose un, proposez,
  choisis, choisissez, essaie, essaye, essayez, réessa*, retente*, recommence*, veuillez, à nouveau, quel,
  quelle, ^ devine, ^ devinez, ^ essai %d $, ^ essai %d sur, ^ votre proposition $, ^ ta proposition $, à toi,
  à vous]
request-for-guess: [un nombre, votre nombre, ton nombre, autre nombre, votre proposition, ta proposition,
  une proposition, votre essai, ton essai, une valeur, un chiffre]
find: [devin*, trouv*, découvr*, cherch*, mystère, secret, caché, je pense à, j'ai choisi, j'ai pensé,
  j'ai tiré, en tête, juste prix]
turns: [essai, essais, coup, coups, tentative*, chances, tour, tours, vies]
last: [dernier, dernière, ultime]
negative: [négatif, négative, inférieur à]

# Questions around the game
"yes": [o, oui]
"no": [n, non]
or: [ou, et, sinon]
offer: [rejouer, autre partie, nouvelle partie, refaire une partie, encore une partie, jouer encore,
  jouer à nouveau, ^ voulez, ^ veux, ^ souhaitez, ^ souhaites, ^ prêt $, ^ continuer $]
play: [jouer, rejouer, commencer, recommencer, démarrer, continuer, partie, encore, normal, moyen]
quit: [quitter, sortir, arrêter, abandonner, terminer, annuler]
help: [aide, règles, instructions, comment jouer, indice*, score*, statistiques]
name: [nom, prénom, pseudo, t'appelles, appelez]
enter-key: [appu* sur entrée, une touche, la touche, entrée pour]
lower-bound: [minimum, minimale, min, borne inférieure]
upper-bound: [^ maximum $, nombre maximum $, valeur max*, borne supérieure, borne max*, limite supérieure]
how-many: [combien de, combien d'essais, nombre de, nombre d'essais]
level: [facile, normal, moyen, difficile, expert]

numbers:
  0: [zéro]
  1: [premier, première, un coup, un essai, un seul, une tentative, une seule, une fois, entre un et, de un à]
  2: [deux, deuxième, second, seconde]
  3: [trois, troisième]
  4: [quatre, quatrième]
  5: [cinq, cinquième]
  6: [six, sixième]
  7: [sept, septième]
  8: [huit, huitième]
  9: [neuf, neuvième]
  10: [dix, dixième]
  11: [onze, onzième]
  12: [douze, douzième]
  20: [vingt]
  30: [trente]
  40: [quarante]
  50: [cinquante]
  60: [soixante]
  70: [soixante-dix, septante]
  80: [quatre-vingt*, huitante]
  90: [quatre-vingt-dix, nonante]
  100: [cent]
  1000: [mille]

# Other everyday words, which tell the language and do not change whom a hint is about.
common: [à, ai, alors, as, au, aurez, avec, avez, bien, bienvenue, bon, bonjour, bonne, but, ce, chance,
  chaud, choisi, choix, comment, compris, dans, de, des, difficulté, disposez, droit, du, en, entier, entre,
  es, est, était, être, fin, froid, il, inclus, j'ai, je, jeu, joueur, la, le, les, loin, maintenant, me,
  merci, ne, n'est, niveau, nombre, nombres, "on", par, peux, plaît, points, pour, pouvez, qu'il, que, qui,
  revoir, s'il, salut, se, sera, suis, sur, te, tu, un, une, valide, vais, vos, vous, y]
