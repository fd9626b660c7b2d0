# docs/wording.md says what each kind of phrase is for.
# The verb ends the sentence, so one that changes a direction's meaning is listed in one phrase with it.
# "Than" is listed with the owner before it. After any other word it is `neutral`, which keeps the hint soft.

than-comes-after: true

# Directions
higher: [daha büyük*, daha yüksek*, daha fazla*, daha yukarı*, daha çok, yukarı*, üstünde*, üzerinde*]
lower: [daha küçük*, daha düşük*, daha az, daha aşağı*, daha alçak, aşağı*, altında*]
high: [büyük, büyüktür, yüksek, yüksektir, fazla, fazladır]
low: [küçük, küçüktür, düşük, düşüktür, alçak, az, azdır]
raise: [artır*, yükselt*, büyüt*, yüksel, yukarı çık*, ^ çık $, ^ çıkın $, biraz daha çık*, biraz çık*,
  daha büyük olmalı*, daha yüksek olmalı*, büyük olmalı*, yüksek olmalı*, yukarı git*, daha büyük olsun,
  daha büyük bir sayı gir, daha büyük bir sayı girin, daha büyük bir sayı giriniz, daha yüksek olsun,
  daha yüksek bir sayı gir, daha yüksek bir sayı girin, daha yüksek bir sayı giriniz]
reduce: [azalt*, düşür*, küçült*, aşağı in, aşağı inin, aşağı ininiz, aşağı inmeli*, aşağı git*, ^ in $,
  ^ inin $, biraz daha in, biraz in, daha küçük olmalı*, daha düşük olmalı*, küçük olmalı*, düşük olmalı*,
  daha küçük olsun, daha küçük bir sayı gir, daha küçük bir sayı girin, daha küçük bir sayı giriniz,
  daha düşük olsun, daha düşük bir sayı gir, daha düşük bir sayı girin, daha düşük bir sayı giriniz]
too-high: [daha büyük bir sayı girdin*, daha büyük bir sayı söyledin*, daha büyük sayı girdin*,
  daha büyük sayı söyledin*, daha büyük girdin*, daha büyük söyledin*, daha yüksek bir sayı girdin*,
  daha yüksek bir sayı söyledin*, daha yüksek sayı girdin*, daha yüksek sayı söyledin*, daha yüksek girdin*,
  daha yüksek söyledin*, büyük bir sayı girdin*, büyük bir sayı söyledin*, büyük sayı girdin*,
  büyük sayı söyledin*, büyük girdin*, büyük söyledin*, yüksek bir sayı girdin*, yüksek bir sayı söyledin*,
  yüksek sayı girdin*, yüksek sayı söyledin*, yüksek girdin*, yüksek söyledin*, büyük tahmin ettin*,
  yüksek tahmin ettin*, çok yukarı*, çok büyük, fazla yukarı*, fazla büyük, yukarıdasın*, aştın*,
  yeterince küçük değil*, yeterince düşük değil*, o kadar büyük değil*, o kadar yüksek değil*,
  daha büyük bir değer girdin*, daha yüksek bir değer girdin*]
too-low: [daha küçük bir sayı girdin*, daha küçük bir sayı söyledin*, daha küçük sayı girdin*,
  daha küçük sayı söyledin*, daha küçük girdin*, daha küçük söyledin*, daha düşük bir sayı girdin*,
  daha düşük bir sayı söyledin*, daha düşük sayı girdin*, daha düşük sayı söyledin*, daha düşük girdin*,
  daha düşük söyledin*, küçük bir sayı girdin*, küçük bir sayı söyledin*, küçük sayı girdin*,
  küçük sayı söyledin*, küçük girdin*, küçük söyledin*, düşük bir sayı girdin*, düşük bir sayı söyledin*,
  düşük sayı girdin*, düşük sayı söyledin*, düşük girdin*, düşük söyledin*, küçük tahmin ettin*,
  düşük tahmin ettin*, çok aşağı*, çok küçük, çok düşük, fazla aşağı*, fazla küçük, fazla düşük, aşağıdasın*,
  altında kaldın*, yeterince büyük değil*, yeterince yüksek değil*, o kadar küçük değil*,
  o kadar düşük değil*, daha küçük bir değer girdin*, daha düşük bir değer girdin*]
too: [çok, biraz, aşırı, oldukça]
than: [tahmininden, tahmininizden, tahmininin, tahmininizin, sayından, sayınızdan, girdiğinden, girdiğinizden,
  bundan, bu sayıdan, bu sayının, sayımdan, sayımın, tuttuğumdan, benimkinden, hedeften, hedefin, cevaptan,
  girdiğin* sayıdan, girdiğin* değerden, girdiğin* sayının, girilen sayıdan, girilen değerden,
  girilen sayının, yazdığın* sayıdan, yazdığın* değerden, yazdığın* sayının, söylediğin* sayıdan,
  söylediğin* değerden, söylediğin* sayının, ettiğin* sayıdan, ettiğin* değerden, ettiğin* sayının, "%d den",
  "%d dan", "%d ten", "%d tan", tuttuğum sayıdan, tuttuğum sayının, tutulan sayıdan, tutulan sayının,
  gizli sayıdan, gizli sayının, aklımdaki sayıdan, aklımdaki sayının, hedef sayıdan, hedef sayının,
  aranan sayıdan, aranan sayının, doğru sayıdan, doğru sayının, seçtiğim sayıdan, seçtiğim sayının]
not: [değil*]

# Whom a direction is about
guess: [tahmininden, tahmininizden, tahmininin, tahmininizin, sayından, sayınızdan, girdiğinden,
  girdiğinizden, bundan, bu sayıdan, bu sayının, tahminin, tahmininiz, senin, sizin, senin sayın, sayınız,
  cevabın, cevabınız, girdiğin*, girilen, yazdığın*, söylediğin*, seçtiğin*, tahmin ettiğin*,
  girdiğin* sayıdan, girdiğin* değerden, girdiğin* sayının, girilen sayıdan, girilen değerden,
  girilen sayının, yazdığın* sayıdan, yazdığın* değerden, yazdığın* sayının, söylediğin* sayıdan,
  söylediğin* değerden, söylediğin* sayının, ettiğin* sayıdan, ettiğin* değerden, ettiğin* sayının, "%d den",
  "%d dan", "%d ten", "%d tan"]
perhaps-guess: [tahmin edilen, sayın]
target: [sayımdan, sayımın, tuttuğumdan, benimkinden, hedeften, hedefin, cevaptan, tuttuğum, tutulan, benim,
  sayım, aklımdaki, seçtiğim, düşündüğüm, gizli, hedef, aranan, aradığın*, doğru sayı, doğru cevap, rastgele,
  üretilen, bilgisayarın, gereken, tuttuğum sayıdan, tuttuğum sayının, tutulan sayıdan, tutulan sayının,
  gizli sayıdan, gizli sayının, aklımdaki sayıdan, aklımdaki sayının, hedef sayıdan, hedef sayının,
  aranan sayıdan, aranan sayının, doğru sayıdan, doğru sayının, seçtiğim sayıdan, seçtiğim sayının]
move: [gir, girin, giriniz, girmeli*, dene, deneyin, deneyiniz, denemeli*, söyle, söyleyin, seç, seçin, yaz,
  yazın, yap, yapın, tahmin et, tahmin edin, tahmin ediniz, düşün, lütfen]
neutral: [^ sayı, ^ cevap, sayıdan, değerden, rakamdan, ondan, göre, sayının]
pointer: [bu, sayıdan, değerden, rakamdan, ondan, göre, sayının]
ignore: [en az, en fazla, en büyük, en küçük, en yüksek, en düşük, az kaldı, büyük mü, küçük mü,
  daha fazla hak*, doğru değil*]
but: [ama, fakat, ancak, yanlış, hatalı]
if: [eğer, yoksa, bilirsen*, bulursan*]

# Endings
win: [tebrik*, bravo, aferin, kazandın*, bildin*, buldun*, başardın*, doğru tahmin $, tahminin* doğru,
  ^ doğru $]
loss: [kaybettin*, hak* bitti, hak* doldu, hak* kalmadı, hak* tükendi, bitti hak*, bulamadın*, başaramadın*,
  bir dahaki sefere]
wrong: [doğru değil*, yanlış, hatalı, hata, geçersiz, bilemedin*, olmadı, maalesef, malesef, üzgünüm, dışında,
  ^ hayır $, ^ ipucu $]
left: [kalan, kaldı, hak* var]

# Requests
request: [gir, girin, giriniz, yaz, yazın, yazınız, söyle*, seç, seçin, dene, deneyin, deneyiniz, tekrar,
  yeniden, lütfen, nedir, tahmin et, tahmin edin, tahmin ediniz, tahmin yap*, ^ tahminin $, ^ tahmininiz $]
request-for-guess: [bir sayı gir*, sayı gir*, tahminin*, yeni tahmin, bir tahmin]
find: [tahmin*, bul, bulun, bulma*, bulabil*, bil, bilin, bilme*, bilebil*, tuttum, tuttuğum, tutulan, tuttu,
  aklım*, gizli, seçtim, düşünüyorum]
turns: [hak, hakkı*, deneme*, tahminde, can, canın*, tur, şans*, sefer*]
last: [son, sonuncu]
negative: [negatif, eksi]

# Questions around the game
"yes": [e, evet]
"no": [h, hayır, hayir]
or: [veya, yada, yoksa]
offer: [tekrar oyna*, yeniden oyna*, daha oyna*, yeni oyun, ister misin*, istiyor musun*, hazır mısın*,
  devam mı, devam edilsin mi, devam edelim mi]
play: [oyna*, başla*, devam, tekrar, yeniden, yeni oyun, normal, orta]
quit: [çıkış, çıkmak, çık, bitir*, kapat*, pes, vazgeç*, sonlandır*]
help: [yardım, kural*, nasıl oynanır, ipucu, skor*, puan tablosu]
name: [adın, adını*, ismin*, isim, ad, kullanıcı adı]
enter-key: [enter bas*, entera bas*, enter tuşuna, bir tuşa]
lower-bound: [alt sınır*, alt limit*, minimum, en küçük, başlangıç]
upper-bound: [üst sınır*, üst limit*, maksimum sayı*, maksimum değer*, en büyük, bitiş]
how-many: [kaç hak*, kaç deneme*, kaç tahmin*, kaç kere, kaç kez, deneme sayısı*, hak sayısı*, tahmin sayısı*]
level: [kolay, normal, orta, zor]

numbers:
  0: [sıfır]
  1: [ilk, tek, birinci, birden, bir denemede, bir tahminde, bir seferde, bir kerede, bir ile]
  2: [iki, ikinci]
  3: [üç, üçüncü]
  4: [dört, dördüncü]
  5: [beş, beşinci]
  6: [altı, altıncı]
  7: [yedi, yedinci]
  8: [sekiz, sekizinci]
  9: [dokuz, dokuzuncu]
  10: ["on", onuncu]
  11: [on bir, on birinci]
  12: [on iki, on ikinci]
  20: [yirmi]
  30: [otuz]
  40: [kırk]
  50: [elli]
  60: [altmış]
  70: [yetmiş]
  80: [seksen]
  90: [doksan]
  100: [yüz, yüze]
  1000: [bin]

# Other everyday words, which tell the language and do not change whom a hint is about.
common: [adet, ara*, bakalım, ben, bilgisayar, bir, bunu, çalış*, da, daha, de, değer*, doğru, e, et, geldin*,
  görüşürüz, güle, hadi, haydi, hoş, hoşgeldin*, için, idi, ile, iyi, kaç, kadar, kez, merhaba, mi, misin*,
  mu, ne, ol*, oyun*, puan*, sana, sayı*, selam, sen, seviye*, sıcak, size, soğuk, şimdi, tam, tane,
  teşekkür*, toplam, var, ve, ya, yaklaş*, ye, yok, zorluk]
