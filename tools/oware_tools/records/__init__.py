"""Records on a PC: their files, and what `oware replay` says of them."""
