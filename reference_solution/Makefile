CFLAGS = -std=gnu17 -Wall -Wextra

guess: guess.c

clean:
	rm -f guess

.PHONY: clean
