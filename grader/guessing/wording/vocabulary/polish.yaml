# docs/wording.md says what each kind of phrase is for.
# The pronoun "ty" is left out: only a possessive or a verb of entering makes the guess the subject.

# Directions
higher: [większ*, wyższ*, wyżej, w górę, do góry, dużo większ*, dużo więcej, dużo wyżej, powyżej, ponad,
  przekracza]
lower: [mniejsz*, niższ*, niżej, w dół, dużo mniejsz*, dużo mniej, dużo niżej, poniżej]
high: [dużo, duża, duży, duże, dużej, wysok*, wielk*, wiele $]
low: [mało, mała, mały, małe, małej, nisk*]
more: [więcej]
less: [mniej]
raise: [zwiększ*, podnieś, podwyższ]
reduce: [zmniejsz*, obniż]
too-high: [przestrzeli*, przesadzi*, zadużo, za wiele, nie aż tak dużo, nie aż tak duża, nie aż tak wysoko,
  nie tak dużo, nie tak duża, nie tak wysoko, niewystarczająco mał*]
too-low: [zamało, nie aż tak mało, nie aż tak mała, nie aż tak nisko, nie tak mało, nie tak mała,
  nie tak nisko, niewystarczająco duż*, niewystarczająco wysok*, niewystarczająco $]
too: [za, zbyt, dużo za, trochę, nieco, bardzo]
enough: [wystarczająco, dość]
than: [powyżej, ponad, przekracza, poniżej, niż, od]
not: [nie, nigdy]

# Whom a direction is about
guess: [twoj*, twój, podan*, podał*, wpisan*, wpisał*, wprowadzon*, wprowadził*, wybrałeś, wybrałaś,
  strzeliłeś, przez ciebie]
perhaps-guess: [strzał, zgadywan*]
target: [moj*, mój, wylosowa*, losow*, szukan*, poszukiwan*, szukasz, tajn*, tajemnicz*, sekretn*, ukryt*,
  prawidłow*, poprawn*, właściw*, pomyślan*, pomyślałem, myślę, wymyślon*, do odgadnięcia, do zgadnięcia,
  przeze mnie, komputer*]
move: [spróbuj, próbuj, podaj, wpisz, wybierz, wprowadź, celuj, strzelaj, szukaj, zgaduj, idź, musi, musisz,
  powinn*, trzeba, ^ nie podaj, ^ nie spróbuj]
neutral: [^ liczba, ta liczba]
pointer: [to, tej]
ignore: [więcej prób, więcej szans, więcej szczęścia, prób* mniej, szans* mniej, mniej więcej,
  więcej czy mniej, większa czy mniejsza, za dużo za mało, nie zgadł*, nie trafił*, nie tym razem]
but: [ale, lecz, jednak, więc, błędn*, niepoprawn*, nieprawidłow*]
if: [jeśli, jeżeli, gdy, kiedy, zanim, dopóki, prawie]

# Endings
win: [brawo, gratul*, wygrał*, wygrana, wygrywasz, zwycięstwo, zgadł*, odgadł*, trafił*, trafion*, udało,
  dobra robota, ^ dobrze $, ^ zgadza się $, ^ poprawnie $]
loss: [przegra*, przegryw*, porażka, koniec prób, koniec szans, skończyły, wyczerpa*, wykorzystał* wszystkie,
  nie udało, nie masz już, nie masz więcej, brak prób, następnym razem]
wrong: [nie zgadł*, nie trafił*, nie tym razem, źle, pudło, błąd, błędn*, niestety, nieprawidłow*,
  niepoprawn*, poza, spoza, ^ nie $, ^ prawie $, ^ blisko $]
left: [został*, pozostał*, pozostaje, jeszcze %d]

# Requests
request: [podaj, wpisz, wprowadź, wybierz, spróbuj, próbuj, zgaduj, strzelaj, ponownie, jeszcze raz, proszę,
  jaka, ^ zgadnij, ^ próba %d $, ^ próba %d z, ^ twój strzał $, ^ twój typ $]
request-for-guess: [podaj liczbę, wpisz liczbę, wprowadź liczbę, swoją liczbę, kolejną liczbę, inną liczbę,
  twój strzał, twój typ, swój strzał, swój typ, ^ twoja liczba $]
find: [zgad*, odgad*, znajdź, znaleźć, myślę, pomyśla*, wymyśli*, wylosowa*, tajn*, ukryt*, szukan*]
turns: [prób, próba, próby, próbie, próbach, szans*, strzał*, podejś*, tur, życia, ruch*]
last: [ostatni*]
negative: [ujemn*, minus]

# Questions around the game
"yes": [t, tak]
"no": [n, nie]
or: [lub, albo, czy]
offer: [zagrać ponownie, zagrać jeszcze, zagrać dalej, zagrać znowu, grać ponownie, grać jeszcze, grać dalej,
  grać znowu, gramy ponownie, gramy jeszcze, gramy dalej, gramy znowu, zagraj ponownie, zagraj jeszcze,
  zagraj dalej, zagraj znowu, nowa gra, kolejna gra, kolejna runda, ^ czy chcesz, ^ chcesz, ^ gotowy $]
play: [graj, grać, gramy, zagra*, start, rozpocznij, zacznij, nowa gra, kontynu*, ponownie, dalej,
  jeszcze raz, normalny, średni]
quit: [wyjdź, wyjście, wyjść, zakończ*, koniec, podda*, zamknij, przerw*]
help: [pomoc, zasady, instrukcj*, podpowied*, wyniki, ranking, statystyki]
name: [imię, nazywasz, nick, pseudonim, nazwę gracza]
enter-key: [naciśnij enter, wciśnij enter, kliknij enter, dowolny klawisz, enter aby]
lower-bound: [doln*, minimum, minimaln*, początek, najmniejsz*]
upper-bound: [górn*, maksimum, maksymaln* wartość, maksymaln* liczbę $, koniec zakresu, koniec przedziału,
  największ*]
how-many: [ile, ilość, liczba prób, liczbę prób]
level: [łatwy, latwy, normalny, średni, sredni, trudny]

numbers:
  0: [zero]
  1: [jeden, jedna, jednej, jednym, jednego, pierwsz*]
  2: [dwa, dwie, dwóch, drugi*]
  3: [trzy, trzech, trzeci*]
  4: [cztery, czterech, czwart*]
  5: [pięć, pięciu, piąt*]
  6: [sześć, sześciu, szóst*]
  7: [siedem, siedmiu, siódm*]
  8: [osiem, ośmiu, ósm*]
  9: [dziewięć, dziewięciu, dziewiąt*]
  10: [dziesięć, dziesięciu, dziesiąt*]
  11: [jedenaście, jedenast*]
  12: [dwanaście, dwunast*]
  20: [dwadzieścia]
  30: [trzydzieści]
  40: [czterdzieści]
  50: [pięćdziesiąt]
  60: [sześćdziesiąt]
  70: [siedemdziesiąt]
  80: [osiemdziesiąt]
  90: [dziewięćdziesiąt]
  100: [sto, stu]
  1000: [tysiąc, tysiąca]

# Other everyday words, which tell the language and do not change whom a hint is about.
common: [a, aby, ale, będzie, być, była, było, całkowit*, ci, cię, ciepło, co, cześć, dla, do, dzięki,
  dziękuję, gra, gracz, grę, gry, grze, i, ja, jak, jakiej, jako, jest, jesteś, już, którą, której, liczb*,
  ma, mam, masz, mi, między, mnie, możesz, na, numer, nr, o, po, powodzenia, poziom, przedział*, punkt*, raz,
  razem, razy, się, są, swoje, ta, tę, trudności, tylko, tym, w, wartość, witaj, witam, z, zadanie*, zakres*,
  ze, że, zimno]
