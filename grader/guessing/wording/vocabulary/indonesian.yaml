# docs/wording.md says what each kind of phrase is for.
# With doubled letters collapsed, "masukkan" (enter) is "masukan" (the input). "Dari" also means "from", so it
# is "than" only in one phrase with the direction before it.

# Directions
higher: [lebih besar, lebih tinggi, lebih gede, lebih banyak, ke atas, keatas, lebih besar dari,
  lebih besar daripada, lebih tinggi dari, lebih tinggi daripada, lebih dari, lebih daripada, di atas, diatas,
  melebihi]
lower: [lebih kecil, lebih rendah, lebih sedikit, ke bawah, kebawah, lebih kecil dari, lebih kecil daripada,
  lebih rendah dari, lebih rendah daripada, kurang dari, di bawah, dibawah]
high: [besar, tinggi, gede, banyak $]
low: [kecil, rendah]
more: [naik]
less: [turun]
raise: [naikkan, naikin, naik lagi, tambah, tambahkan, perbesar, besarkan, tingkatkan]
reduce: [turunkan, turunin, turun lagi, kurangi, kurangin, perkecil, kecilkan]
too-high: [kebesaran, ketinggian, kegedean, kebanyakan, kelebihan, kelewatan, kurang kecil, kurang rendah,
  tidak sebesar itu, tidak setinggi itu]
too-low: [kekecilan, kerendahan, terlalu sedikit, kurang besar, kurang tinggi, kurang gede, kurang banyak,
  masih kurang $, tidak sekecil itu, tidak serendah itu]
too: [terlalu, telalu, sangat, agak, masih]
enough: [cukup]
than: [lebih besar dari, lebih besar daripada, lebih tinggi dari, lebih tinggi daripada, lebih dari,
  lebih daripada, di atas, diatas, melebihi, lebih kecil dari, lebih kecil daripada, lebih rendah dari,
  lebih rendah daripada, kurang dari, di bawah, dibawah, daripada, dibanding*]
not: [tidak, tak, bukan, belum, nggak, gak]

# Whom a direction is about
guess: [tebakanmu, angkamu, jawabanmu, tebakan anda, tebakan kamu, angka anda, angka kamu, jawaban anda,
  jawaban kamu, masukan anda, masukan kamu, nilai anda, nilai kamu, bilangan anda, bilangan kamu,
  yang anda masukkan, yang anda tebak, yang anda pilih, yang anda input, yang kamu masukkan, yang kamu tebak,
  yang kamu pilih, yang kamu input, dimasukkan, diinput*]
perhaps-guess: [tebakan, tebakannya, ditebak]
target: [angka saya, angka aku, angkaku, rahasia*, dicari, dimaksud, saya pikirkan, saya pilih, aku pikirkan,
  aku pilih, kupikirkan, yang benar, sebenarnya, acak, random, target, tersembunyi, misteri*, komputer,
  harus ditebak, anda cari, kamu cari]
move: [coba, cobalah, masukkan, tebak, tebaklah, pilih, cari, ketik, harus, perlu, silakan, silahkan,
  buat tebakanmu, buat tebakan anda, buat tebakan kamu]
neutral: [angkanya, bilangannya, nilainya, jawabannya, ^ angka]
pointer: [itu, ini]
ignore: [sedikit lagi, besar atau kecil, lebih besar atau lebih kecil, selamat datang, selamat bermain,
  selamat mencoba, selamat tinggal, selamat menebak, selamat pagi, selamat siang, selamat malam, belum benar,
  belum tepat, tidak benar, tidak tepat, kurang benar, kurang tepat, bukan itu]
but: [tapi, tetapi, namun, jadi, salah]
if: [jika, kalau, bila, apabila, sebelum, hampir]

# Endings
win: [selamat, menang, berhasil, hebat, mantap, hore, anda benar, anda tepat, kamu benar, kamu tepat,
  tebakanmu benar, tebakanmu tepat, tebakan benar, tebakan tepat, jawabanmu benar, jawabanmu tepat,
  dengan benar, tepat sekali, ^ benar $, ^ betul $, ^ tepat $]
loss: [kalah, gagal, habis, kehabisan, tidak berhasil, lain kali, belum beruntung]
wrong: [belum benar, belum tepat, tidak benar, tidak tepat, kurang benar, kurang tepat, bukan itu, salah,
  keliru, maaf, sayang, tidak valid, di luar, diluar, ^ bukan $, ^ hampir $, ^ petunjuk $]
left: [sisa, tersisa, tinggal, masih punya, masih ada, masih memiliki]

# Requests
request: [masukkan, ketik*, input*, pilih, coba, cobalah, silakan, silahkan, ulangi, tebak lagi, berapa,
  ^ tebak, ^ tebaklah, ^ tebakan ke, ^ percobaan ke, ^ tebakan anda $, ^ tebakan kamu $, ^ tebakanmu $]
request-for-guess: [masukkan angka, masukkan tebakan*, masukkan bilangan, masukkan sebuah, tebakanmu,
  tebakan anda, tebakan kamu, tebakan ke]
find: [tebak*, menebak*, ditebak, temukan, menemukan, cari, memikirkan, pikirkan, rahasia, telah memilih]
turns: [kesempatan*, percobaan, nyawa, giliran, kali]
last: [terakhir]
negative: [negatif, minus]

# Questions around the game
"yes": [y, ya, iya]
"no": [t, tidak, n]
or: [atau, dan]
offer: [main lagi, main kembali, bermain lagi, bermain kembali, ulangi permainan, ^ apakah anda ingin,
  ^ apakah anda mau, ^ apakah kamu ingin, ^ apakah kamu mau, ^ mau, ^ ingin, ^ lanjut $, ^ siap $]
play: [main, bermain, mulai, lanjut*, lagi, ulang*, permainan baru, sedang, normal]
quit: [keluar, berhenti, selesai, menyerah, akhiri, batal]
help: [bantuan, aturan, peraturan, petunjuk, cara bermain, skor]
name: [nama, namamu, siapa]
enter-key: [tekan enter, sembarang tombol, tekan tombol, enter untuk]
lower-bound: [batas bawah, minimum, minimal, terkecil, angka awal]
upper-bound: [batas atas, angka maksimum, angka maksimal, nilai maksimum, nilai maksimal, terbesar,
  angka akhir]
how-many: [berapa kali, berapa banyak, berapa kesempatan, jumlah]
level: [mudah, normal, sedang, sulit, susah]

numbers:
  0: [nol]
  1: [satu, pertama, sekali tebak, sekali coba]
  2: [dua, kedua]
  3: [tiga, ketiga]
  4: [empat, keempat]
  5: [lima, kelima]
  6: [enam, keenam]
  7: [tujuh, ketujuh]
  8: [delapan, kedelapan]
  9: [sembilan, kesembilan]
  10: [sepuluh, kesepuluh]
  11: [sebelas, kesebelas]
  12: [dua belas, kedua belas]
  20: [dua puluh]
  30: [tiga puluh]
  40: [empat puluh]
  50: [lima puluh]
  60: [enam puluh]
  70: [tujuh puluh]
  80: [delapan puluh]
  90: [sembilan puluh]
  100: [seratus]
  1000: [seribu]

# Other everyday words, which tell the language and do not change whom a hint is about.
common: [ada, adalah, akan, aku, anda, angka, antara, apa, ayo, baik, bilangan, bisa, bulat, dalam, dapat,
  dari, dengan, di, dingin, game, hai, halo, hanya, hingga, kamu, kasih, ke, kesulitan, kita, lebih, memiliki,
  mempunyai, nilai, nomor, nya, oke, pada, panas, pemain, permainan, program, punya, rentang, sampai, saya,
  sebanyak, sebuah, sekarang, semoga, sudah, telah, terima, tersebut, tingkat, untuk, ya, yaitu, yang]
