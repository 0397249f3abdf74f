"""The machine: boards, speakers and panels. Only these, `buttons`, `hardware` and `speaker` import the firmware."""
