"""What `oware_core` offers a program on a PC. It may use all of the standard library, and numba if that is there."""
