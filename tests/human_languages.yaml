# Model-written sentences for test_human_languages.py.
#
# game:   the messages of a C program, as printf formats.
# A hint replies to the guess 50, and {a|b} makes two of it: one for a low guess, then one for a high guess.
# firm:   the subject is plain, so a program that has these the wrong way round fails.
# soft:   these can be meant both ways, so they must never fail a program.
# either: only the direction is tested.
# noise:  these are neither a hint nor a win.

spanish:
  game:
    name: "¿Cómo te llamas? "
    intro: "Hola, %s. Estoy pensando en un número del 1 al 100. Tienes 10 intentos para adivinarlo."
    prompt: "Ingresa tu número: "
    hint: "Fallaste, el número que buscas es {mayor|menor}."
    win: "¡Felicidades! Lo adivinaste en %d intentos."
    loss: "Se te acabaron los intentos. El número era %d."
    again: "¿Quieres jugar otra vez? (s/n) "
    "yes": s
  firm:
    - Demasiado {bajo|alto}.
    - Muy {chico|grande}, intentalo de nuevo
    - Tu número es {menor|mayor} que el mío.
    - El numero que ingresaste es {menor|mayor} al numero secreto
    - El número que tú elegiste es más {pequeño|grande}
    - Creo que tu número es más {bajo|alto}
    - Mi número es más {alto|bajo}. Te quedan 3 intentos más.
    - El número que estoy pensando es {mayor|menor} que 50
    - El numero a adivinar es {mayor|menor} al ingresado
    - Prueba con un número más {grande|pequeño}
    - Probá con uno más {alto|chico}
    - Tu número debe ser {mayor|menor}
    - ¡{Sube|Baja} un poco!
    - "{Te quedaste corto|Te pasaste}"
    - "Intento 3: 50 es muy {bajo|alto}"
    - Estás por {debajo|encima} del número
    - "{No es suficientemente alto|No tan alto}"
    - No acertaste el número secreto es {mayor|menor}
    - Su respuesta es demasiado {baja|alta}
  soft:
    - ¡Más {arriba|abajo}!
    - El número es {mayor|menor}
    - Es {más|menos}
    - "{Bajo|Alto}"
  either:
    - Casi es {mayor|menor}
    - Haz tu intento más {alto|bajo}
    - El número ingresado no es correcto es {mayor|menor}
  noise: [No has acertado, Te queda un intento más, El número correcto era 42, Eso no es correcto]

portuguese:
  game:
    name: "Qual é o seu nome? "
    intro: "Bem-vindo, %s! Pensei em um número entre 1 e 100. Você tem 10 chances para adivinhar."
    prompt: "Qual é o seu chute? "
    hint: "Você errou! Seu chute foi {menor|maior} do que o número secreto."
    win: "Parabéns! Você acertou em %d tentativas."
    loss: "Você perdeu! O número secreto era %d."
    again: "Deseja jogar novamente? (s/n) "
    "yes": s
  firm:
    - Muito {baixo|alto}!
    - "{Baixo|Alto} demais, tente de novo"
    - Seu palpite é {menor|maior} que o número sorteado
    - O numero que voce digitou e {menor|maior}
    - Acho que o teu número é mais {pequeno|alto}
    - Chute {menor|maior} que o número secreto
    - O número secreto é {maior|menor} que 50. Restam 3 tentativas.
    - O número que eu pensei é {maior|menor} do que o seu
    - O número é {maior|menor} que o digitado
    - Tente um número {maior|menor}
    - Dê um palpite mais {alto|baixo}
    - Seu chute precisa ser {maior|menor}
    - "{Aumente|Diminua} o seu palpite"
    - "Tentativa 2 de 10: 50 é demasiado {baixo|alto}"
    - Você chutou {baixo|alto}
    - Seu palpite está {abaixo|acima} do valor correto
    - "{Não é alto o suficiente|Não é tão alto}"
  soft:
    - Mais para {cima|baixo}!
    - "{Mais|Menos}... Tente mais uma vez."
    - O número é {maior|menor}
  either:
    - Chute mais {alto|baixo}
    - Um pouco mais pra {cima|baixo}
  noise: [Você não acertou, Você tem mais 3 tentativas, O número certo era 42]

french:
  game:
    name: "Quel est votre prénom ? "
    intro: "Bonjour %s ! J'ai choisi un nombre entre 1 et 100. Vous avez 10 essais pour le trouver."
    prompt: "Votre proposition : "
    hint: "Raté, c'est trop {petit|grand} !"
    win: "Bravo, vous avez trouvé en %d coups !"
    loss: "Perdu ! Le nombre mystère était %d."
    again: "Voulez-vous rejouer ? (o/n) "
    "yes": o
  firm:
    - Trop {bas|haut} !
    - Votre nombre est trop {petit|élevé}. Plus que 3 essais.
    - Ton nombre est plus {petit|grand} que le mien
    - Le nombre que vous avez saisi est {inférieur|supérieur} au nombre mystère
    - Je pense que ta proposition est plus {petite|grande}
    - Le nombre mystere est plus {grand|petit}
    - Le nombre à deviner est {supérieur|inférieur} à 50
    - Le nombre que tu cherches est plus {haut|bas}
    - Mon nombre est moins {petit|grand}
    - C'est {plus|moins} que 50
    - Essayez un nombre plus {grand|petit}
    - Il faut viser plus {haut|bas}
    - Votre nombre doit être plus {grand|petit}
    - "{Monte|Descends} un peu"
    - "Essai 4 : 50 est un peu trop {faible|grand}"
    - Pas assez {grand|petit}
    - Vous êtes {en dessous|au-dessus}
    - "{Pas assez|C'est trop} !"
  soft:
    - C'est {plus|moins} !
    - c est {plus|moins}, il ne vous reste plus que 2 essais
    - C'est {+|-}
    - Plus {grand|petit} !
    - Le nombre est plus {grand|petit}
  noise: [Vous n'avez pas trouvé, Plus qu'un essai, Le bon nombre était 42, Vous n'avez plus d'essais]

german:
  game:
    name: "Wie heißt du? "
    intro: "Hallo %s! Ich habe mir eine Zahl zwischen 1 und 100 ausgedacht. Du hast 10 Versuche."
    prompt: "Dein Tipp: "
    hint: "Leider falsch, die gesuchte Zahl ist {größer|kleiner}."
    win: "Glückwunsch! Du hast %d Versuche gebraucht."
    loss: "Du hast verloren. Die Zahl war %d."
    again: "Möchtest du noch einmal spielen? (j/n) "
    "yes": j
  firm:
    - Zu {niedrig|hoch}!
    - Deine Zahl ist viel zu {klein|gross}
    - Ihre Eingabe ist {kleiner|groesser} als die Zufallszahl
    - Die eingegebene Zahl ist {kleiner|größer}
    - Zu {kleiner|großer} Wert
    - Das war zu {wenig|viel}. Noch 3 Versuche.
    - Meine Zahl ist {höher|niedriger}
    - Die zu erratende Zahl ist {größer|kleiner} als 50
    - Die Zahl ist {größer|kleiner} als dein Tipp
    - Die gesuchte Zahl liegt {über|unter} 50
    - Versuch es mit einer {größeren|kleineren} Zahl
    - Du musst {höher|tiefer} raten
    - Deine Zahl muss {größer|kleiner} sein
    - "3. Versuch: 50 ist zu {tief|hoch}"
    - Wie schade meine Zahl ist {größer|kleiner}
    - Nicht {groß|klein} genug
    - Du liegst {drunter|drüber}
  soft:
    - "{Höher|Tiefer}!"
    - Die Zahl ist {größer|kleiner}
    - "{Mehr|Weniger}"
  noise: [Keine Versuche mehr, Das ist nicht richtig, Richtig wäre 42 gewesen, Leider nicht erraten]

italian:
  game:
    name: "Come ti chiami? "
    intro: "Ciao %s! Indovina il numero che ho pensato, compreso tra 1 e 100. Hai 10 tentativi."
    prompt: "Inserisci un numero: "
    hint: "Il numero inserito è troppo {basso|alto}, riprova."
    win: "Complimenti, hai indovinato in %d tentativi!"
    loss: "Hai esaurito i tentativi. Il numero era %d."
    again: "Vuoi giocare ancora? (s/n) "
    "yes": s
  firm:
    - Troppo {piccolo|grande}!
    - "{Troppo poco|Troppo}!"
    - Il tuo numero e' {minore|maggiore} del mio
    - Il numero che hai inserito è più {basso|alto} di quello da indovinare
    - Penso che il tuo numero sia più {piccolo|grande}
    - Il numero da indovinare è {maggiore|minore}. Ti restano 3 tentativi.
    - Il numero segreto e' piu' {alto|basso} di 50
    - Il numero è più {grande|piccolo} di quello inserito
    - Il numero che ho pensato è {superiore|inferiore}
    - Prova con un numero più {alto|basso}
    - Il tuo numero deve essere {maggiore|minore}
    - "{Sali|Scendi} un po'"
    - "Tentativo 2: 50 è troppo {basso|alto}"
    - Non è abbastanza {grande|piccolo}
    - Sei {sotto|sopra}
  soft:
    - Più {su|giù}!
    - Di {più|meno}
    - Il numero è più {alto|basso}
  noise: [Non hai indovinato, Non hai più tentativi, Il numero giusto era 42]

dutch:
  game:
    name: "Wat is je naam? "
    intro: "Hoi %s, ik heb een getal tussen 1 en 100 in gedachten. Je mag 10 keer raden."
    prompt: "Voer een getal in: "
    hint: "Helaas, je gok is te {laag|hoog}."
    win: "Gefeliciteerd! Je hebt het in %d pogingen geraden."
    loss: "Je hebt verloren. Het getal was %d."
    again: "Wil je nog een keer spelen? (j/n) "
    "yes": j
  firm:
    - Te {laag|hoog}!
    - Dat is veel te {weinig|veel}
    - Jouw getal is {kleiner|groter} dan het mijne
    - Het ingevoerde getal is {lager|hoger}
    - Uw getal is te {klein|groot}. Nog 3 pogingen over.
    - Mijn getal is {hoger|lager}
    - Het te raden getal is {groter|kleiner} dan 50
    - Het getal dat je zoekt is {hoger|lager}
    - Het getal is {hoger|lager} dan je gok
    - Probeer een {hoger|lager} getal
    - Je moet {hoger|lager} raden
    - "Poging 3: 50 is te {laag|hoog}"
    - Dan is mijn getal {hoger|lager}
    - Niet {hoog|laag} genoeg
    - Je zit {eronder|erboven}
  soft:
    - "{Hoger|Lager}!"
    - Het getal is {groter|kleiner}
    - "{Meer|Minder}"
  noise: [Niet geraden, Je hebt geen pogingen meer, Het juiste getal was 42, Dat is niet goed]

polish:
  game:
    name: "Jak masz na imię? "
    intro: "Witaj, %s! Wylosowałem liczbę od 1 do 100. Masz 10 prób, aby ją odgadnąć."
    prompt: "Podaj liczbę: "
    hint: "Pudło! Wylosowana liczba jest {większa|mniejsza}."
    win: "Gratulacje! Udało ci się za %d razem."
    loss: "Koniec prób, przegrywasz. Szukana liczba to %d."
    again: "Czy chcesz zagrać ponownie? (t/n) "
    "yes": t
  firm:
    - Za {mało|dużo}!
    - za {malo|duzo}, zostalo 3 prob
    - Dużo za {nisko|wysoko}
    - Twoja liczba jest zbyt {mała|duża}
    - Podana liczba jest {mniejsza|większa} od wylosowanej
    - Podałeś za {małą|dużą} liczbę
    - Moja liczba jest dużo {większa|mniejsza}
    - Szukana liczba jest {wyższa|niższa} niż 50
    - Liczba jest {większa|mniejsza} od twojej
    - Spróbuj {większej|mniejszej} liczby
    - Celuj {wyżej|niżej}
    - Twoja liczba musi być {większa|mniejsza}
    - "Próba 2: 50 to za {mało|dużo}"
    - "{Nie tak mało|Nie tak dużo}"
  soft:
    - "{Więcej|Mniej}!"
    - Liczba jest {większa|mniejsza}
    - "{Wyżej|Niżej}"
  either:
    - Liczba, o której myślę, jest {większa|mniejsza}
  noise: [Nie zgadłeś, Nie masz więcej prób, Prawidłowa liczba to 42, Nie udało się]

turkish:
  game:
    name: "Adınız nedir? "
    intro: "Merhaba %s! 1 ile 100 arasında bir sayı tuttum. Bulmak için 10 hakkınız var."
    prompt: "Tahmininizi giriniz: "
    hint: "Yanlış! Daha {büyük|küçük} bir sayı giriniz."
    win: "Tebrikler! %d denemede bildiniz."
    loss: "Hakkınız bitti. Tuttuğum sayı %d idi."
    again: "Tekrar oynamak ister misiniz? (e/h) "
    "yes": e
  firm:
    - Çok {düşük|yüksek}!
    - Tahmininiz cok {kucuk|buyuk}
    - Girdiğiniz sayı tuttuğum sayıdan {küçük|büyük}
    - Tahmin ettiğin sayı daha {küçük|büyük}
    - Daha {küçük|büyük} bir sayı girdiniz
    - Tuttuğum sayı daha {büyük|küçük}. Kalan hak 3
    - Tuttuğum sayı bu sayıdan daha {büyük|küçük}
    - Sayı tahmininizden {büyüktür|küçüktür}
    - Gizli sayı 50'den {büyük|küçük}
    - Daha {yüksek|düşük} bir sayı dene
    - Tahmininizi {arttırın|azaltın}
    - Tahminin daha {büyük|küçük} olmalı
    - "{Yukarı çık|Aşağı in}"
    - "3. tahmin: 50 çok {az|fazla}"
    - Tahmininiz yanlış daha {büyük|küçük} bir sayı giriniz
    - Yeterince {büyük|küçük} değil
  soft:
    - "{Yukarı|Aşağı}"
    - DAHA {BÜYÜK|KÜÇÜK}
    - Sayı daha {yüksek|düşük}
  noise: [Bilemediniz, Bir daha dene, Doğru cevap 42 idi, Doğru değil]

russian:
  game:
    name: "Как вас зовут? "
    intro: "Здравствуйте, %s! Компьютер загадал число от 1 до 100. У вас 10 попыток, чтобы его угадать."
    prompt: "Введите число: "
    hint: "Неверно, ваше число {меньше|больше} загаданного."
    win: "Поздравляю, вы угадали! Число попыток: %d."
    loss: "Вы проиграли. Было загадано число %d."
    again: "Хотите сыграть ещё раз? (y/n) "
    "yes": y
  firm:
    - Слишком {мало|много}!
    - Слишком {маленькое|большое} число, попробуйте еще раз
    - "{Недолёт|Перелёт}"
    - "{Маловато|Многовато}. Осталось 3 попытки."
    - Твое число {меньше|больше}, чем мое
    - Введённое вами число {меньше|больше}
    - Число {меньше|больше} загаданного
    - Загаданное число {больше|меньше}
    - Я загадал число {побольше|поменьше}
    - Число {больше|меньше} вашего
    - Моё число намного {больше|меньше} 50
    - Введите число {больше|меньше}
    - Бери {выше|ниже}
    - Ваше число должно быть {больше|меньше}
    - "Попытка 2: 50 слишком {мало|велико}"
    - Недостаточно {большое|маленькое}
  soft:
    - "{Больше|Меньше}!"
    - Число {больше|меньше}
    - Ты не угадал число {больше|меньше}
    - "{Мало|Много}"
  noise: [Вы не угадали, Попыток больше нет, Правильный ответ 42]

chinese:
  game:
    name: "请输入你的名字："
    intro: "%s，你好！我心里想了一个1到100之间的数字，你有10次机会来猜。"
    prompt: "请输入你猜的数字："
    hint: "猜{小|大}了，再试一次吧。"
    win: "恭喜你，猜对了！一共用了%d次。"
    loss: "很遗憾，机会用完了，正确答案是%d。"
    again: "要再玩一局吗？(y/n) "
    "yes": y
  samples:
    - 歡迎來玩猜數字遊戲！請輸入1到100之間的整數：太大了，還剩9次機會。恭喜你答對了！
  firm:
    - 太{小|大}了
    - "{小|大}了，还剩3次机会"
    - 你猜的数字偏{低|高}
    - 你的答案太{小|大}啦
    - 你输入的数比答案{小|大}
    - 您輸入的數字{小|大}於正確答案
    - 答案比你猜的{大|小}
    - 比你猜的数字{大|小}了一点
    - 正确答案比50要{大|小}一些
    - 我想的數字更{大|小}
    - 你要猜的数字更{大|小}
    - 再{大|小}一点
    - 再{大|小}一點
    - 请输入一个更{大|小}的数
    - 往{大|小}了猜
    - 第3次：50太{小|大}了
    - 不够{大|小}
    - 不对猜{低|高}了
  soft:
    - "{大|小}一点"
    - 数字更{大|小}
  either:
    - 答案比较{大|小}
  noise: [没有猜对, 你猜是多少, 正确答案是42, 不正确, 大家加油]

japanese:
  game:
    name: "名前を入力してください："
    intro: "%sさん、1から100までの数字を当ててください。チャンスは10回です。"
    prompt: "予想を入力してください："
    hint: "はずれ！正解はもっと{大きい|小さい}です。"
    win: "おめでとうございます！%d回で正解しました。"
    loss: "残念、ゲームオーバーです。正解は%dでした。"
    again: "もう一度遊びますか？(y/n) "
    "yes": y
  firm:
    - "{小さ|大き}すぎます"
    - "{低|高}すぎ！残り3回"
    - あなたの予想は{小さい|大きい}です
    - あなたの答えは正解より{小さい|大きい}です
    - 入力された値は答えよりも{小さい|大きい}です
    - 正解より{小さい|大きい}です
    - 答えはもっと{上|下}だよ
    - 正解は50より{大きい|小さい}です
    - 正解はそれより{大きい|小さい}です
    - 正解はより{大きい|小さい}数です
    - 入力した数字より{大きい|小さい}です
    - 正解の方が{大きい|小さい}です
    - もっと{大きな|小さな}数を入力してください
    - もう少し{大きく|小さく}して下さい
    - 3回目：50は{小さ|大き}すぎる
    - そんなに{小さく|大きく}ないよ
  soft:
    - もっと{上|下}
    - もっと{おおきい|ちいさい}よ
    - "{小さい|大きい}です"
  either:
    - あなたの予想は当たりより{小さい|大きい}
    - 答えはさっきの数より{大きい|小さい}
  noise: [不正解です, 正解ではありません, 正解は42でした, もう一度入力して下さい, 大丈夫]

korean:
  game:
    name: "이름을 입력하세요: "
    intro: "%s님, 1부터 100 사이의 숫자를 맞춰보세요. 기회는 10번입니다."
    prompt: "숫자를 입력하세요: "
    hint: "틀렸습니다. 더 {큰|작은} 수를 입력하세요."
    win: "축하합니다! %d번 만에 맞췄습니다."
    loss: "기회를 모두 사용했습니다. 정답은 %d입니다."
    again: "다시 하시겠습니까? (y/n) "
    "yes": y
  firm:
    - 너무 {작습니다|큽니다}
    - 너무 {낮아요|높아요}! 남은 기회 3번
    - 입력한 숫자가 더 {작습니다|큽니다}
    - 입력하신 값이 정답보다 {작습니다|큽니다}
    - 정답보다 {작아요|커요}
    - 정답은 더 {큰|작은} 수입니다
    - 정답은 50보다 {큽니다|작습니다}
    - 정답은 그보다 {큽니다|작습니다}
    - 입력한 수보다 {큽니다|작습니다}
    - 제가 생각한 숫자는 더 {높습니다|낮습니다}
    - 좀 더 {높은|낮은} 숫자를 입력해 보세요
    - 숫자를 {올려|내려}주세요
    - 입력한 숫자가 더 {커야|작아야} 합니다
    - "3번째 시도: 50은 너무 {작아|커}"
    - 그렇게 {작지|크지} 않아요
  soft:
    - "{업|다운}!"
    - "{UP|DOWN} 입니다"
    - 더 {큰|작은} 수
    - "{작습니다|큽니다}"
    - 당신의 숫자가 내 숫자보다 {작다|크다}
  noise: [정답이 아닙니다, 맞추지 못했습니다, 정답은 42입니다, 업다운 게임, 게임을 시작합니다]

indonesian:
  game:
    name: "Siapa nama kamu? "
    intro: "Halo %s! Saya memikirkan sebuah angka dari 1 sampai 100. Kamu punya 10 kesempatan."
    prompt: "Masukkan tebakan kamu: "
    hint: "Salah, tebakan kamu terlalu {rendah|tinggi}."
    win: "Selamat! Kamu berhasil menebak dalam %d percobaan."
    loss: "Kesempatan habis. Angka yang benar adalah %d."
    again: "Mau main lagi? (y/t) "
    "yes": y
  firm:
    - Terlalu {kecil|besar}!
    - "{Kekecilan|Kebesaran}, coba lagi"
    - Tebakanmu {kerendahan|ketinggian}. Sisa 3 kesempatan.
    - Tebakan Anda lebih {kecil|besar} dari angka rahasia
    - Angka yang anda masukkan lebih {kecil|besar}
    - Jawaban kamu masih terlalu {rendah|tinggi}
    - Angka saya lebih {besar|kecil}
    - Angka yang dicari lebih {tinggi|rendah} daripada 50
    - Angkanya lebih {besar|kecil} dari tebakanmu
    - Coba angka yang lebih {besar|kecil}
    - Silakan anda masukkan angka lebih {besar|kecil}
    - Tebakan kamu harus lebih {tinggi|rendah}
    - "{Naikkan|Turunkan} tebakanmu"
    - "Percobaan ke-3: 50 terlalu {kecil|besar}"
    - Kurang {besar|kecil}
  soft:
    - Lebih {besar|kecil}!
    - Angkanya lebih {tinggi|rendah}
    - Tebakan anda salah angka lebih {besar|kecil}
  noise: [Tebakanmu belum benar, Selamat datang, Angka yang benar adalah 42, Kamu tidak berhasil]
