"""What the screens draw with. It knows pictures, letters and words, but no machine."""
