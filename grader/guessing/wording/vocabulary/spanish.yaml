# docs/wording.md says what each kind of phrase is for.
# "Que" also opens a relative clause, so it is "than" only in one phrase with the direction before it.

# Directions
higher: [mayor, mayores, superior, arriba, encima, hacia arriba, para arriba, pa arriba, por encima,
  por arriba, mayor que, mayor q, mayor a, mayor al, mayor de, mayor del, superior a, superior al,
  superior que, por encima de, por encima del, por arriba de, por arriba del, encima de, encima del,
  arriba de, arriba del, supera]
lower: [menor, menores, inferior, abajo, debajo, hacia abajo, para abajo, pa abajo, por debajo, por abajo,
  menor que, menor q, menor a, menor al, menor de, menor del, inferior a, inferior al, inferior que,
  por debajo de, por debajo del, por abajo de, por abajo del, debajo de, debajo del, abajo de, abajo del]
high: [alto, alta, altos, grande, grandes, elevad*, mucho $, altisim*, grandisim*, alto que, alto de,
  alto del, alto al, alta que, alta de, alta del, alta al, grande que, grande de, grande del, grande al]
low: [bajo, baja, bajos, bajit*, pequeñ*, chico, chica, chiquit*, poco $, bajisim*, bajo que, bajo de,
  bajo del, bajo al, baja que, baja de, baja del, baja al, pequeñ* que, pequeñ* de, pequeñ* del, pequeñ* al,
  chico que, chico de, chico del, chico al]
more: [más, más que, más de]
less: [menos, menos que, menos de]
raise: [sube, suba, subí, súbele, súbelo, subir, aumenta*, aumente, incrementa*, incremente]
reduce: [^ baja, baje, bájale, bájalo, bajar, baja el, baja tu, baja más, baja un poco, disminuy*, disminuir,
  reduce, reduzca, reducir]
too-high: [te pasaste, te pasas, te excediste, te has pasado, se pasó, se ha pasado, demasiado $, muy arriba,
  muy por encima, demasiado arriba, demasiado por encima, estás arriba, estás por encima, estás por arriba,
  no es tan alto, no es tan grande, no tan alto, no tan grande, no es tanto, no tanto]
too-low: [quedaste cort*, quedado cort*, quedó cort*, quedas cort*, muy abajo, muy por debajo, muy corto,
  demasiado abajo, demasiado por debajo, demasiado corto, estás abajo, estás por debajo, estás por abajo,
  no es tan bajo, no es tan pequeño, no es tan chico, no tan bajo, no tan pequeño, no tan chico,
  no es suficiente $, te falta $, te faltó $]
too: [demasiado, demasiada, demaciado, muy, un poco, un poquito, algo, bastante]
enough: [suficiente, suficientemente]
than: [mayor que, mayor q, mayor a, mayor al, mayor de, mayor del, superior a, superior al, superior que,
  por encima de, por encima del, por arriba de, por arriba del, encima de, encima del, arriba de, arriba del,
  supera, menor que, menor q, menor a, menor al, menor de, menor del, inferior a, inferior al, inferior que,
  por debajo de, por debajo del, por abajo de, por abajo del, debajo de, debajo del, abajo de, abajo del,
  alto que, alto de, alto del, alto al, alta que, alta de, alta del, alta al, grande que, grande de,
  grande del, grande al, bajo que, bajo de, bajo del, bajo al, baja que, baja de, baja del, baja al,
  pequeñ* que, pequeñ* de, pequeñ* del, pequeñ* al, chico que, chico de, chico del, chico al, más que, más de,
  menos que, menos de]
not: ["no", nunca, ni, tampoco]

# Whom a direction is about
guess: [tu, tus, tuyo, tuya, su, suyo, vuestro, ingresad*, introducid*, digitad*, teclead*, ingresaste,
  introdujiste, digitaste, escribiste, pusiste, dijiste, elegiste, escogiste, diste, has puesto, has dicho,
  has escrito, has elegido, que ingresó, que introdujo, que digitó, que escribió, propuesto, del usuario,
  del jugador]
perhaps-guess: [adivinado, el intento, la suposición]
target: [mi, mío, mía, secreto, secreta, oculto, escondido, misterioso, mágico, aleatorio, generado, correcto,
  correcta, ganador, objetivo, buscado, buscas, busca, buscando, pensé, he pensado, estoy pensando,
  que pienso, número pensado, elegí, he elegido, adivinar, encontrar, acertar, computadora, ordenador,
  máquina, al azar, a buscar]
move: [intenta, intente, inténtalo, inténtelo, prueba, pruebe, probá, ingresa, ingrese, introduce, introduzca,
  escribe, escriba, elige, elija, digita, digite, piensa, apunta, dime, pon, ve, debe, debes, debería,
  tiene que, tienes que, tenés que, necesitas, adivina, haz tu, haga su, ^ no intenta, ^ no prueba,
  ^ no ingresa]
neutral: [el número, el valor, el num, la respuesta, la cifra]
pointer: [ese, eso, este, esto, ese número, este número]
ignore: [intento* más, intento* menos, oportunidad* más, oportunidad* menos, vez más, vez menos, vida* más,
  vida* menos, turno* más, turno* menos, más intentos, más oportunidades, más vidas, más turnos, más suerte,
  más cerca, más lejos, más o menos, mayor o menor, menor o mayor, alto o bajo, al menos, por lo menos,
  por poco, mi amigo, tu turno, tú puedes, no es correcto, no correcto, no es ese, no es el número,
  no acertaste, no adivinaste, no has acertado, no has adivinado]
but: [pero, sino, sin embargo, así que, incorrect*, equivocad*, no es correcto]
if: [si, cuando, hasta que, antes de, casi]

# Endings
win: [felicidades, felicitaciones, felicito, enhorabuena, ganaste, has ganado, ha ganado, ganó, acertaste,
  has acertado, has adivinado, has encontrado, ha acertado, ha adivinado, ha encontrado, acertó, adivinaste,
  adivinó, atinaste, encontraste, lograste, has conseguido, bien hecho, buen trabajo, victoria, bingo, bravo,
  es correcto, ^ correcto $, ^ exacto $]
loss: [perdiste, has perdido, ha perdido, perdió, pierdes, perdedor, acabaron, agotaron, agotado, agotados,
  agotaste, terminaron, sin intentos, sin oportunidades, sin vidas, no te quedan, no le quedan, no quedan,
  no tienes más, no hay más, mejor suerte, mala suerte, más suerte, no lograste, no pudiste, no has podido,
  derrota]
wrong: [no es correcto, no correcto, no es ese, no es el número, no acertaste, no adivinaste, no has acertado,
  no has adivinado, incorrect*, fallaste, has fallado, fallo, error, equivoc*, errado, inválid*, no válido,
  fuera de*, lo siento, ^ no $, ^ mal $, ^ casi $, ^ pista $]
left: [queda, quedan, restante*, restan, llevas, intento* más, oportunidad* más]

# Requests
request: [ingresa, ingrese, introduce, introduzca, escribe, escriba, digita, digite, teclea, inserta, inserte,
  dime, dame, elige, elija, intenta, intente, inténtalo, inténtelo, prueba, pruebe, probá, vuelve a, vuelva a,
  de nuevo, otra vez, nuevamente, por favor, cuál, sigue intentando, ^ adivina, ^ adivine, ^ intento %d $,
  ^ intento %d de, ^ tu número $]
request-for-guess: [un número, tu número, su número, otro número, tu intento, tu suposición, tu respuesta,
  tu apuesta, su intento, su suposición, su respuesta, su apuesta, un valor]
find: [adivin*, acert*, aciert*, encuentr*, encontrar*, descubr*, averigu*, pensando, pensado, pensé, secreto,
  oculto, misterioso, he elegido, en mente]
turns: [intento*, oportunidad*, turno*, vidas, tentativa*, chances, jugadas]
last: [último, última, final]
negative: [negativo, negativos, menor que, menor a, menor de]

# Questions around the game
"yes": [s, si, sí]
"no": [n, "no"]
or: [o, u]
offer: [jugar de nuevo, jugar otra, jugar nuevamente, volver a jugar, otra partida, otra ronda, nueva partida,
  seguir jugando, ^ quieres, ^ quiere, ^ querés, ^ deseas, ^ desea, ^ te gustaría, ^ estás listo $, ^ listo $,
  ^ continuar $]
play: [jugar, juega, empezar, comenzar, iniciar, continuar, seguir, nueva partida, nuevo juego, otra,
  de nuevo, reiniciar, normal, medio]
quit: [salir, terminar, finalizar, abandonar, rendir*, cerrar, cancelar]
help: [ayuda, reglas, instrucciones, cómo jugar, pista*, puntuaci*, puntaje*, estadísticas, créditos]
name: [nombre, te llamas, se llama, apodo, quién eres]
enter-key: [presion* enter, presion* intro, puls* enter, puls* intro, oprim* enter, oprim* intro,
  cualquier tecla, una tecla, enter para, intro para]
lower-bound: [mínimo, límite inferior, valor inicial, ^ desde $]
upper-bound: [número máximo $, valor máximo, límite superior, rango máximo, ^ máximo $, ^ hasta $]
how-many: [cuántos, cuántas, número de, cantidad de]
level: [fácil, facil, normal, medio, intermedio, difícil, dificil, experto]

numbers:
  0: [cero]
  1: [uno, primer, primero, primera, un intento, un solo, una vez, una sola]
  2: [dos, segundo, segunda]
  3: [tres, tercer, tercero, tercera]
  4: [cuatro, cuarto, cuarta]
  5: [cinco, quinto, quinta]
  6: [seis, sexto, sexta]
  7: [siete, séptimo, séptima]
  8: [ocho, octavo, octava]
  9: [nueve, noveno, novena]
  10: [diez, décimo, décima]
  11: [once, undécimo]
  12: [doce, duodécimo]
  20: [veinte]
  30: [treinta]
  40: [cuarenta]
  50: [cincuenta]
  60: [sesenta]
  70: [setenta]
  80: [ochenta]
  90: [noventa]
  100: [cien, ciento]
  1000: [mil]

# Other everyday words, which tell the language and do not change whom a hint is about.
common: [a, adiós, ahora, al, amigo, aquí, bien, bienvenid*, buena, buenas, caliente, cada, cerca, como, con,
  crees, cual, de, del, dentro, dificultad, el, en, entero, entre, era, eres, es, esta, estoy, favor, fin,
  frío, fue, gracias, ha, has, hasta, hay, he, hola, juego, jugador, la, las, le, lejos, lo, los, luego, me,
  muchas, nivel, número, números, opción, para, partida, podrás, por, puede, puedes, puntos, que, rango, se,
  sea, ser, será, siguiente, sin, solo, son, suerte, te, tendrás, tengo, tiene, tienes, todo, todos, total,
  un, una, usted, va, válido, vamos, veces, voy, y, ya, yo]
