"""One confined process on a pseudo-terminal. Nothing here knows about games."""
