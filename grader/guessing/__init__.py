"""The guessing game's referee: it learns how a program plays, then judges each check from those plays."""
