"""What is made on the PC and kept in a board's flash: pictures, letters, words and the course, with their sources."""
