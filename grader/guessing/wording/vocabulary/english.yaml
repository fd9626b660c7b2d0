# docs/wording.md says what each kind of phrase is for.

# Directions
higher: [superior, major, abow, abve, higher then, bigger then, larger then, greater then, more then, higher,
  bigger, larger, greater, above, taller, heavier, older, dearer, pricier, deeper, exceeds, exceeded, beyond,
  surpasses, in excess of, north of, north, grater, higer, hier, heigher, upper, upward, upwards]
lower: [inferior, minor, short of, lower then, smaller then, less then, lower, smaller, lesser, fewer, below,
  beneath, shorter, lighter, younger, cheaper, tinier, south of, south, lowr, downward, downwards]
high: [huge, ^ over $, high, big, large, great, hi, hight, heigh, hig, much, many, expensive, heavy]
low: [^ under $, low, small, little, few, lo, short, tiny, cheap, light]
more: [more, up, over]
less: [less, down, under]
raise: [increase, increment, raise, bump it up, crank it up, step it up, not that low, not so low, not as low,
  not that small, not so small, not that few, isn't that few, aren't that few]
reduce: [decrease, decrement, reduce, lower your, lower it, lower the, tone it down, dial it back,
  bring it down, not that high, not so high, not as high, not that big, not so big, not that large,
  not that much, not that many, isn't that many, aren't that many]
too-high: [toohigh, highbal*, overshot, overshoot*, overestimat*, overbid, overguessed, went over, gone over,
  went past, too higher, too bigger, too larger, too greater, too above, too far up, overvalu*, excessive,
  not enough small, not enough low, not enough less, not enough little]
too-low: [toolow, lowbal*, undershot, undershoot*, underestimat*, underbid, underguessed, fell short,
  falls short, not enough, too less, too lesser, too smaller, too below, too far down, undervalu*,
  insufficient, isn't enough $, wasn't enough $, came up short, stops short, stopped short, not enough big,
  not enough high, not enough large]
too: [too, very, bit, tad, slightly, kinda, way, quite, pretty, rather, little too, still, real, right]
enough: [enough]
than: [superior, inferior, than, higher then, bigger then, larger then, greater then, more then, lower then,
  smaller then, less then, that of, compared to, above, below, over, under, beneath, exceeds, exceeded,
  surpasses, in excess of, beyond, north of, south of, short of]
not: [not, isn't, wasn't, aren't, didn't, don't, doesn't, haven't, hasn't, won't, can't, cannot, couldn't,
  never, ain't, no higher]

# Whom a direction is about
guess: [your shot, your bid, your move, your, yours, you, you're, you've, ur, u, yer, ye, thy, thine,
  guess is, guess was, the guess, this guess, that guess, guessed, entered, submitted, typed, input is,
  input was, your input, inputted, given, user, user's, player, player's, your answer, your try, your pick,
  your aim, your guess, your estimate, your choice, your entry, ur guess, guess %d]
perhaps-guess: [input, you input, you guess, you enter, you choose, you pick, you select, you type, guessing,
  selected]
target: [desired, searched, wanted, sought, machine, machine's, secrete, mine's, my, mine, i, i'm, i've, our,
  ours, secret, target, answer, hidden, mystery, magic, lucky, actual, real, correct, right, random,
  generated, winning, original, computer, computer's, goal, solution, the code, the price, the combination,
  looking for, searching for, you seek, seeking, to guess, to find, to be guessed, you're after,
  you are after, i guessed, i have guessed, my guess, my pick, i think of, you want, expected, required,
  system]
move: [please input, input a, input an, input something, adjust, set, push, bring, shift, put, go, try, aim,
  think, pick, choose, enter, type, select, give, look, shoot, move, head, climb, dig, bid, keep, need, needs,
  should, must, have to, gotta, please, guess, make, take, search, use]
yours: [your, yours, ur, yer, thy, thine]
own-secret: [forgot your, forgotten your, lost your, remember your, recover your, find your, guess your]
neutral: [it, it's, the number, the num, number is, the value, the no]
pointer: [that, that's, this, guess, that number, this number]
ignore: [tiny bit, wee bit, nice try, good try, close try, i think, i'm afraid, i am afraid, i'm sorry,
  i am sorry, i guess, i said, i'd say, my friend, my dear, not right, not correct, not quite, not it,
  not yet, not even close, not close, high score, highest score, a little, little bit, hi lo, hi there,
  high low, higher or lower, high or low, up to, give up, giving up, hurry up, keep it up, used up, heads up,
  warming up, heating up, cooling down, game over, game is over, turns are over, tries are over,
  guesses are over, attempts are over, chances are over, start over, one more, once more, no more, more time,
  more tries, "%d more try", more guess*, more attempt*, more chance*, more turn*, more li*, more shot*,
  more go*, more to go, more left, great job, great guess, great try, great effort, how many, you lose a,
  you lost a, you lose %d, you lost %d, you lose one, you lost one, turn lost, life lost]
but: [but, however, so try, so go, so guess, so think, so aim]
if: [if, almost, nearly, unless, until, before, when, will, or you, and you lose]

# Endings
win: [congrat*, congrad*, you win, you won, you've won, you have won, u win, u won, winner, victory,
  well done, good job, great job, nice job, nice work, bingo, bullseye, jackpot, hooray, hurray, yay,
  nailed it, spot on, got it, you did it, that's it, that's the one, you found, you guessed it, guessed right,
  guessed correct*, guessed the, guessed my, is correct, was correct, that's correct, that's right, is right,
  are right, you're right, are correct, you're correct, ^ correct $, ^ correct guess $, ^ correct answer $,
  ^ right $, ^ exactly $, ^ success $, ^ match $, i lose]
loss: [you lose, you lost, you've lost, you have lost, u lose, u lost, loser, you fail*, have failed,
  ^ failed, ran out, run out, out of turns, out of tries, out of guess*, out of attempt*, out of chance*,
  out of lives, no more, used up, used all, exhausted, are over, are up, are gone, better luck, bad luck,
  unlucky, too bad, i win, i won, computer wins, didn't guess, did not guess, couldn't guess, could not guess,
  didn't get, did not get, didn't find, did not find, no turns, no tries, no guesses, no attempts, no chances,
  no lives, limit reached, maximum number, reached the max*, exceeded, maybe next time, unfortunately,
  ^ sorry $]
wrong: [wrong, nice try, good try, close try, incorrect, nope, ^ no $, ^ nah $, sorry, oops, not right,
  not correct, not quite, not it, missed, ^ miss $, invalid, error, out of range, out of bounds, ^ hint $,
  ^ close $, so close, ^ almost $, ^ game over $]
left: [left, remaining, remain, remains, to go, more tries, more guess*, more attempt*, more chance*,
  more turn*, have used, you used]

# Requests
request: [enter, type, input a, input your, input number, input the, ^ input $, give me, give it, tell me,
  try, retry, again, agian, another, next guess, next number, next try, please, pick a, pick your, pick one,
  choose, select a, make a, make your, take a, have a go, go ahead, keep guessing, keep trying,
  start guessing, what is, what's, your turn, ^ your guess $, ^ guess $, ^ guess %d $, ^ guess %d of,
  ^ guess number, ^ guess a, ^ guess the, ^ guess my, ^ guess it, ^ guess what, ^ guess which,
  ^ guess between, ^ guess higher, ^ guess lower, ^ guess something, ^ guess bigger, ^ guess smaller,
  now guess, can you guess, ^ attempt %d $, ^ turn %d $, ^ round %d $, ^ attempt %d of, ^ turn %d of, insert,
  put, write a]
request-for-guess: [your guess, a guess, next guess, another guess, first guess, a number, your number,
  the number and, another number, new guess, ^ guess $, ^ guess %d]
find: [what is it, i generated, i have generated, i selected, i have selected, guess*, geuss*, ges, gess*,
  find, figure, work out, thinking of, think of, thought of, in mind, in my head, in my mind, secret, hidden,
  hiding, mystery, crack, cracking, discover, predict, i picked, i have picked, i've picked, i chose,
  i have chosen, i've chosen, has chosen, has picked, read my mind, work it out, determine my, determine the,
  determine which, determine what, deduce, estimate my, estimate the, estimate it, identify my, identify the,
  identify it, track down, same number as, match my]
turns: [turn, turns, try, tries, trys, guess, guesses, attempt*, chance*, lives, trial*, goes, shot*, move,
  moves]
last: [last, final]
outside: [outside, out of, other, else, invalid]
negative: [negative, minus, below zero, less than]

# Questions around the game
"yes": [y, "yes", yeah, yep]
"no": [n, "no", nope]
or: [or, and, otherwise]
offer: [play again, another game, another round, new game, replay, rematch, ^ do you want, ^ do you wish,
  ^ would you like, ^ want to, ^ wanna, ^ are you ready, ^ ready $, ^ shall we, ^ continue $, ^ keep playing]
play: [play, start, begin, new game, continue, again, retry, another, keep, guess, go on, restart, single,
  normal, medium, classic]
quit: [quit*, exit*, stop, stops, end, leave, give up, surrender, finish, cancel, close, terminate, abort]
help: [help, rules, instruction*, how to, about, hint, clue, score*, stat*, leaderboard, credits, settings,
  options]
name: [name, username, nickname, call you, who are you, who is playing, who's playing]
enter-key: [^ enter $, ^ return $, press enter, hit enter, press return, hit return, press the enter, any key,
  press a key, push enter, enter to continue, enter to start, enter to begin, enter to exit, enter to quit]
lower-bound: [lower bound, lower limit, lower range, lower number, lower end, lowest, minimum, min, smallest,
  start of, starting, ^ from $, ^ low $, ^ lower $, ^ start $, low end, bottom]
upper-bound: [at most, upper*, highest, maximum number $, maximum value, ^ maximum $, max, largest, biggest,
  end of, ending, ^ to $, ^ high $, high end, higher bound, higher limit, top, the maximum $,
  maximum possible, maximum range]
how-many: [how many, number of, how old, your age, ur age]
level: [easy, normal, medium, moderate, hard, difficult, expert, beginner]

numbers:
  0: [zero]
  1: [one, first, once, single, right away, straight away, immediately]
  2: [two, second, twice]
  3: [three, third]
  4: [four, fourth, forth]
  5: [five, fifth]
  6: [six, sixth]
  7: [seven, seventh]
  8: [eight, eighth]
  9: [nine, ninth, nineth]
  10: [ten, tenth]
  11: [eleven, eleventh]
  12: [twelve, twelfth]
  13: [thirteen, thirteenth]
  14: [fourteen, fourteenth]
  15: [fifteen, fifteenth]
  16: [sixteen, sixteenth]
  17: [seventeen, seventeenth]
  18: [eighteen, eighteenth]
  19: [nineteen, nineteenth]
  20: [twenty, twentieth]
  30: [thirty]
  40: [forty]
  50: [fifty]
  60: [sixty]
  70: [seventy]
  80: [eighty]
  90: [ninety]
  100: [hundred, one hundred, a hundred]
  1000: [thousand, one thousand, a thousand]

# Other everyday words, which tell the language and do not change whom a hint is about.
common: [a, actually, after, all, allowed, along, also, am, an, any, are, as, at, back, be, been, best,
  between, both, by, bye, can, cold, come, could, definitely, did, do, does, each, even, every, far, fine,
  for, from, fun, game, get, gets, good, goodbye, got, had, has, have, he, hello, here, hey, hot, how, in,
  inclusive, integer, into, is, just, know, last, let, let's, like, lot, luck, made, may, me, needed, next,
  nice, now, number, numbers, of, ok, okay, on, only, out, picked, playing, points, range, really, round,
  rounds, say, see, so, some, something, somewhat, somewhere, taken, thank, thanks, that's, the, them, there,
  they, through, time, times, took, total, used, valid, want, warm, was, we, welcome, well, were, what,
  whether, which, who, whole, with, within, would, wow]
