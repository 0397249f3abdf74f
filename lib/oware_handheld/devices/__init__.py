"""The machine: boards, buttons, speakers and panels. No other code imports a module of the firmware."""
