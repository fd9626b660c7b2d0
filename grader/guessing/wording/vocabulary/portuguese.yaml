# docs/wording.md says what each kind of phrase is for.
# "Que" also opens a relative clause, so it is "than" only in one phrase with the direction before it.
# "Chute" alone is both a guess and the order to make one.

# Directions
higher: [maior, maiores, superior, acima, para cima, pra cima, em cima, maior que, maior q, maior do que,
  superior a, superior ao, acima de, acima do, acima da]
lower: [menor, menores, inferior, abaixo, para baixo, pra baixo, em baixo, embaixo, menor que, menor q,
  menor do que, inferior a, inferior ao, abaixo de, abaixo do, abaixo da]
high: [alto, alta, grande, elevad*, muito $, alto que, alto do que, alta que, alta do que, grande que,
  grande do que]
low: [baixo, baixa, baixinho, pequen*, pouco $, baixo que, baixo do que, baixa que, baixa do que, pequen* que,
  pequen* do que]
more: [mais, mais que, mais do que]
less: [menos, menos que, menos do que]
raise: [aumente, aumenta, aumentar, suba, sobe, subir]
reduce: [diminua, diminui, diminuir, desça, desce, descer, abaixe, abaixa, baixe, reduza]
too-high: [alto demais, alta demais, grande demais, passou do, passou da, passou $, exagerou, você está acima,
  chutou acima, chutou alto, não é tão alto, não é tão grande, não tão alto, não tão grande, nem tão alto,
  nem tão grande, nem tanto, muito acima]
too-low: [baixo demais, baixa demais, pequen* demais, pouco demais, você está abaixo, chutou abaixo,
  chutou baixo, não é tão baixo, não é tão pequeno, não tão baixo, não tão pequeno, nem tão baixo,
  nem tão pequeno, não é suficiente $, muito abaixo]
too: [muito, mt, mto, demasiado, um pouco, um pouquinho, meio, bastante]
enough: [suficiente, suficientemente, o bastante]
than: [maior que, maior q, maior do que, superior a, superior ao, acima de, acima do, acima da, menor que,
  menor q, menor do que, inferior a, inferior ao, abaixo de, abaixo do, abaixo da, alto que, alto do que,
  alta que, alta do que, grande que, grande do que, baixo que, baixo do que, baixa que, baixa do que,
  pequen* que, pequen* do que, mais que, mais do que, menos que, menos do que]
not: [não, nunca, nem]

# Whom a direction is about
guess: [seu, sua, teu, tua, o palpite, o chute, digitad*, informad*, inserid*, introduzid*, chutad*, digitou,
  informou, inseriu, chutou, você escolheu, você disse, você falou, você colocou, digitaste, inseriste,
  escolheste, do jogador, do usuário]
perhaps-guess: [adivinhado, a tentativa]
target: [meu, minha, secreto, secreta, sorteado, sorteei, oculto, escondido, misterioso, mágico, aleatório,
  gerado, correto, correta, certo, certa, alvo, procurado, procura, pensei, pensado, estou pensando, escolhi,
  adivinhar, ser adivinhado, ser descoberto, descobrir, computador, máquina]
move: [tente, tenta, digite, digita, informe, insira, escolha, escolhe, chuta, chute um, chute outro, dê um,
  pense, experimente, arrisque, vá, precisa, deve, tem que, tem de, faça o seu, faça seu]
neutral: [o número, o valor, a resposta, ele]
pointer: [esse, este, isso, esse número, este número]
ignore: [mais uma, mais um $, mais tentativa*, mais chance*, mais sorte, mais perto, mais longe, mais vidas,
  mais %d tentativa*, mais %d chance*, a menos, mais ou menos, maior ou menor, menor ou maior, pelo menos,
  por pouco, meu amigo, sua vez, não acertou, não acertaste, não é esse, não foi dessa vez, não está certo,
  não está correto, não é certo, não é correto]
but: [mas, porém, entretanto, então, errado, incorret*, errou]
if: [se você, caso, quando, até que, antes de, quase]

# Endings
win: [parabéns, acertou, acertaste, ganhou, ganhaste, venceu, venceste, adivinhou, adivinhaste, descobriu,
  conseguiu, vitória, na mosca, mandou bem, bom trabalho, está correto, está certo, é correto, é certo,
  ^ correto $, ^ exato $, ^ isso mesmo]
loss: [perdeu, perdeste, derrota, acabaram, esgot*, sem tentativas, sem chances, sem vidas, não tem mais,
  não há mais, não conseguiu, não conseguiste, mais sorte, excedeu, infelizmente]
wrong: [não acertou, não acertaste, não é esse, não foi dessa vez, não está certo, não está correto,
  não é certo, não é correto, errou, erraste, errado, errada, erro, incorret*, inválid*, fora do, que pena,
  ops, ^ não $, ^ quase $, ^ dica $]
left: [resta, restam, restante*, faltam, sobram, ainda tem, ainda tens, mais %d tentativa*, mais %d chance*]

# Requests
request: [digite, digita, informe, insira, insere, introduza, escreva, entre com, escolha, diga, tente, tenta,
  chute um, faça, dê, novamente, de novo, outra vez, por favor, qual, ^ adivinhe, ^ adivinha,
  ^ tentativa %d $, ^ tentativa %d de, ^ seu palpite $, ^ seu chute $]
request-for-guess: [um número, um palpite, um chute, seu número, seu palpite, seu chute, teu número,
  teu palpite, teu chute, outro número, outro palpite, outro chute, um valor, sua tentativa, ^ palpite $,
  ^ chute $]
find: [adivinh*, advinh*, acert*, descubr*, descobr*, encontr*, pensei, pensando, secreto, sorteei, sorteado,
  escolhi, oculto, palpite, chute]
turns: [tentativa*, chance*, palpites, chutes, jogada*, rodada*, vidas, oportunidade*]
last: [último, última, final]
negative: [negativo, negativos, menor que]

# Questions around the game
"yes": [s, sim]
"no": [n, não, nao]
or: [ou]
offer: [jogar novamente, jogar de novo, jogar outra, jogar mais, outra partida, outra rodada, nova partida,
  novo jogo, ^ quer, ^ queres, ^ deseja, ^ gostaria, ^ vamos jogar $, ^ está pronto $, ^ pronto $,
  ^ continuar $]
play: [jogar, começar, iniciar, continuar, novo jogo, novamente, de novo, reiniciar, normal, médio]
quit: [sair, encerrar, terminar, finalizar, desistir, parar, fechar, cancelar]
help: [ajuda, regras, instruções, como jogar, dica*, pontuação, placar, ranking, créditos]
name: [nome, se chama, te chamas, apelido]
enter-key: [pression* enter, aperte enter, tecle enter, prima enter, qualquer tecla, uma tecla, enter para]
lower-bound: [mínimo, limite inferior, valor inicial, menor número]
upper-bound: [número máximo $, valor máximo, limite superior, limite máximo, ^ máximo $, maior número]
how-many: [quantos, quantas, número de, quantidade de]
level: [fácil, facil, normal, médio, medio, difícil, dificil]

numbers:
  0: [zero]
  1: [primeir*, uma tentativa, uma vez, uma jogada, uma única, um palpite $, um chute $, um único, de um a,
    entre um e]
  2: [dois, duas, segundo, segunda]
  3: [três, terceir*]
  4: [quatro, quarto, quarta]
  5: [cinco, quinto, quinta]
  6: [seis, sexto, sexta]
  7: [sete, sétimo, sétima]
  8: [oito, oitavo, oitava]
  9: [nove, nono, nona]
  10: [dez, décimo, décima]
  11: [onze]
  12: [doze]
  20: [vinte]
  30: [trinta]
  40: [quarenta]
  50: [cinquenta]
  60: [sessenta]
  70: [setenta]
  80: [oitenta]
  90: [noventa]
  100: [cem]
  1000: [mil]

# Other everyday words, which tell the language and do not change whom a hint is about.
common: [a, agora, ainda, ao, apenas, as, até, bem, boa, bom, com, como, consegue, da, das, de, defina,
  dificuldade, do, dos, e, em, entre, era, está, estou, eu, fez, fim, foi, frio, inteiro, intervalo, irá, já,
  jogador, jogo, longe, muito, na, nível, "no", número, números, o, obrigado, oi, olá, opção, os, para, perto,
  pode, pontos, por, possui, pra, próxima, que, quente, são, se, será, ser, só, sorte, suas, tem, tens, terá,
  total, um, uma, vai, vale, válido, vamos, vc, vez, vezes, vindo, vinda, você, vou]
