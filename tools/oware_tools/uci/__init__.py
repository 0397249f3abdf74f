"""The UCI dialect of Auale and Aalina: our engine behind it, and other engines as players."""
